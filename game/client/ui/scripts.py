"""What Unicode says of a line: which way it runs, where it may be broken, and in which language it is."""

import locale
import unicodedata

from game.common.text import JOINERS

ISOLATE = "\N{FIRST STRONG ISOLATE}"
END_ISOLATE = "\N{POP DIRECTIONAL ISOLATE}"
UNSEEN = JOINERS + ISOLATE + END_ISOLATE  # these steer the layout, and have no shape
_VIRAMA = 9  # the combining class of the marks that tie two consonants together
_SKIN_TONES = "\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_CLOSING = ("Pe", "Pf", "Po")  # kinds of punctuation that begin no line
_EAST_ASIAN_LOCALES = ("zh", "chinese", "ja", "ko")


def _directions(text: str) -> set[str]:
    return {unicodedata.bidirectional(letter).replace("AL", "R") for letter in text} & {"L", "R"}


def runs_leftwards(text: str) -> bool:
    """Whether it is all in scripts such as Arabic and Hebrew."""
    return not text.isascii() and _directions(text) == {"R"}


def starts_leftwards(text: str) -> bool:
    """Whether its first letter with a direction is of such a script."""
    return next(filter(None, map(_directions, text)), None) == {"R"}


def isolated(text: str) -> str:
    """Part of a line, which runs its own way and does not change places with the other parts."""
    if text.isascii() or "R" not in _directions(text):
        return text
    return ISOLATE + text + END_ISOLATE


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in ("W", "F")


def is_mark(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")


def is_emoji(letter: str) -> bool:
    return is_wide(letter) and unicodedata.category(letter) in ("So", "Sk")


def clings(text: str, index: int) -> bool:
    """Whether the letter there makes one shape with the letter before."""
    before = text[index - 1]
    letter = text[index]
    if before == ISOLATE or letter == END_ISOLATE:
        return True
    if before in JOINERS or unicodedata.combining(before) == _VIRAMA:
        return letter != " "
    return is_mark(letter) or letter in JOINERS + _SKIN_TONES


def may_begin_line(text: str, index: int) -> bool:
    """After a space, or anywhere in Chinese and Japanese, which have none."""
    letter = text[index]
    if text[index - 1] == " ":
        return True
    unspaced = is_wide(letter) and not unicodedata.name(letter, "").startswith("HANGUL")
    return unspaced and unicodedata.category(letter) not in _CLOSING and not clings(text, index)


def east_asian_language(text: str) -> str:
    """Chinese, Japanese and Korean draw the same letters differently. Empty where the system's own should decide."""
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in text}
    if scripts & {"HIRAGANA", "KATAKANA"}:
        return "ja"
    if "HANGUL" in scripts:
        return "ko"
    return "" if locale.setlocale(locale.LC_CTYPE).lower().startswith(_EAST_ASIAN_LOCALES) else "zh-CN"
