"""The phrases of brains and rules, as a file holds them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, StringConstraints

QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")


def is_unfinished(phrase: Any) -> bool:
    unquoted = QUOTED.sub("", phrase) if isinstance(phrase, str) else ""
    return unquoted.count("(") > unquoted.count(")")


def as_phrases(value: Any) -> Any:
    """One phrase is a list of one. YAML cuts `[add(streak, 2)]` at its comma, so the pieces are joined again."""
    if not isinstance(value, list):
        return [value] if isinstance(value, str) else value
    phrases: list[Any] = []
    for piece in value:
        if phrases and is_unfinished(phrases[-1]) and isinstance(piece, str):
            phrases[-1] += f", {piece}"
        else:
            phrases.append(piece)
    return phrases


Phrase = Annotated[str, StringConstraints(max_length=400)]
Phrases = Annotated[tuple[Phrase, ...], BeforeValidator(as_phrases)]
