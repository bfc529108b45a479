"""Runs the real rules, with all that they cause, on an imagined board."""

from components.occurrence import NOBODY, Occurrence
from components.units import MAX_FIGHTERS
from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.study import RuleStudy
from systems.rules.board import Moment
from systems.rules.demands import work_of
from systems.rules.library import FIGHTER
from systems.rules.rule import Rule

# In the steps of systems/rules/demands.py.
WORK_A_TICK = 3_000  # for all the bots of a match
MOST_SAVED = 250_000
SPARED = 50_000
FRESH_START = 100_000  # that it saves up once it has run out, since a trial that is broken off is wasted
WORK_OF_A_TRIAL = 300  # besides that of its rules

LONGEST_CHAIN = 40  # occurrences
WATCH = Occurrence("watch")
AFTER_A_ROUND = ("spawn", "round_end")


class OutOfWorkError(Exception):
    """No more may be tried in this tick."""


class TrialRunner:
    """Work is earned as the match goes on, so that the largest rules slow a bot's thought and never the game."""

    def __init__(self, study: RuleStudy) -> None:
        self.study = study
        self.made = 0
        self._work_of_asking = {rule: sum(work_of(test.part) for test in rule.conditions) for rule in study.rules}
        self.spares_some = False  # of its work, for quicker questions
        self._saved = MOST_SAVED
        self._earned_at = 0
        self._is_saving_up = False

    def earn(self, now: int) -> None:
        if now > self._earned_at:
            self._saved = min(self._saved + WORK_A_TICK * (now - self._earned_at), MOST_SAVED)
            self._earned_at = now
            self._is_saving_up &= self._saved < SPARED + FRESH_START

    def begin(self, board: ImaginedBoard) -> ImaginedBoard:
        """A board to change. As in a match, a rule with no event fires only as its conditions come to hold."""
        self._spend(WORK_OF_A_TRIAL)
        self.made += 1
        if board.notes.held is None:
            board.notes.held = {rule.name: self._holders(board, rule) for rule in self.study.watches}
        trial = board.fork()
        trial.notes.held = dict(board.notes.held)
        return trial

    def settle(self, board: ImaginedBoard, *occurrences: Occurrence) -> None:
        """Answers these, and whatever follows from them, until the dead who may are back."""
        board.waiting += occurrences
        for _ in range(LONGEST_CHAIN):
            if board.waiting:
                self._answer(board, board.waiting.popleft())
            elif not (self._watch(board) or _bring_back_the_dead(board)):
                return
        board.waiting.clear()

    def _answer(self, board: ImaginedBoard, occurrence: Occurrence) -> None:
        if board.round.has_ended and occurrence.event not in AFTER_A_ROUND:
            return
        for rule in self.study.by_event.get(occurrence.event, ()):
            if rule.answers(board, occurrence):
                self._perform(board, rule, self._moments(board, rule, occurrence))

    def _watch(self, board: ImaginedBoard) -> bool:
        """Whether any rule fired."""
        held = board.notes.held or {}
        has_fired = False
        for rule in self.study.watches:
            if board.round.has_ended:
                break
            moments = self._moments(board, rule, WATCH)
            fresh = [moment for moment in moments if moment.fighter not in held[rule.name]]
            held[rule.name] = [moment.fighter for moment in moments]
            if fresh:
                self._perform(board, rule, fresh)
                has_fired = True
        return has_fired

    def _holders(self, board: ImaginedBoard, rule: Rule) -> list[int]:
        return [moment.fighter for moment in self._moments(board, rule, WATCH)]

    def _moments(self, board: ImaginedBoard, rule: Rule, occurrence: Occurrence) -> list[Moment]:
        asked_of = len(board.lines) if occurrence.fighter == NOBODY and rule.needs >= FIGHTER else 1
        self._spend(1 + asked_of * self._work_of_asking[rule] * len(board.lines) // MAX_FIGHTERS)
        return rule.moments(board, occurrence)

    def _perform(self, board: ImaginedBoard, rule: Rule, moments: list[Moment]) -> None:
        """A rule's own figure is for a full match, in which it fires for everyone."""
        if moments:
            fighters = len(moments) if moments[0].occurrence.fighter == NOBODY else len(board.lines)
            self._spend(rule.work * fighters // MAX_FIGHTERS)
            rule.perform(moments)

    def _spend(self, work: int) -> None:
        self._is_saving_up |= self._saved <= SPARED
        if self._saved <= 0 or (self.spares_some and self._is_saving_up):
            raise OutOfWorkError
        self._saved -= work


def _bring_back_the_dead(board: ImaginedBoard) -> bool:
    due = [player for player, fighter in board.fighters.items() if not fighter.motion and board.lines[player].lives]
    for player in due:
        board.respawn(player)
    return bool(due)
