import pytest

from components.command import Command
from components.config import MatchConfig, Seat
from components.errors import UserError
from game.match import Match
from game.training import room as room_module
from game.training.room import MOST_DUMMIES, TrainingRoom
from tests.rigs.arena import rules_for

HALL = """
    ########################################
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    .S......................................
    ################^^^#########............
"""


class Trainee:
    def __init__(self, match, content):
        self.match = match
        self.room = TrainingRoom(match, content.seat("dummy"), content.seat("moving_dummy"))

    def play(self, ticks, **keys):
        """Gives each fighter's motion in each tick."""
        motions = []
        for _ in range(ticks):
            snapshot = self.match.step({0: Command(**keys)})
            motions.append({number: fighter.motion for number, fighter in snapshot.fighters.items()})
            self.room.ticked(snapshot, 0)
        return motions

    def place_of(self, number):
        return self.match.snapshot.fighters[number].motion.position


@pytest.fixture
def you(content):
    with Match(MatchConfig(rules_for(HALL, respawn_time=0.2), (Seat("You"),))) as match:
        yield Trainee(match, content)


def test_a_dummy_stands_on_the_ground_below_the_point(you):
    you.room.add_dummy((10.2, 6))
    assert you.play(20)[-1][1].position == (10.5, 1.4375)


def test_a_dummy_is_never_put_on_spikes_or_over_nothing(you):
    you.room.add_dummy((16.5, 4))
    assert you.place_of(1) == (15.5, 1.4375)
    with pytest.raises(UserError, match="no safe ground"):
        you.room.add_dummy((39, 4))


def test_a_dummy_that_dies_comes_back_to_its_place(you):
    you.room.add_dummy((24, 3))
    you.match.place(1, 17.5, 0.5)
    you.play(30)
    assert you.match.snapshot.players[1].deaths == 1
    assert you.place_of(1) == (24.5, 1.4375)


def test_dummies_move_and_then_stand_where_they_were_put(you):
    you.room.add_dummy((8, 3))
    you.room.let_dummies_move(True)
    assert len({motions[1].x for motions in you.play(150) if 1 in motions}) > 10
    you.room.let_dummies_move(False)
    assert you.play(30)[-1][1].position == (8.5, 1.4375)


def test_there_is_a_limit_until_one_is_taken_away(you):
    for place in range(MOST_DUMMIES):
        you.room.add_dummy((4 + place, 3))
    with pytest.raises(UserError, match="no room"):
        you.room.start_recording(0)
    you.room.remove_dummy(you.room.dummy_at((4.4, 2)))
    you.room.add_dummy((24, 3))
    assert you.place_of(1) == (24.5, 1.4375)


def test_a_recorded_dummy_repeats_the_moves_exactly_again_and_again(you):
    you.play(5, move=1, jump=1)
    you.room.start_recording(0)
    own = you.play(6, move=1, jump=2) + you.play(12, move=1, jump=3, hook=1, aim=900)
    own += you.play(9, move=-1, jump=4, hook=2, dash=1)
    you.match.place(0, 24.5, 1.4375)
    you.room.stop_recording()
    echo = you.play(3 * len(own), jump=4, hook=2, dash=2)
    assert [motions[1] for motions in echo] == [motions[0] for motions in own] * 3


def test_a_recording_ends_by_itself_at_its_limit(you, monkeypatch):
    monkeypatch.setattr(room_module, "LONGEST_ROUTINE", 10)
    you.room.start_recording(0)
    you.play(15)
    assert len(you.room.dummies[1].routine.commands) == 10


def test_a_saved_position_brings_back_the_speed_and_presses_no_button(you):
    you.play(8, move=1, jump=1)
    you.room.save_position(0)
    onward = you.play(10, move=1, jump=1)
    you.play(3, jump=3, dash=2)
    you.room.reset(0)
    again = you.play(10, move=1, jump=3, dash=2)
    assert [motions[0].position for motions in again] == [motions[0].position for motions in onward]


def test_going_back_revives_at_once(you):
    you.room.save_position(0)
    start = you.place_of(0)
    you.match.place(0, 17.5, 0.5)
    assert 0 not in you.play(2)[-1]
    you.room.reset(0)
    assert you.place_of(0) == start


def test_after_a_death_you_are_back_at_the_saved_position(you):
    you.match.place(0, 12.5, 1.4375)
    you.play(1)
    you.room.save_position(0)
    you.match.place(0, 17.5, 0.5)
    you.play(20)
    assert you.match.snapshot.players[0].deaths == 1
    assert you.place_of(0) == (12.5, 1.4375)


def test_a_saved_position_that_kills_at_once_is_no_trap(you):
    spawn = you.place_of(0)
    you.match.place(0, 17.5, 1.5)
    you.room.save_position(0)
    you.room.reset(0)
    you.play(100)
    assert you.match.snapshot.players[0].deaths == 1
    assert you.place_of(0) == spawn


def test_a_recorded_dummy_keeps_its_wounds_from_one_repeat_to_the_next(you):
    you.match.place(0, 6.5, 1.4375)
    you.room.start_recording(0)
    you.play(3)
    you.match.place(0, 1.5, 1.4375)
    you.room.stop_recording()
    you.play(30)
    you.play(1, fire=1)
    you.play(20, fire=2)
    fighters = you.match.snapshot.fighters
    assert fighters[1].health < fighters[0].health
