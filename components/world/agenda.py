"""What the match's rules have yet to do, and what they have done."""

from collections import Counter, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from components.occurrence import Occurrence

MAX_WAITING = 1000  # occurrences; past that, new ones go unanswered
MAX_RECRUITS = 200
FIRINGS_KEPT = 32


class Firing(NamedTuple):
    tick: int
    rule: str
    fighters: tuple[int, ...]  # whom it was about


class Recruit(NamedTuple):
    """A bot that the rules have sent for."""

    bot: str
    role: str


@dataclass(slots=True)
class Agenda:
    waiting: deque[Occurrence] = field(default_factory=deque)
    round_has_started: bool = False  # whether the rules have been told so
    recruits: deque[Recruit] = field(default_factory=deque)
    rests: dict[tuple[str, int], float] = field(default_factory=dict)  # until which tick, by rule and fighter
    holding: dict[str, list[int]] = field(default_factory=dict)  # for whom each rule with no event last held
    firings: deque[Firing] = field(default_factory=lambda: deque(maxlen=FIRINGS_KEPT))  # the latest last
    times_fired: Counter[str] = field(default_factory=Counter)

    def post(self, occurrence: Occurrence) -> None:
        if len(self.waiting) < MAX_WAITING:
            self.waiting.append(occurrence)

    def forget(self, player: int) -> None:
        """One who has left, with all that was yet to be answered about them."""
        self.waiting = deque(occurrence for occurrence in self.waiting if player not in occurrence.named)
        self.rests = {(rule, fighter): end for (rule, fighter), end in self.rests.items() if fighter != player}
        self.holding = {rule: [each for each in held if each != player] for rule, held in self.holding.items()}
