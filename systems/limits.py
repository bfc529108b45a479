"""Which of a mode's limits a match may set for itself."""

from components.specs.mode import ModeSpec
from systems.phrases.parts import uses_in
from systems.rules.rulebook import rulebook_of

_POINT_FIGURES = ("points", "side_points")


def free_limits(mode: ModeSpec) -> set[str]:
    """Those that can be changed safely. It may have an end of its own, or rules that count on its score."""
    book = rulebook_of(mode)
    if mode.round_limit or (book.does("end_match") and not mode.time_limit):
        return set()
    uses = (use for rule in book.rules for phrase in rule.phrases() for use in uses_in(phrase.part))
    if any(use.entry.name in _POINT_FIGURES for use in uses):
        return {"time_limit"}
    return {"time_limit", "score_limit"}
