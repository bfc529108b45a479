"""Finds a player's deaths in a replay by their tally, in a few reads however long it is."""

import math
from bisect import bisect_left, bisect_right
from functools import partial

from game.replay.reader import Replay


def next_death(replay: Replay, player: int, after: int) -> int | None:
    """Its frame."""
    if after >= len(replay) - 1:
        return None
    so_far = _tally(replay, player, 0, after)
    found = bisect_right(range(len(replay)), so_far, lo=after, key=partial(_tally, replay, player, math.inf))
    return found if found < len(replay) and player in replay[found].players else None


def last_death(replay: Replay, player: int, before: int) -> int | None:
    before = min(before, len(replay))
    so_far = _tally(replay, player, 0, before - 1) if before > 0 else 0
    return bisect_left(range(before), so_far, key=partial(_tally, replay, player, 0)) if so_far else None


def run_up_to(replay: Replay, player: int, frame: int, longest: int) -> int:
    """Where to begin, to lead up to that frame within one life."""
    first = frame
    while first > max(frame - longest, 0) and player in replay[first - 1].fighters:
        first -= 1
    return first


def _tally(replay: Replay, player: int, if_absent: float, frame: int) -> float:
    line = replay[frame].players.get(player)
    return line.deaths if line else if_absent
