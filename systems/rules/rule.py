"""One rule, read and ready to run."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from components.errors import UserError
from components.occurrence import NOBODY, Occurrence
from components.specs.mode import ModeSpec
from components.specs.rule import RuleSpec
from components.units import MAX_FIGHTERS
from systems.phrases.parts import Joined, Part, Use, uses_in
from systems.phrases.reader import PhraseReader
from systems.phrases.running import runnable
from systems.rules.board import Board, Moment
from systems.rules.demands import ACTION_WORK, needs_of, subjects_of, work_of
from systems.rules.library import FIGHTER, MATCH

Route = tuple[str | int, ...]


class PhraseError(UserError):
    def __init__(self, route: Route, error: UserError) -> None:
        super().__init__(str(error))
        self.route = route


class ReadPhrase(NamedTuple):
    route: Route  # within its rule
    part: Part
    needs: frozenset[str]

    def does(self, *actions: str) -> bool:
        return any(use.entry.name in actions for use in uses_in(self.part))


class Rule:
    """After an event of the whole match, a rule that speaks of a fighter is about each of them in turn."""

    def __init__(self, name: str, spec: RuleSpec, mode: ModeSpec, reader: PhraseReader) -> None:
        def read(route: Route, how: Callable[[str], Part], phrase: str) -> ReadPhrase:
            try:
                part = how(phrase)
            except UserError as error:
                raise PhraseError(route, error) from None
            return ReadPhrase(route, part, needs_of(part, mode))

        self.name = name
        self.spec = spec
        conditions = {"for": spec.for_, "when": spec.when}
        self.events = [read(("each", at), reader.event, phrase) for at, phrase in enumerate(spec.each or ())]
        self.conditions = [read((key,), reader.condition, phrase) for key, phrase in conditions.items() if phrase]
        self.actions = [read(("do", at), reader.action, phrase) for at, phrase in enumerate(spec.do)]
        self.needs = MATCH.union(*(phrase.needs for phrase in (*self.conditions, *self.actions)))
        self.work = self._work()
        self._is_about_fighters = self.needs >= FIGHTER
        tests = tuple(phrase.part for phrase in self.conditions)
        self._holds = runnable(Joined(True, tests)) if tests else None
        self._answers = [(event.entry.name, runnable(event)) for event in self.event_words()]
        self._steps = [(runnable(phrase.part), phrase.needs >= FIGHTER) for phrase in self.actions]

    def event_words(self) -> Iterator[Use]:
        return (phrase.part for phrase in self.events if isinstance(phrase.part, Use))

    def phrases(self) -> list[ReadPhrase]:
        return [*self.events, *self.conditions, *self.actions]

    def does(self, *actions: str) -> bool:
        return any(phrase.does(*actions) for phrase in self.actions)

    def answers(self, board: Board, occurrence: Occurrence) -> bool:
        moment = Moment(board, occurrence.fighter, occurrence.other, occurrence)
        return any(name == occurrence.event and is_meant(moment) for name, is_meant in self._answers)

    def moments(self, board: Board, occurrence: Occurrence) -> list[Moment]:
        """One for each fighter for whom its conditions hold; one about NOBODY, for a rule of the whole match."""
        moment = Moment(board, occurrence.fighter, occurrence.other, occurrence)
        candidates = moment.about_each() if self._is_about_fighters and occurrence.fighter == NOBODY else [moment]
        return list(filter(self._holds, candidates)) if self._holds else candidates

    def perform(self, moments: Sequence[Moment]) -> None:
        """An action that is about no fighter is done once."""
        for step, is_about_a_fighter in self._steps:
            for moment in moments if is_about_a_fighter else moments[:1]:
                step(moment)

    def _work(self) -> int:
        """At most, each time that it is asked."""
        is_told_of_a_fighter = bool(self.events) and all(event.entry.needs >= FIGHTER for event in self.event_words())
        fighters = 1 if is_told_of_a_fighter or not self.needs >= FIGHTER else MAX_FIGHTERS
        work = sum(fighters * work_of(phrase.part) for phrase in self.conditions)
        for phrase in self.actions:
            times = fighters if phrase.needs >= FIGHTER else 1
            work += times * (work_of(phrase.part) + subjects_of(phrase.part) * ACTION_WORK)
        return work
