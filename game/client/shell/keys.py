"""Keys and buttons by name.

A key's *place* is named after the US key in that position, so "W" is above "S" on every keyboard.
Other names are pyglet's ("SPACE", "LSHIFT", "F1", "ESCAPE"), "MOUSE_LEFT" and its kin, "WHEEL_UP" and "WHEEL_DOWN".
"""

from typing import NamedTuple

_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
PLACE_OF_SCAN_CODE = {first + index: cap for first, row in _ROWS.items() for index, cap in enumerate(row)}
SCAN_CODE_OF_PLACE = {place: code for code, place in PLACE_OF_SCAN_CODE.items()}

CAPTIONS = {
    "MOUSE_LEFT": "Left click",
    "MOUSE_RIGHT": "Right click",
    "MOUSE_MIDDLE": "Middle click",
    "LSHIFT": "Shift",
    "RSHIFT": "Right Shift",
    "LCTRL": "Ctrl",
    "RCTRL": "Right Ctrl",
    "LALT": "Alt",
    "RALT": "Right Alt",
    "ESCAPE": "Esc",
    "PAGEUP": "Page Up",
    "PAGEDOWN": "Page Down",
    "CAPSLOCK": "Caps Lock",
}


class Press(NamedTuple):
    """A key or button going down."""

    key: str  # as printed on it, for shortcuts such as Ctrl+Z
    place: str  # where it is, for the controls
    ctrl: bool = False  # Command on a Mac
    shift: bool = False
    action: str = ""  # what the player has bound it to

    @property
    def on_mouse(self) -> bool:
        return self.place.startswith(("MOUSE_", "WHEEL_"))
