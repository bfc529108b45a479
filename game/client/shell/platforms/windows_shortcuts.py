"""Windows opens Sticky Keys at five presses of Shift, and Filter Keys at a long one. Shift is the dash."""

import ctypes
from collections.abc import Callable
from typing import Any, NamedTuple

_FEATURE_ON = 1
_SHORTCUT_ON = 4


class _Feature(NamedTuple):
    get: int  # actions of SystemParametersInfo
    set: int
    words: int  # in its structure, which starts with its size and its flags


_STICKY_KEYS = _Feature(0x3A, 0x3B, 2)
_FILTER_KEYS = _Feature(0x32, 0x33, 6)


class ShiftShortcuts:
    """Nothing is written to the user's profile. A feature that is on is in use, and is left alone."""

    def __init__(self, system_parameters: Callable[[int, int, Any, int], int]) -> None:
        self._system_parameters = system_parameters
        self._switched_off: list[_Feature] = []

    def switch_off(self) -> None:
        for feature in (_STICKY_KEYS, _FILTER_KEYS):
            state = self._read(feature)
            if state[1] & (_FEATURE_ON | _SHORTCUT_ON) == _SHORTCUT_ON:
                state[1] &= ~_SHORTCUT_ON
                self._system_parameters(feature.set, ctypes.sizeof(state), state, 0)
                self._switched_off.append(feature)

    def restore(self) -> None:
        while self._switched_off:
            feature = self._switched_off.pop()
            state = self._read(feature)
            state[1] |= _SHORTCUT_ON
            self._system_parameters(feature.set, ctypes.sizeof(state), state, 0)

    def _read(self, feature: _Feature) -> Any:
        state = (ctypes.c_uint32 * feature.words)()
        state[0] = ctypes.sizeof(state)
        self._system_parameters(feature.get, ctypes.sizeof(state), state, 0)
        return state
