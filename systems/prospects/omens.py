"""How everyone can tell that a rule has put out a thing which they have not seen."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from systems.phrases.parts import Constant, Use, Wording, uses_in
from systems.rules.rule import Rule

MAKING = ("make", "leave")
ROUTINE_EVENTS = ("round_start", "second", "seconds")


class Omen(NamedTuple):
    kind: str  # of the thing
    messages: tuple[tuple[str, ...], ...]  # for each that the rule shows, the words between its figures
    clears: frozenset[str]  # the kinds that the rule takes away

    def is_told_by(self, text: str) -> bool:
        return any(_has_in_order(text, words) for words in self.messages)


def omens_in(rules: Iterable[Rule], counted: set[str]) -> Iterator[Omen]:
    """For the kinds that the rules count, where one is there only after something has been done."""
    for rule in rules:
        actions = [use for phrase in rule.actions for use in uses_in(phrase.part)]
        messages = tuple(_fixed_words(use) for use in actions if use.entry.name == "say")
        clears = frozenset(use.value("thing") for use in actions if use.entry.name == "clear")
        for kind in (use.value("thing") for use in actions if use.entry.name in MAKING):
            if kind in counted and not _is_routine(rule, kind):
                yield Omen(kind, messages, clears)


def _is_routine(rule: Rule, kind: str) -> bool:
    """Whether it goes by the clock, or keeps up the stock."""
    asked = (use for phrase in rule.conditions for use in uses_in(phrase.part))
    keeps_stock = any(use.entry.name == "things" and use.value("thing") == kind for use in asked)
    events = [event.entry.name for event in rule.event_words()]
    return any(event in ROUTINE_EVENTS for event in events) or (keeps_stock and not events)


def _fixed_words(saying: Use) -> tuple[str, ...]:
    text = saying.value("text")
    parts = text.parts if isinstance(text, Wording) else (text,)
    return tuple(str(part.value) for part in parts if isinstance(part, Constant) and part.value)


def _has_in_order(text: str, words: Iterable[str]) -> bool:
    for word in words:
        _, found, text = text.partition(word)
        if not found:
            return False
    return True
