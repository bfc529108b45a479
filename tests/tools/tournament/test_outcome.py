"""Who wins a match of a tournament, and what is counted, whatever the rules do with the sides."""

import pytest

from components.config import MatchConfig, Seat
from game.match import Match
from tests.rigs.arena import rules_for
from tests.rigs.modes import TWO_A_SIDE
from tools.tournament.outcome import OutcomeBuilder

TOGETHER = {"teams": True, "starting_side": "blue", "scoring": "fighters"}


def outcome_of(rules, seconds=2):
    seats = Seat("First", "red"), Seat("Second", "blue")
    with Match(MatchConfig(rules.with_mode(time_limit=seconds, sudden_death=False), seats), seed=0) as match:
        outcome = OutcomeBuilder(match.arena.layout, match.snapshot)
        while match.snapshot.phase != "over":
            outcome.add(match.step())
        return outcome.finish(match.snapshot)


def ruled(*deeds, **mode):
    return rules_for(TWO_A_SIDE, rules={"deed": {"each": "second", "once": True, "do": list(deeds)}}, **mode)


@pytest.mark.parametrize("winners", ["blue", "nobody"])
def test_where_both_win_or_lose_together_the_one_with_more_points_wins(winners):
    outcome = outcome_of(ruled("score(number)", f"end_match({winners})", **TOGETHER))
    assert outcome.winner == 1


def test_two_who_win_together_with_equal_points_draw():
    assert outcome_of(ruled("score", "end_match(blue)", **TOGETHER)).winner is None


def test_a_rules_verdict_counts_before_points():
    assert outcome_of(ruled("score(number)", "end_match(last)")).winner == 0


def test_a_bot_wins_with_the_team_that_a_rule_moved_it_to():
    assert outcome_of(ruled("change_side", "end_match(red)", teams=True)).winner == 1


def test_bots_that_rules_bring_in_count_for_neither_side(content):
    rules = content.rules(rules_for(TWO_A_SIDE).map, "waves").with_mode(countdown=0)
    outcome = outcome_of(rules, seconds=4)
    assert [record.counts["alive"] <= 200 for record in outcome.records] == [True, True]
    assert [dict(record.shots) for record in outcome.records] == [{}, {}]
    assert [record.counts["damage"] for record in outcome.records] == [0, 0]
