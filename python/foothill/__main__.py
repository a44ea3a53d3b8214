"""The `foothill` command of a wheel."""

import json
import os
import signal
import sys
from contextlib import suppress

from foothill import TOOLKIT


def complete_toolkit() -> None:
    """Makes the symbolic links and empty folders, which a wheel cannot hold."""
    layout = json.loads((TOOLKIT / "share/foothill/layout.json").read_text())
    for folder in layout["folders"]:
        (TOOLKIT / folder).mkdir(parents=True, exist_ok=True)
    for link, target in layout["links"].items():
        with suppress(FileExistsError):
            (TOOLKIT / link).symlink_to(target)


def main() -> None:
    try:
        complete_toolkit()
    except OSError as error:
        sys.exit(f"foothill: {error}\nThe first run completes the toolkit, so run `foothill info` once as its owner.")
    # Python ignores these, and the programs that we start would inherit that.
    for number in signal.SIGPIPE, signal.SIGXFSZ:
        signal.signal(number, signal.SIG_DFL)
    os.execv(TOOLKIT / "bin/foothill", ["foothill", *sys.argv[1:]])


if __name__ == "__main__":
    main()
