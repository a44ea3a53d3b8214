"""The one library, through ctypes, which suits every Python version and releases the GIL during each call."""

import ctypes
from collections.abc import Callable
from typing import Any

from foothill import TOOLKIT

# A process gets one libstdc++. Asking for it by name finds the interpreter's own, such as conda's, which modules that
# are imported later may need. Our library would bring in the system's.
ctypes.CDLL("libstdc++.so.6")
_library = ctypes.CDLL(str(TOOLKIT / "lib64/libfoothill.so"))


def function(name: str, *parameters: Any, result: Any = ctypes.c_int) -> Callable[..., Any]:
    found = _library[name]
    found.argtypes, found.restype = parameters, result
    return found


def encoded(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"a str is needed, not {type(text).__name__}")
    if "\0" in text:
        raise ValueError(f"{text!r} has a NUL character")
    return text.encode(errors="surrogateescape")


_recent_errors = function("aclGetRecentErrMsg", result=ctypes.c_char_p)


def take_errors() -> str:
    """This thread's messages, newest first."""
    return bytes(_recent_errors() or b"").decode(errors="replace").rstrip()
