"""Works out what a Tiled layer, tile or object stands for, from its `godash` property or the words in its names."""

import re
from collections.abc import Collection
from typing import Any

from components.errors import UserError
from game.common.text import printable
from game.content.conform import as_key
from game.content.problems import quoted, suggestion

PROPERTY = "godash"

# The first line that fits wins. Tiled users call any ground "platforms", so that word says nothing.
_WORDS = {
    "air": "background bg foreground fg backdrop parallax sky cloud decor decoration deco scenery "
    "sign plant bush cactus mushroom torch sprout fence key",
    "deadly": "deadly death kill hazard danger spike lava acid saw bomb donttouch",
    "unhookable": "unhookable nohook metal steel",
    "platform": "oneway semisolid jumpthrough bridge ladder half",
    "spawn": "spawn start playerstart",
    "flag": "flag",
    "health": "health heart coin",
    "armour": "armour armor shield gem",
    "scatter": "scatter shotgun",
    "grenade": "grenade",
    "laser": "laser",
    "solid": "solid collision wall",
}
_HINTS = {meaning: set(words.split()) for meaning, words in _WORDS.items()}


def words_in(name: str) -> set[str]:
    """Also each pair of neighbours run together, and each word without its plural ending."""
    words = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", re.sub("['\u2019]", "", name))]
    words += map(str.__add__, words, words[1:])
    return {*words, *(word.removesuffix("s") for word in words)}


def guessed(*names: str | None) -> str | None:
    """From the first name that tells."""
    for name in filter(None, names):
        words = words_in(name)
        team = next((team for team in ("red", "blue") if team in words), None)
        for meaning, hints in _HINTS.items():
            if words & hints:
                if meaning in ("spawn", "flag") and team:
                    return f"{team}_{meaning}"
                return "air" if meaning == "flag" else meaning
    return None


def declared(thing: Any, known: Collection[str]) -> str | None:
    for name, value in (getattr(thing, "properties", None) or {}).items():
        if as_key(name) == PROPERTY:
            return checked(str(value), known)
    return None


def checked(word: str, known: Collection[str]) -> str:
    for meaning in known:
        if as_key(meaning) == as_key(word):
            return meaning
    raise UserError(printable(f"{quoted(word)} is no ground, spawn, flag or pickup; {suggestion(word, known)}"))
