import pytest

from components.config import Seat
from components.events import FlagChanged
from tests.rigs.arena import DrawnMatch

FIELD = ("." * 40 + "\n") * 8 + "..r...R......====...........B....b\n" + "#" * 20 + "^^^" + "#" * 17
GROUND = 1.4375


@pytest.fixture
def scene():
    return DrawnMatch(FIELD, teams=True, goal="captures", score_limit=3, health=10)


def visit(scene, fighter, x, y=GROUND):
    fighter.stand(x, y)
    scene.wait(0.04)


def flag(scene, team):
    return next(flag for flag in scene.match.snapshot.flags if flag.team == team)


def shoot_the_red_carrier_at(scene, x, y=GROUND):
    red, blue = scene.fighters
    visit(scene, red, 28.5)
    red.stand(x, y)
    blue.stand(x + 3, y).point(180).tap("fire")
    scene.until(lambda: not red.alive)
    blue.stand(36, GROUND)


def test_three_captures_win(scene):
    for _ in range(3):
        visit(scene, scene.fighter, 28.5)
        assert flag(scene, "blue").carrier == 0
        visit(scene, scene.fighter, 6.5)
    end = scene.match.snapshot
    assert (end.phase, end.score, end.winners, scene.fighter.captures) == ("over", {"red": 3, "blue": 0}, (0,), 3)


def test_a_capture_needs_the_own_flag_at_home(scene):
    red, blue = scene.fighters
    visit(scene, blue, 6.5)
    visit(scene, blue, 36)
    visit(scene, red, 28.5)
    visit(scene, red, 6.5)
    assert scene.match.snapshot.score["red"] == 0
    assert flag(scene, "blue").state == "carried"


def test_a_dropped_flag_falls_rests_on_a_platform_and_returns_on_a_friendly_touch(scene):
    shoot_the_red_carrier_at(scene, 14.5, 6)
    scene.wait(2)
    assert flag(scene, "blue").state == "dropped"
    assert flag(scene, "blue").y == pytest.approx(2.4, abs=0.1)
    visit(scene, scene.fighters[1], 14.5, 2.5)
    assert flag(scene, "blue").state == "home"
    assert scene.seen(FlagChanged, news="returned", by=1)


def test_a_dropped_flag_goes_home_after_thirty_seconds(scene):
    shoot_the_red_carrier_at(scene, 10)
    assert scene.until(lambda: flag(scene, "blue").state == "home", 40) == pytest.approx(30)


def test_a_flag_that_meets_a_deadly_tile_goes_home_at_once(scene):
    shoot_the_red_carrier_at(scene, 21.5, 5)
    assert scene.until(lambda: flag(scene, "blue").state == "home") < 1


@pytest.mark.parametrize(
    "change", [lambda match: match.remove_player(0), lambda match: match.change_seat(0, Seat("P0", "blue"))]
)
def test_a_carrier_who_leaves_the_side_drops_the_flag(scene, change):
    visit(scene, scene.fighter, 28.5)
    visit(scene, scene.fighter, 10)
    change(scene.match)
    scene.wait()
    assert flag(scene, "blue").state == "dropped"
    assert scene.seen(FlagChanged, news="dropped")
