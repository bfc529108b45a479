"""Help for someone who wrote a word that the game does not know."""

import difflib
from collections.abc import Iterable

LONGEST_COMPARED = 60  # letters, since comparing takes quadratic time


def suggestion(word: str, choices: Iterable[str], most_shown: int = 16, without_choices: str = "remove it") -> str:
    """The end of a message: the nearest choice if one is near, or else a list of them."""
    known = sorted(set(choices))
    if not known:
        return without_choices
    close = difflib.get_close_matches(word[:LONGEST_COMPARED].lower(), known, n=1)
    if close:
        return f"did you mean `{close[0]}`?"
    more = ", ..." if len(known) > most_shown else ""
    return f"choose from {', '.join(known[:most_shown])}{more}"
