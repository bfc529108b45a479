"""Runs the real rules, with all that they cause, on an imagined board."""

from components.occurrence import Occurrence
from components.units import MAX_FIGHTERS
from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.study import RuleStudy
from systems.rules.rule import Rule

# In the steps of systems/rules/demands.py.
WORK_A_TICK = 1_000  # for all the bots of a match
MOST_SAVED = 250_000
SPARED = 50_000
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
        self.spares_some = False  # of its work, for quicker questions
        self._saved = MOST_SAVED
        self._earned_at = 0

    def earn(self, now: int) -> None:
        if now > self._earned_at:
            self._saved = min(self._saved + WORK_A_TICK * (now - self._earned_at), MOST_SAVED)
            self._earned_at = now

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
                self._spend(_work_of(rule, board))
                if moments := rule.moments(board, occurrence):
                    rule.perform(moments)

    def _watch(self, board: ImaginedBoard) -> bool:
        """Whether any rule fired."""
        held = board.notes.held or {}
        has_fired = False
        for rule in self.study.watches:
            if board.round.has_ended:
                break
            self._spend(_work_of(rule, board))
            moments = rule.moments(board, WATCH)
            fresh = [moment for moment in moments if moment.fighter not in held[rule.name]]
            held[rule.name] = [moment.fighter for moment in moments]
            if fresh:
                rule.perform(fresh)
                has_fired = True
        return has_fired

    def _holders(self, board: ImaginedBoard, rule: Rule) -> list[int]:
        self._spend(_work_of(rule, board))
        return [moment.fighter for moment in rule.moments(board, WATCH)]

    def _spend(self, work: int) -> None:
        if self._saved <= (SPARED if self.spares_some else 0):
            raise OutOfWorkError
        self._saved -= work


def _work_of(rule: Rule, board: ImaginedBoard) -> int:
    """A rule's own figure is for a full match."""
    return rule.work * len(board.lines) // MAX_FIGHTERS + 1


def _bring_back_the_dead(board: ImaginedBoard) -> bool:
    due = [player for player, fighter in board.fighters.items() if not fighter.motion and board.lines[player].lives]
    for player in due:
        board.respawn(player)
    return bool(due)
