import math

import pytest

from components.config import MatchConfig, Seat
from components.events import Spawned
from components.specs.movement import TuningSpec
from game.common.graphs import graph_for
from game.match import Match
from systems.arena import Arena
from systems.spawn_points.regions import highest_climb
from tests.rigs.arena import DrawnMatch, rules_for

FLAGS = {"teams": True, "goal": "captures"}


def columns(picture, side="", **settings):
    """Of the spawns in use."""
    return sorted(int(spawn.x) for spawn in Arena(rules_for(picture, **settings)).spawns[side])


def hall(row):
    wall = "#" * (len(row) + 2)
    return "\n".join([wall, f"#{row}#", wall])


def pit(depth, wall="X", width=4):
    """A spawn on the floor at column 1, and one at the bottom of the pit at column 21."""
    shaft = wall * 20 + "." * width + wall * 2
    bottom = wall * 20 + ".S".ljust(width, ".") + wall * 2
    air = "." * len(shaft)
    return "\n".join([*[air] * 4, ".S" + air[2:], *[shaft] * (depth - 1), bottom, "#" * len(shaft)])


@pytest.mark.parametrize(
    ("row", "used"),
    [
        ("S.......S#S#", [1, 9]),
        ("S.S#S.........", [5]),
        ("S...#S.+.", [6]),
        ("S.......S^S^", [1, 9]),
        ("S....^S...", [1, 7]),
        ("S#", [1]),
    ],
    ids=["in rock", "closet", "barer of two rooms", "penned by spikes", "two halves that can shoot", "the only one"],
)
def test_a_spawn_that_is_cut_off_is_passed_over(row, used):
    assert columns(hall(row)) == used


def test_of_two_equal_rooms_only_one_is_used():
    assert len(columns(hall("..S..#..S.."))) == 1


def test_the_room_with_the_flags_is_the_arena_however_small():
    assert columns(hall("R.S.B#S.......S..........S...")) == [3]


def test_rooms_that_touch_only_at_a_corner_are_apart():
    picture = """
        #####S##
        S....###
        ########
    """
    assert columns(picture) == [0]


def test_a_gap_of_one_tile_joins_two_rooms():
    picture = """
        ........
        S.....#S
        ########
    """
    assert columns(picture) == [0, 7]


def test_spawns_over_spikes_or_nothing_are_passed_over():
    picture = """
        .S..S..S..S.
        ............
        ####^##.##=#
    """
    assert columns(picture) == [1, 10]


def test_when_every_spawn_is_bad_all_are_used():
    assert columns(".S..S.\n#^##.#") == [1, 4]


@pytest.mark.parametrize(
    ("picture", "tuning", "used"),
    [
        (pit(30), {}, [1]),
        (pit(10), {}, [1, 21]),
        (pit(30, wall="#"), {}, [1, 21]),
        (pit(30, wall="#"), {"hook_length": 0}, [1]),
        (pit(30), {"gravity": 10}, [1, 21]),
        (pit(30, width=11), {}, [1, 21]),
    ],
    ids=["deep", "shallow", "hookable", "no hook", "low gravity", "half the arena"],
)
def test_a_pit_is_judged_by_the_moves_in_force(picture, tuning, used):
    assert columns(picture, tuning=tuning) == used


@pytest.mark.parametrize("tuning", [{}, {"gravity": 80, "air_jumps": 3}, {"hook_length": 0, "dashes": 2}])
def test_no_route_leads_out_of_the_shallowest_pit_that_is_passed_over(tuning):
    picture = pit(math.floor(highest_climb(TuningSpec(**tuning))) + 1)
    rules = rules_for(picture, tuning)
    bottom, top = Arena(rules).layout.spawns
    assert columns(picture, tuning=tuning) == [1]
    assert graph_for(rules, cache=False).seconds_between(bottom.position, top.position) == math.inf


def test_a_perch_that_can_be_left_but_not_reached_is_used():
    picture = "\n".join(["S" + "." * 19, "X" + "." * 19, *["." * 20] * 30, "." * 19 + "S", "X" * 20])
    assert columns(picture) == [0, 19]


def test_no_one_ever_spawns_in_a_closet():
    scene = DrawnMatch(hall("S.........#S."), fighters=4, respawn_time=0.1, give_up_penalty=0)
    for fighter in scene.fighters:
        fighter.hold(respawn=True)
    scene.wait(5)
    assert len(scene.seen(Spawned)) == 20
    assert max(event.x for event in scene.seen(Spawned)) < 11


@pytest.mark.parametrize(("stay", "again"), [(38, False), (40, True)])
def test_one_who_gives_up_soon_after_a_spawn_is_put_at_another(stay, again):
    scene = DrawnMatch(hall("S..................S"), fighters=2)
    quitter = scene.fighter
    start = quitter.x
    scene.wait(stay)
    quitter.hold(respawn=True)
    scene.until(lambda: not quitter.alive)
    scene.until(lambda: quitter.alive)
    assert (quitter.x == start) == again


@pytest.mark.parametrize(
    ("row", "red", "blue"),
    [
        ("R.S.S...S...S.S.B", [3, 5], [13, 15]),
        ("B.S.........S.R", [13], [3]),
        ("R.r.S.......S.B", [3], [13]),
        ("R.r...........B", [3], [15]),
        ("R.....S.......B", [1], [15]),
        ("R.S.S.........B", [1], [15]),
        ("R.b.........r.B", [13], [3]),
        ("R.r.........B#b", [3], [13]),
    ],
    ids=["neutral", "mirrored", "one side marked", "one side only", "single", "all at one end", "as marked", "sealed"],
)
def test_in_a_flag_match_each_side_has_spawns_of_its_own(row, red, blue):
    assert columns(hall(row), "red", **FLAGS) == red
    assert columns(hall(row), "blue", **FLAGS) == blue


def test_nearness_to_a_flag_is_measured_round_the_walls():
    picture = """
        .............
        .###########.
        ...R...S#B.S.
        #############
    """
    assert columns(picture, "red", **FLAGS) == [7]
    assert columns(picture, "blue", **FLAGS) == [11]


def test_a_flag_match_whose_only_spawn_is_sealed_in_starts_at_the_flags():
    assert columns(hall("R......B#S"), "red", **FLAGS) == [1]


def test_sides_keep_their_own_spawns_when_all_are_bad():
    assert columns("r....b\n.####.", "blue", teams=True) == [5]


def test_a_flag_over_a_drop_is_no_place_to_start():
    assert columns("R.S....B\n#######.", "blue", **FLAGS) == [2]


def test_without_flags_to_play_for_neutral_spawns_serve_both_sides():
    assert columns(hall("R.S.........S.B"), "red", teams=True) == [3, 13]


def test_a_side_whose_room_is_not_used_joins_the_other():
    assert columns(hall("r.......#b."), "blue", teams=True) == [1]


@pytest.mark.parametrize("seed", range(8))
def test_each_side_starts_by_its_own_flag(seed):
    seats = (Seat("A", "red"), Seat("B", "blue"), Seat("C", "red"), Seat("D", "blue"))
    with Match(MatchConfig(rules_for(hall("R..S..............S..B"), **FLAGS), seats), seed) as match:
        assert [fighter.motion.x < 12 for fighter in match.snapshot.fighters.values()] == [True, False, True, False]
