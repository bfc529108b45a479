"""The exact bounds by which a spawn is judged to be cut off, and to be nearer to one flag."""

import math

import pytest

from components.specs.movement import TuningSpec
from systems.layout import read_layout
from systems.spawn_points.flaws import find_flaws
from systems.spawn_points.regions import highest_climb
from systems.spawn_points.sides import spawns_by_side, steps_to_bases
from tests.rigs.arena import about, rules_for


def flaws(picture):
    """By column."""
    rules = rules_for(picture)
    return {int(spot.x): flaw for spot, flaw in find_flaws(read_layout(rules.map), rules.tuning).items()}


def metal_pit(tiles):
    """It is 30 deep, in columns 20 to 23, and the ground beside it ends at row 30. `tiles` adds to the sky."""
    rows = [["X"] * 40] + [list("X" * 20 + "...." + "X" * 16) for _ in range(30)] + [["."] * 40 for _ in range(8)]
    for (column, row), symbol in ({(1, 31): "S", (21, 1): "S"} | tiles).items():
        rows[row][column] = symbol
    return "\n".join("".join(row) for row in reversed(rows))


def test_each_kind_of_bad_spawn_is_named():
    picture = """
        .........###
        S...S.S..#S#
        ####.#^#####
    """
    assert flaws(picture) == {4: "over_nothing", 6: "over_deadly", 10: "walled_off"}
    assert flaws(metal_pit({})) == {21: "trapped"}


def test_one_flag_does_not_make_a_closet_the_arena():
    assert flaws("SR#S.......\n###########") == {0: "walled_off", 1: "walled_off"}


@pytest.mark.parametrize(
    ("tuning", "rise"),
    [
        ({}, 7.02 + 4.73 + 7.38),
        ({"dashes": 0}, 7.02 + 4.73),
        ({"dashes": 0, "air_jumps": 0}, 7.02),
        ({"dashes": 0, "air_jumps": 0, "hook_length": 0}, 5.49),
    ],
    ids=["everything", "no dash", "only a hook's fling", "only a jump"],
)
def test_the_highest_climb_is_every_move_in_turn_with_a_tenth_and_a_tile_to_spare(tuning, rise):
    assert highest_climb(TuningSpec(**tuning)) == about(1.1 * rise + 1)


@pytest.mark.parametrize(
    ("column", "row", "way_out"),
    [(21, 35, True), (21, 36, False), (8, 35, True), (7, 35, False), (35, 35, True), (36, 35, False)],
)
def test_a_hookable_tile_is_a_way_out_if_a_climb_comes_within_a_hooks_length_of_it(column, row, way_out):
    assert (flaws(metal_pit({(column, row): "#"})) == {}) == way_out


@pytest.mark.parametrize(("row", "way_out"), [(9, True), (8, False)])
def test_a_hookable_tile_in_the_pit_is_a_way_out_if_a_climb_from_it_reaches_the_top(row, way_out):
    assert (flaws(metal_pit({(19, row): "#"})) == {}) == way_out


@pytest.mark.parametrize("bare", [(14, 34), (16, 34), (15, 33), (15, 35), None])
def test_a_hookable_tile_counts_only_if_one_of_its_faces_is_bare(bare):
    casing = {place: "X" for place in [(14, 34), (16, 34), (15, 33), (15, 35)] if place != bare}
    assert (flaws(metal_pit({(15, 34): "#"} | casing)) == {}) == (bare is not None)


def test_steps_to_a_flag_go_round_walls_and_hazards_and_along_the_edges_of_the_map():
    picture = """
        .....#S
        .#^#.##
        R#B#S#.
        .#.#.#.
        S#...#.
    """
    layout = read_layout(rules_for(picture).map)
    assert list(steps_to_bases(layout, layout.flags, layout.spawns).values()) == [
        {"red": 2, "blue": 16},
        {"red": 8, "blue": 6},
        {"red": math.inf, "blue": math.inf},
    ]


def test_a_side_whose_flag_is_over_a_drop_keeps_its_half_when_the_other_starts_at_its_flag():
    rules = rules_for("S.S.R...S...B\n####.########", teams=True, goal="captures")
    spawns = spawns_by_side(read_layout(rules.map), rules)
    assert [spawn.x for spawn in spawns["red"]] == [0.5, 2.5]
    assert [spawn.x for spawn in spawns["blue"]] == [12.5]
