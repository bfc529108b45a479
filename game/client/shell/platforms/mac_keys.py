"""Where a Mac's keys are, and what is printed on them."""

import ctypes
from ctypes import c_uint8, c_uint16, c_uint32, c_ulong, c_void_p
from functools import cache
from typing import Any

from pyglet.window import key
from pyglet.window.cocoa.pyglet_view import keymap, maskForKey

MODIFIERS = frozenset(maskForKey)

_IN_ORDER_OF_CODE = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"  # a gap for each other key
_CODE_OF_PLACE = {place: code for code, place in enumerate(_IN_ORDER_OF_CODE) if place != " "}
_CODES = 256
_FOR_DISPLAY = 3  # UCKeyTranslate's action, and its option
_NO_DEAD_KEYS = 1


def name_keys_by_place() -> None:
    """pyglet names a key that is not in its table by the letter that it types, and has no name for most alphabets."""
    keymap.update({code: ord(place.lower()) for place, code in _CODE_OF_PLACE.items()})
    keymap.update({code: key.user_key(code) for code in range(_CODES) if code not in keymap})


def letter_at(place: str) -> int:
    """In the last Latin layout that was used, which is the one that macOS itself takes shortcuts from."""
    carbon = _carbon()
    source = carbon.TISCopyCurrentASCIICapableKeyboardLayoutInputSource()
    if not source:
        return 0
    letters = (c_uint16 * 4)()
    if data := carbon.TISGetInputSourceProperty(c_void_p(source), carbon.layout_property):
        carbon.UCKeyTranslate(
            c_void_p(carbon.CFDataGetBytePtr(c_void_p(data))),
            c_uint16(_CODE_OF_PLACE[place]),
            c_uint16(_FOR_DISPLAY),
            c_uint32(0),  # modifiers
            c_uint32(carbon.LMGetKbdType()),
            c_uint32(_NO_DEAD_KEYS),
            ctypes.byref(c_uint32()),  # the state of dead keys
            c_ulong(len(letters)),
            ctypes.byref(c_ulong()),  # how many were written
            letters,
        )
    carbon.CFRelease(c_void_p(source))
    return letters[0]


@cache
def _carbon() -> Any:
    carbon: Any = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
    carbon.TISCopyCurrentASCIICapableKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.restype = c_void_p
    carbon.CFDataGetBytePtr.restype = c_void_p
    carbon.LMGetKbdType.restype = c_uint8
    carbon.layout_property = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
    return carbon
