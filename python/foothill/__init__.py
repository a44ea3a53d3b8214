"""Where the toolkit is, for the modules `acl` and `ge` and for the `foothill` command."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent

# A wheel has the toolkit inside this package. Otherwise this package is in the toolkit's python/site-packages.
TOOLKIT = _HERE / "toolkit" if (_HERE / "toolkit").is_dir() else _HERE.parents[2]
