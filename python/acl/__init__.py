"""The runtime. Handles and addresses are ints. Results come first in a tuple that ends with the status."""

from ctypes import c_char_p

from acl import rt, util
from foothill.library import encoded, function, take_errors

__all__ = ["finalize", "get_recent_err_msg", "get_soc_name", "init", "rt", "util"]


def init(config_path: str | None = None) -> int:
    return int(function("aclInit", c_char_p)(encoded(config_path) if config_path else None))


def finalize() -> int:
    return int(function("aclFinalize")())


def get_soc_name() -> str | None:
    name = function("aclrtGetSocName", result=c_char_p)()
    return None if name is None else str(name.decode())


def get_recent_err_msg() -> str | None:
    return take_errors() or None
