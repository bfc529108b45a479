"""Runs the mode's rules on what has happened, as far as the tick's work allows. The rest waits."""

import math
from contextlib import suppress

import esper

from components.occurrence import NOBODY, Occurrence
from components.units import ticks
from components.world.agenda import Agenda, Firing
from components.world.standing import Standing
from systems.modes.live_board import RULES, LiveBoard, TooMuchWorkError
from systems.modes.occurrences import READINGS
from systems.modes.round_state import is_round_on
from systems.players import players
from systems.rules.board import Moment
from systems.rules.rule import Rule
from systems.rules.rulebook import Rulebook
from systems.things import thing_numbered
from systems.tick import Tick
from systems.world import single

WATCH_EVERY = ticks(0.1)
BETWEEN_ROUNDS = ("join", "spawn", "round_end")  # the events that are answered while no round is on
WATCH = Occurrence("watch")


class RuleRunner(esper.Processor):
    """Answers each occurrence in turn, with its rules in the mode's order. What a rule causes joins the queue."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._readings = {kind: each.read for kind, each in READINGS.items() if book.by_event.keys() & each.names}
        self._board: LiveBoard | None = None
        self._events_read = 0
        self._half_answered: tuple[Occurrence, int] | None = None  # and how many of its rules have been asked

    def process(self, tick: Tick) -> None:
        if tick.phase == "over":
            return
        board = self._board = self._board or LiveBoard(tick, single(Standing), single(Agenda))
        self._events_read = len(tick.events)
        if not self._readings.keys().isdisjoint(map(type, tick.events)):
            self._events_read = 0
            # In a round's first tick, what has happened so far happened in the break.
            self._read_events(board, is_round_on(tick) and board.round.began_at < tick.now)
        is_watch_due = bool(self._book.watches) and tick.now % WATCH_EVERY == 0
        if board.agenda.waiting or is_watch_due or self._half_answered:
            self._work(board)

    def _work(self, board: LiveBoard) -> None:
        waiting = board.agenda.waiting
        has_watched = False
        while board.tick.work.allows(RULES):
            if self._half_answered:
                self._answer(board, *self._half_answered)
            elif waiting:
                self._answer(board, waiting.popleft(), 0)
            elif has_watched:
                return
            else:
                has_watched = True
                self._answer(board, WATCH, 0)

    def _read_events(self, board: LiveBoard, in_round: bool) -> None:
        events = board.tick.events
        for event in events[self._events_read :]:
            if read := self._readings.get(type(event)):
                for occurrence in read(event, events):
                    if in_round or occurrence.event in BETWEEN_ROUNDS:
                        board.agenda.post(occurrence)
        self._events_read = len(events)

    def _answer(self, board: LiveBoard, occurrence: Occurrence, first: int) -> None:
        """From the rule at `first` on."""
        self._half_answered = None
        rules = self._book.watches if occurrence is WATCH else self._book.by_event.get(occurrence.event, [])
        work = board.tick.work
        work.spend(RULES, 1)
        if (occurrence is WATCH and not is_round_on(board.tick)) or not _still_stands(occurrence, is_new=first == 0):
            return
        for place, rule in enumerate(rules[first:], first):
            if not work.allows(RULES):
                self._half_answered = occurrence, place
                break
            work.spend(RULES, len(rule.events))
            if occurrence is WATCH or rule.answers(board, occurrence):
                work.spend(RULES, rule.work)
                board.begin_rule()
                with suppress(TooMuchWorkError):
                    self._try(board, rule, occurrence)
        self._read_events(board, is_round_on(board.tick))

    def _try(self, board: LiveBoard, rule: Rule, occurrence: Occurrence) -> None:
        agenda = board.agenda
        moments = rule.moments(board, occurrence)
        if occurrence is WATCH:
            moments = _newly_holding(agenda, rule, moments)
        if rule.spec.once or rule.spec.wait:
            moments = _rested(agenda, rule, moments, board.now)
        if moments:
            rule.perform(moments)
            agenda.firings.append(Firing(board.now, rule.name, tuple(moment.fighter for moment in moments)))
            agenda.times_fired[rule.name] += 1
            if occurrence is WATCH:
                _forget_undone(board, rule)


def _still_stands(occurrence: Occurrence, is_new: bool) -> bool:
    """While it waited, someone in it may have left, or another may have used up its thing."""
    if not all(player == NOBODY or player in players() for player in occurrence.named):
        return False
    return not is_new or occurrence.thing is None or thing_numbered(occurrence.thing) is not None


def _newly_holding(agenda: Agenda, rule: Rule, moments: list[Moment]) -> list[Moment]:
    held = agenda.holding.get(rule.name, ())
    agenda.holding[rule.name] = [moment.fighter for moment in moments]
    return [moment for moment in moments if moment.fighter not in held]


def _forget_undone(board: LiveBoard, rule: Rule) -> None:
    """So that a rule that has made its own conditions false fires again, however soon they hold."""
    board.tick.work.spend(RULES, rule.work)
    still_holding = {moment.fighter for moment in rule.moments(board, WATCH)}
    holding = board.agenda.holding
    holding[rule.name] = [fighter for fighter in holding[rule.name] if fighter in still_holding]


def _rested(agenda: Agenda, rule: Rule, moments: list[Moment], now: int) -> list[Moment]:
    """Each of them then begins another rest."""
    rested = [moment for moment in moments if now >= agenda.rests.get((rule.name, moment.fighter), 0)]
    for moment in rested:
        agenda.rests[rule.name, moment.fighter] = math.inf if rule.spec.once else now + ticks(rule.spec.wait)
    return rested
