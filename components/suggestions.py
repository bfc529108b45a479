"""Help for someone who wrote a word that the game does not know."""

import difflib
from collections.abc import Iterable

LONGEST_COMPARED = 60  # letters, since comparing takes quadratic time
LIKENESS = 0.75  # below which a match is chance, as of `water` with `scatter`
SHORTEST_PART = 4  # letters


def nearest(word: str, choices: Iterable[str]) -> str:
    """A choice that it may be a misspelling of, or else the only one that is a part of it, or it of them."""
    known = {choice.lower(): choice for choice in sorted(set(choices))}
    word = word[:LONGEST_COMPARED].lower()
    if close := difflib.get_close_matches(word, known, n=1, cutoff=LIKENESS):
        return known[close[0]]
    related = [choice for choice in known if _is_part(word, choice) or _is_part(choice, word)]
    return known[related[0]] if len(related) == 1 else ""


def suggestion(word: str, choices: Iterable[str], most_shown: int = 16, without_choices: str = "remove it") -> str:
    """The end of a message: the nearest choice if one is near, or else a list of them."""
    known = sorted(set(choices))
    if not known:
        return without_choices
    if close := nearest(word, known):
        return f"did you mean `{close}`?"
    more = ", ..." if len(known) > most_shown else ""
    return f"choose from {', '.join(known[:most_shown])}{more}"


def _is_part(part: str, whole: str) -> bool:
    """As `shot` is of `shotgun`, and `gravity` of `low_gravity`, but not `ring` of `spring`."""
    return len(part) >= SHORTEST_PART and f"_{part}" in f"_{whole}"
