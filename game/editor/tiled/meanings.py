"""Works out what a Tiled layer, tile or object stands for, from its `godash` property or the words in its names."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import Any

from components.errors import UserError
from components.suggestions import suggestion
from components.units import TEAMS
from game.common.text import printable
from game.content.problems import quoted
from game.content.spelling import as_key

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
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # in snake_case, CamelCase or CAPITALS
_APOSTROPHE = re.compile("['\u2019]")


def words_in(name: str) -> set[str]:
    """Also each pair of neighbours run together, and each word without its plural ending."""
    words = [word.lower() for word in _WORD.findall(_APOSTROPHE.sub("", name))]
    words += [first + second for first, second in pairwise(words)]
    singulars = {word.removesuffix("s") for word in words}
    return singulars.union(words)


def guessed(*names: str | None) -> str | None:
    """From the first name that tells."""
    for name in filter(None, names):
        words = words_in(name)
        for meaning, hints in _HINTS.items():
            if words & hints:
                return _with_team(meaning, words)
    return None


def _with_team(meaning: str, words: set[str]) -> str:
    """A flag of no team is scenery."""
    if meaning in ("spawn", "flag"):
        for team in TEAMS:
            if team in words:
                return f"{team}_{meaning}"
    return "air" if meaning == "flag" else meaning


def declared(thing: Any, known: Collection[str]) -> str | None:
    """The meaning in its `godash` property, if it has one."""
    properties = getattr(thing, "properties", None) or {}
    for name, value in properties.items():
        if as_key(name) == PROPERTY:
            return checked(str(value), known)
    return None


def checked(word: str, known: Collection[str]) -> str:
    for meaning in known:
        if as_key(meaning) == as_key(word):
            return meaning
    raise UserError(printable(f"{quoted(word)} is no ground, spawn, flag or pickup; {suggestion(word, known)}"))
