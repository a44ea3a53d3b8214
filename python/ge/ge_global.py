from collections.abc import Mapping

from ge import _native


class GeApi:
    """Starts and ends the engine. Each method returns 0 or raises."""

    @classmethod
    def ge_initialize(cls, config: Mapping[str, str]) -> int:
        if not config:
            raise TypeError("config must be a dict of str that is not empty, such as {'ge.exec.deviceId': '0'}")
        _native.initialize(_native.options_of(config))
        _native.pass_on_warnings()
        return 0

    @classmethod
    def ge_finalize(cls) -> int:
        _native.finalize()
        return 0
