import numpy as np
import pytest

from components.specs.map import MapSpec
from components.specs.movement import TuningSpec
from systems.ai.imitation.way import NO_WAY, find_way, further_along, new_way, roundabout_distance
from systems.layout import read_layout
from systems.movement.terrain import terrain_arrays


def grid_of(rows):
    return terrain_arrays(read_layout(MapSpec(tiles="\n".join(rows))).terrain, TuningSpec()).grid


@pytest.mark.parametrize("seed", range(20))
def test_the_way_stays_on_the_map_and_leads_to_the_goal(seed):
    chance = np.random.default_rng(seed)
    tiles = chance.choice(list("....#^"), (9, 14))
    tiles[0, 0] = "S"
    grid = grid_of(map("".join, tiles))
    is_open = np.isin(tiles[::-1], [".", "S"])
    places = np.argwhere(is_open)[:, ::-1] + 0.5
    way = new_way(*tiles.shape)
    for goal, body in chance.choice(places, (5, 2)):
        find_way(way, grid, *goal, *body)
        assert way.reached.min() >= 0
        assert is_open[way.lengths < NO_WAY].all()
        if roundabout_distance(way, *body) < NO_WAY:
            assert further_along(way, *body, NO_WAY) == tuple(goal)


def test_no_way_leads_under_the_map():
    grid = grid_of(["S#.", ".#."])
    way = new_way(2, 3)
    find_way(way, grid, 2.5, 0.5, 0.5, 0.5)
    assert roundabout_distance(way, 0.5, 0.5) == NO_WAY
