"""What the clock alone brings about: timers, effects that run out, and the end of the round's time."""

from collections.abc import Callable
from math import ceil

from components.occurrence import Occurrence
from components.units import ticks
from systems.prospects.imagined_board import NO_END, ImaginedBoard
from systems.prospects.trials import TrialRunner

HORIZON = 12.0  # seconds for which an income is counted
AT_TIME_UP = 0.5  # the chance that things are still so when the round's time runs out
TIMER_RUNS = 6  # that are played one by one, where counters may add up to something

Judge = Callable[[ImaginedBoard, ImaginedBoard], float]  # the gain from one board to another


def pass_time(trials: TrialRunner, board: ImaginedBoard, judge: Judge) -> tuple[float, ImaginedBoard]:
    """The gain over the horizon, and the board after its first few seconds."""
    total = _at_time_up(trials, board, judge) + _as_effects_end(trials, board, judge)
    for period, timer in trials.study.timers:
        times = HORIZON / period
        runs = min(ceil(times), TIMER_RUNS) if trials.study.quantities else 1
        after = trials.begin(board)
        for _ in range(runs):
            trials.settle(after, timer)
        is_over = after.round.has_ended or after.match_winners is not None
        total += judge(board, after) * (min(times, 1) if is_over else times / runs)
        if not is_over:
            board = after
    return total, board.fork()


def _at_time_up(trials: TrialRunner, board: ImaginedBoard, judge: Judge) -> float:
    if "time_up" not in trials.study.by_event:
        return 0.0
    after = trials.begin(board)
    after.now = board.round.began_at + ticks(board.rules.mode.round_time) + board.round.extra_time
    trials.settle(after, Occurrence("time_up"))
    return AT_TIME_UP * judge(board, after)


def _as_effects_end(trials: TrialRunner, board: ImaginedBoard, judge: Judge) -> float:
    if "expiry" not in trials.study.by_event:
        return 0.0
    after = trials.begin(board)
    for player, fighter in board.fighters.items():
        for name, seconds in fighter.effects:
            if seconds != NO_END and name in trials.study.expiring:
                after.end_effect(player, name)
                after.waiting.append(Occurrence("expiry", player, name=name))
    trials.settle(after)
    return judge(board, after)
