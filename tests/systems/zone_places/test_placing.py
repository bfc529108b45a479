"""Where zones are put on maps that mark none."""

import math
from itertools import combinations, pairwise
from statistics import fmean

import pytest

from components.specs.zone import ZoneSpec
from game.common.graphs import graph_for
from systems.arena import Arena
from systems.zone_places import open_spots, place_zones
from tests.rigs.arena import rules_for
from tests.rigs.generated_maps import generated_map

PLACES = ("central", "spread", "course", "red_base", "blue_base")


def drawn(*rows, sky=8):
    return "\n".join(["." * len(rows[0])] * sky + list(rows))


HALL = drawn("..r" + "." * 74 + "b..", "#" * 80)
CAVES = generated_map("caves", 7).tiles
ISLANDS = generated_map("islands", 7).tiles
AWKWARD = {
    "one tile": "S",
    "no ground": drawn("..S.."),
    "one ledge": "S\n#",
    "spikes": drawn(".S.", "^^^"),
    "two rooms": "#########\n#.S.#.S.#\n#########",
}


class PlacedMap:
    def __init__(self, picture, legend=None):
        rules = rules_for(picture, legend=legend)
        self.graph = graph_for(rules, cache=False)
        self.spawns = Arena(rules).spawns
        self.terrain = self.graph.layout.terrain

    def zones(self, **specs):
        return place_zones(self.graph, self.spawns, specs)

    def boxes(self, place="central", **figures):
        return self.zones(zone=ZoneSpec(place=place, **figures))["zone"]

    def ground_under(self, box):
        return box.x, self.terrain.landing_rows[int(box.y), int(box.x)] + 0.5

    def seconds_to(self, box):
        goal = self.ground_under(box)
        return [self.graph.seconds_between(spawn.position, goal) for spawn in self.spawns[""]]


def overlap(box, other):
    across = abs(box.x - other.x) < box.half_width + other.half_width
    return across and abs(box.y - other.y) < box.half_height + other.half_height


def test_the_hill_of_a_mirrored_map_is_on_its_centre_line_and_rests_on_the_floor():
    assert PlacedMap(HALL).boxes() == ((40, 4, 4, 3),)


def test_the_hill_lies_between_the_spawns_and_not_in_the_middle_of_the_map():
    (hill,) = PlacedMap(drawn("..r" + "." * 35 + "b" + "." * 41, "#" * 80)).boxes()
    assert hill.x == pytest.approx(20.5, abs=1.5)


def test_a_moving_hill_favours_neither_side_over_its_round():
    hills = PlacedMap(HALL).boxes(moves_every=30)
    assert len(hills) == 5
    assert fmean(hill.x for hill in hills) == pytest.approx(40, abs=1)


def test_spread_boxes_on_a_mirrored_map_are_mirror_images():
    left, middle, right = sorted(box.x for box in PlacedMap(HALL).boxes("spread"))
    assert (middle, left + right) == (40, 80)
    assert right - left > 25


def test_a_box_in_a_low_corridor_leaves_out_the_floors_above_and_below():
    corridor = ["#" + "." * 38 + "#"] * 4
    floor = "#" + "." * 3 + "#" * 32 + "." * 3 + "#"
    with_spawns = "#.....S" + "." * 26 + "S.....#"
    rows = ["#" * 40, *corridor, floor, *corridor[1:], with_spawns, floor, *corridor, "#" * 40]
    (hill,) = PlacedMap("\n".join(rows)).boxes()
    assert (hill.y - hill.half_height, hill.y + hill.half_height) in ((0, 6), (5, 11), (10, 16))


def test_no_box_is_put_in_a_pit_with_no_way_out():
    shaft = ["X" * 20 + "." * 10 + "X" * 20] * 30
    pit = PlacedMap(drawn("..S" + "." * 44 + "S..", *shaft, "X" * 50))
    assert min(box.y for box in pit.boxes(count=4)) > 31


def test_a_hill_is_put_below_a_drop_that_cannot_be_climbed():
    cliff = ["X" * 30 + "." * 30] * 30
    drop = PlacedMap(drawn("..S" + "." * 57, *cliff, "X" * 30 + "." * 27 + "S..", "X" * 60))
    assert max(drop.seconds_to(drop.boxes()[0])) < math.inf


def test_a_ledge_that_takes_a_hook_is_passed_over():
    air = ["." * 60] * 14
    ledge = PlacedMap(drawn("." * 22 + "#" * 16 + "." * 22, *air, "..S" + "." * 54 + "S..", "#" * 60))
    assert max(y for _, y in ledge.graph.spots) > 16
    assert {box.y for box in ledge.boxes(count=4)} == {4}


def test_of_two_separate_parts_the_hill_is_in_the_one_with_more_spawns():
    room = "#" + "." * 20 + "#" + "." * 20 + "#"
    parts = PlacedMap("\n".join([room] * 8 + ["#" + "S" + "." * 19 + "#" + "S" + "." * 18 + "S#", "#" * 43]))
    assert parts.boxes()[0].x > 22


def test_a_hill_has_no_pad_in_it():
    picture = drawn("..r" + "." * 36 + "jj" + "." * 36 + "b..", "#" * 80)
    (hill,) = PlacedMap(picture, legend={"j": "jump_pad"}).boxes()
    assert abs(hill.x - 40) == pytest.approx(5, abs=0.5)


def test_a_course_goes_through_a_teleporter_to_a_room_that_nothing_else_leads_to():
    room = "." * 30 + "X" + "." * 30
    picture = "\n".join([room] * 8 + [".S" + "." * 26 + "1.X.1" + "." * 28, "X" * 61])
    assert max(box.x for box in PlacedMap(picture, legend={"1": "teleporter"}).boxes("course")) > 31


def test_each_base_holds_its_own_flag():
    red, blue = (
        PlacedMap(drawn("..S.....B" + "." * 40 + "R.....S..", "#" * 58))
        .zones(red=ZoneSpec(place="red_base"), blue=ZoneSpec(place="blue_base"))
        .values()
    )
    assert red[0].holds(49.5, 1.5)
    assert blue[0].holds(8.5, 1.5)


def test_with_no_flag_a_base_is_at_the_sides_spawn():
    assert PlacedMap(HALL).boxes("blue_base")[0].holds(77.5, 1.5)


def test_with_no_sides_the_bases_are_at_opposite_ends():
    hall = PlacedMap(drawn("." * 30 + "S" + "." * 49, "#" * 80))
    assert hall.boxes("red_base")[0].x < 10
    assert hall.boxes("blue_base")[0].x > 70


@pytest.mark.parametrize("picture", [CAVES, ISLANDS], ids=["caves", "islands"])
def test_a_course_can_be_run_in_15_to_30_seconds_and_ends_away_from_its_start(picture):
    placed = PlacedMap(picture)
    stops = [placed.spawns[""][0].position, *map(placed.ground_under, placed.boxes("course"))]
    assert 15 < sum(placed.graph.seconds_between(*leg) for leg in pairwise(stops)) < 30
    assert math.dist(stops[0], stops[-1]) > 20


@pytest.mark.parametrize("picture", [CAVES, ISLANDS], ids=["caves", "islands"])
@pytest.mark.parametrize("place", PLACES)
def test_every_box_has_its_middle_over_ground_in_it_that_all_can_reach(picture, place):
    placed = PlacedMap(picture)
    for box in placed.boxes(place, count=3):
        assert placed.terrain.kind_at(box.x, box.y).is_open
        assert box.holds(*placed.ground_under(box))
        assert max(placed.seconds_to(box)) < math.inf


def test_the_zones_of_one_mode_do_not_overlap():
    zones = PlacedMap(ISLANDS).zones(hill=ZoneSpec(), ring=ZoneSpec(closes_in=30), posts=ZoneSpec(place="spread"))
    boxes = [box for boxes in zones.values() for box in boxes]
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []


@pytest.mark.parametrize("picture", AWKWARD.values(), ids=AWKWARD)
@pytest.mark.parametrize("size", [1, 7.5, 600])
def test_any_map_with_a_spawn_gets_every_zone(picture, size):
    placed = PlacedMap(picture)
    zones = placed.zones(**{place: ZoneSpec(place=place, width=size, height=size, count=2) for place in PLACES})
    for boxes in zones.values():
        assert {placed.terrain.kind_at(box.x, box.y).is_open for box in boxes} == {True}


@pytest.mark.parametrize("picture", AWKWARD.values(), ids=AWKWARD)
def test_any_map_with_a_spawn_has_an_open_spot(picture):
    placed = PlacedMap(picture)
    assert placed.terrain.kind_at(*open_spots(placed.graph)[0]).is_open


def test_open_spots_are_apart_on_ground_that_every_spawn_reaches():
    placed = PlacedMap(CAVES)
    spots = open_spots(placed.graph)
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) >= 4
    assert {bool(placed.terrain.standing[int(y), int(x)]) for x, y in spots} == {True}
    for spawn in placed.spawns[""]:
        assert max(placed.graph.seconds_between(spawn.position, spot) for spot in spots) < math.inf
