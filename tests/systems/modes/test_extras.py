import pytest

from components.config import MatchConfig, Seat
from components.errors import UserError
from components.specs.mode import ModeSpec
from components.units import ticks
from game.content import load_content
from game.match import Match
from tests.rigs.arena import rules_for
from tests.rigs.modes import THREE


def match_with(count, people=1, **mode):
    rules = {"wave": {"each": "round_start", "do": f"add_bots(dummy, raider, count={count})"}}
    roles = {"raider": {"side": "red", "health": 40}}
    spec = ModeSpec(rules=rules, roles=roles, teams=True, starting_side="blue", countdown=0, **mode)
    return Match(MatchConfig(load_content().rules(rules_for(THREE).map, spec), (Seat("You"),) * people))


def play(match, seconds):
    for _ in range(ticks(seconds)):
        match.step()
    return [line for line in match.snapshot.players.values() if line.extra]


def test_bots_come_in_their_role_and_leave_when_killed():
    with match_with(2) as match:
        raiders = play(match, 1)
        assert [(line.name, line.team, line.lives) for line in raiders] == [("Raider", "red", 1)] * 2
        assert match.snapshot.fighters[15].health == 40
        match.place(15, 5, -3)
        assert [line.player for line in play(match, 2)] == [14]


def test_those_for_whom_there_is_no_room_come_later():
    with match_with(3, people=14) as match:
        assert len(play(match, 2)) == 2
        match.place(15, 5, -3)
        assert [line.lives for line in play(match, 3)] == [1, 1]


def test_one_of_them_makes_room_for_a_person():
    with match_with(3, people=14) as match:
        play(match, 2)
        match.add_player(Seat("Late"))
        assert len(play(match, 0.1)) == 1


def test_the_last_one_standing_is_not_the_one_to_make_room():
    with match_with(2, people=14) as match:
        play(match, 2)
        match.place(14, 5, -3)
        play(match, 0.6)
        match.add_player(Seat("Late"))
        assert [line.lives for line in play(match, 0.1)] == [1]


def test_one_place_is_kept_for_them():
    with pytest.raises(UserError, match="a match of this mode holds at most 15 fighters"):
        match_with(1, people=16)


def test_they_are_not_ranked():
    with match_with(1, scoring="fighters", time_limit=1) as match:
        play(match, 1)
        assert match.snapshot.winners == (0,)
