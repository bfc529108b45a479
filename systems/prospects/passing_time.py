"""What the clock alone brings about: timers, counts and effects that run out, and the end of the round's time."""

from collections.abc import Callable
from math import ceil, inf

from components.occurrence import Occurrence
from components.scoreboard import RoundView
from components.units import TICK, ticks
from systems.prospects.counter_worth import CountChange, changed_counts
from systems.prospects.imagined_board import ImaginedBoard, probing
from systems.prospects.imagined_fighter import NO_END
from systems.prospects.study import RuleStudy
from systems.prospects.trials import TrialRunner
from systems.rules.counters import write_counter

HORIZON = 12.0  # seconds for which an income is counted
AT_TIME_UP = 0.5  # the chance that things are still so when the round's time runs out
BY_THE_CLOCK = ((15, 0.85), (30, 0.7), (60, 0.5), (120, 0.3), (inf, 0.2))  # the same by seconds left, if rules set it
AT_A_COUNTS_END = 0.75  # the same, for a count that runs by itself
LONGEST_COUNT = 120.0  # seconds
TIMER_RUNS = 6  # that are played one by one, where counters may add up to something

Judge = Callable[[ImaginedBoard, ImaginedBoard], float]  # the gain from one board to another


def pass_time(trials: TrialRunner, board: ImaginedBoard, judge: Judge) -> tuple[float, ImaginedBoard]:
    """The gain over the horizon, and the board after its first few seconds."""
    in_the_end = fate(trials, board, judge)
    total = _as_effects_end(trials, board, judge)
    for period, timer in trials.study.timers:
        times = HORIZON / period
        runs = min(ceil(times), TIMER_RUNS) if trials.study.quantities else 1
        after = trials.begin(board)
        for _ in range(runs):
            trials.settle(after, timer)
        total += judge(board, after) * (min(times, 1) if after.is_over else times / runs)
        if after.is_over:
            in_the_end *= 1 - min(times, 1)
        else:
            board = after
    return total + in_the_end, board.fork()


def fate(trials: TrialRunner, board: ImaginedBoard, judge: Judge) -> float:
    """The gain from the way that the round will end, if no one does anything."""
    by_a_count = _as_a_count_ends(trials, board, judge)
    return _at_time_up(trials, board, judge) if by_a_count is None else by_a_count


def chance_of_time_up(round: RoundView, now: int, study: RuleStudy) -> float:
    if not study.reads("set_clock"):
        return AT_TIME_UP
    left = study.mode.round_time + (round.began_at + round.extra_time - now) * TICK
    return next(chance for seconds, chance in BY_THE_CLOCK if left <= seconds)


def _as_a_count_ends(trials: TrialRunner, board: ImaginedBoard, judge: Judge) -> float | None:
    """A count of a side or of the match that a timer moves is skipped ahead to each figure that it will pass."""
    study = trials.study
    for period, timer in study.timers if study.countdowns else ():
        ticked = trials.begin(board)
        trials.settle(ticked, timer)
        if ticked.is_over:
            return AT_A_COUNTS_END * judge(board, ticked)
        for change in changed_counts(study, board, ticked, next(iter(board.lines))):
            for last in _last_steps(study, ticked, change, period):
                nearly = trials.begin(ticked)
                write_counter(probing(nearly, change.holder), study.slots[change.counter], last)
                after = trials.begin(nearly)
                for _ in range(2):  # to the figure, and past it
                    trials.settle(after, timer)
                if after.is_over:
                    return AT_A_COUNTS_END * judge(nearly, after)
    return None


def _last_steps(study: RuleStudy, board: ImaginedBoard, change: CountChange, period: float) -> list[float]:
    """Its values one step before each threshold that lies ahead, the soonest first."""
    if change.counter not in study.countdowns:
        return []
    step = change.new - change.old
    figures = (figure(probing(board, change.holder)) for figure in study.thresholds[change.counter])
    steps_away = sorted({ceil((figure - change.new) / step) for figure in figures})
    return [change.new + step * max(steps - 1, 0) for steps in steps_away if 0 <= steps <= LONGEST_COUNT / period]


def _at_time_up(trials: TrialRunner, board: ImaginedBoard, judge: Judge) -> float:
    if "time_up" not in trials.study.by_event:
        return 0.0
    after = trials.begin(board)
    after.now = board.round.began_at + ticks(board.rules.mode.round_time) + board.round.extra_time
    trials.settle(after, Occurrence("time_up"))
    return chance_of_time_up(board.round, board.now, trials.study) * judge(board, after)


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
