"""The four things that gave the thesis's bot away. `classic` must show each, so that the measures are known to bite."""

from functools import cache

import numpy as np
import pytest

from components.config import MatchConfig, Seat
from game.clone.play_log import PlayLog
from game.clone.series import runs
from game.match import Match
from tests.rigs.arena import rules_for
from tests.rigs.bots import bot_spec

ROOM = """
    ##############################################################################
    ..............................................................................
    ..............................................................................
    ..........S.................................................S.................
    .......######..........####..........####...............######......####......
    ..............................................................................
    ..............................................................................
    ..............................................................................
    ..S.............####..........####............####...............####......S..
    ######..................................................................######
    ..............................................................................
    ..........#...........##...........S......#..........##.........#.............
    ##############################################################################
"""
HUMANLIKE = ["casual", "veteran", "ace"]


@cache
def lives(bot, fighters=2, ticks=4500):
    logs = [PlayLog() for _ in range(fighters)]
    with Match(MatchConfig(rules_for(ROOM, time_limit=0), (Seat(bot, spec=bot_spec(bot)),) * fighters), 1) as match:
        for _ in range(ticks):
            snapshot = match.step()
            for player, log in enumerate(logs):
                log.add(snapshot, player)
    for log in logs:
        log.cut()
    return [life for log in logs for life in log.lives]


def share_of_shots_at_the_top_rate(bot):
    gaps = np.concatenate([np.diff(np.flatnonzero(life["shot"] != "")) for life in lives(bot)])
    return np.mean(gaps[gaps < 50] <= 7)


def usual_aim_error(bot):
    errors = np.concatenate([(life["aim"] - life["bearing"])[life["shot"] != ""] for life in lives(bot)])
    return np.nanmedian(abs((np.degrees(errors) + 180) % 360 - 180))


def ticks_from_landing_to_jump(bot):
    waits = []
    for life in lives(bot):
        for start, end, on_ground in runs(life["ground"]):
            if on_ground and life["jumped"][end]:
                waits.append(end - start)
    return np.array(waits)


def pauses(bot):
    """Of at least 0.2 s, in six minutes of roaming alone."""
    count = 0
    for life in lives(bot, fighters=1, ticks=18000):
        standing = (life["ground"] == 1) & (life["move"] == 0)
        count += sum(still and end - start >= 10 for start, end, still in runs(standing))
    return count


@pytest.mark.parametrize("bot", HUMANLIKE)
def test_shots_are_not_too_fast(bot):
    assert share_of_shots_at_the_top_rate(bot) < 0.8  # the quickest of the recorded people has 0.79
    assert share_of_shots_at_the_top_rate("classic") > 0.95


@pytest.mark.parametrize("bot", HUMANLIKE)
def test_aim_is_not_too_exact(bot):
    assert usual_aim_error(bot) > 7
    assert usual_aim_error("classic") < 5


@pytest.mark.parametrize("bot", HUMANLIKE)
def test_jumps_are_not_chained_at_the_instant_of_landing(bot):
    waits = ticks_from_landing_to_jump(bot)
    assert np.median(waits) >= 4
    assert len(set(waits)) >= 8
    assert np.mean(waits <= 2) < 0.42  # the recorded people have from 0.15 to 0.41


def test_a_lower_tier_seldom_jumps_as_it_lands():
    assert np.mean(ticks_from_landing_to_jump("casual") <= 1) < 0.08
    assert np.mean(ticks_from_landing_to_jump("classic") <= 1) > 0.08


@pytest.mark.parametrize("bot", HUMANLIKE)
def test_it_sometimes_stands_still(bot):
    assert pauses(bot) >= 2
    assert pauses("classic") < 2
