"""Learning an edited map with the notes of the version before."""

import random

import numpy as np
import pytest

from components.specs.map import DEFAULT_LEGEND
from components.specs.movement import TuningSpec
from systems.ai.navigation import builder, sampling
from systems.ai.navigation.builder import learn
from systems.layout import kinds_named_in, layout_of
from tests.rigs.generated_tile_maps import TILES

SPECIAL = {"J": "jump_pad", "~": "water", "i": "ice", "<": "conveyor_left", "1": "teleporter", "2": "teleporter"}
GROUND = "###XX=^"
TUNINGS = [{}, {"hook_length": 0}, {"hook_length": 22, "gravity": 110, "max_speed": 150, "dash_speed": 90}]


def layout_from(grid):
    """Its legend has only what it uses, so an edit may also change the table of kinds."""
    legend = DEFAULT_LEGEND | {symbol: meaning for symbol, meaning in SPECIAL.items() if (grid == symbol).any()}
    return layout_of(grid, legend, kinds=kinds_named_in(legend, TILES))


def paint(grid, chance, symbols=GROUND + "J~i<....."):
    row = chance.randrange(len(grid))
    column = chance.randrange(grid.shape[1])
    box = grid[row : row + chance.choice((1, 1, 3)), column : column + chance.choice((1, 4, 12))]
    box[~np.isin(box, ("1", "2"))] = chance.choice(symbols)
    return grid


def move(grid, chance, symbol, count):
    grid[grid == symbol] = "."
    above_ground = np.argwhere((grid[1:] == ".") & (grid[:-1] == "#")).tolist()
    for row, column in chance.sample(above_ground, count):
        grid[row + 1, column] = symbol
    return grid


def move_spawns(grid, chance):
    return move(grid, chance, "S", 2)


def move_items(grid, chance):
    return move(grid, chance, "+", 3)


def move_teleporter(grid, chance):
    return move(grid, chance, chance.choice("12"), chance.choice((0, 2, 2)))


def wall_off(grid, chance):
    column = grid[:, chance.randrange(grid.shape[1])]
    column[~np.isin(column, ("1", "2"))] = "X"
    return grid


def grow(grid, chance):
    return np.pad(grid, ((0, chance.randint(0, 2)), (0, chance.randint(0, 2))), constant_values=".")


def shrink(grid, chance):
    grid[np.isin(grid, ("1", "2"))] = "."
    return grid[: -chance.randint(1, 2), : -chance.randint(1, 2)].copy()


def scattered(chance, width, height, features):
    grid = np.full((height, width), ".")
    grid[0, : width // 2] = "#"
    for _ in range(features):
        paint(grid, chance, GROUND)
    return move_items(move_spawns(grid, chance), chance)


def as_bytes(learned):
    """A known risk, and the box that its slips widened, are kept also where this map has not asked for them."""
    findings = {name: array.tobytes() for name, array in learned.findings._asdict().items()}
    edges = learned.notes.edges.copy()
    edges["risk"] = 0
    return findings | {"tried": edges.tobytes(), "traces": learned.notes.traces.tobytes()}


@pytest.mark.parametrize("seed", range(4))
def test_a_relearned_graph_is_the_one_that_is_learned_from_nothing(seed, monkeypatch):
    monkeypatch.setattr(builder, "RETRIES", 2)
    if seed:  # as a very large map is learned, which is also quicker
        monkeypatch.setattr(sampling, "SMALL_MAP", 0)
        monkeypatch.setattr(sampling, "THOROUGH_UP_TO", 0)
        monkeypatch.setattr(sampling, "CROWD", 20)
    chance = random.Random(seed)
    tuning = TuningSpec(**TUNINGS[seed % len(TUNINGS)])
    grid = scattered(chance, 110, 16, features=20)
    edits = [move_spawns, move_items, move_teleporter, move_teleporter, wall_off, grow, shrink, *[paint] * 5]
    notes = learn(layout_from(grid), tuning).notes
    recalled = 0
    for edit in chance.sample(edits, len(edits) if seed else 4):
        grid = edit(grid, chance)
        relearned = learn(layout_from(grid), tuning, earlier=notes)
        afresh = as_bytes(learn(layout_from(grid), tuning))
        assert [name for name, found in as_bytes(relearned).items() if found != afresh[name]] == []
        notes = relearned.notes
        recalled += len(notes.edges) - relearned.played
    assert recalled > len(notes.edges)


def test_moving_spawns_and_items_plays_no_move_again():
    grid = np.full((6, 60), ".")
    grid[0] = "#"
    chance = random.Random(0)
    notes = learn(layout_from(move_items(move_spawns(grid, chance), chance)), TuningSpec()).notes
    moved = move_items(move_spawns(grid, chance), chance)
    assert learn(layout_from(moved), TuningSpec(), earlier=notes).played == 0


def test_a_new_ledge_on_a_large_map_leaves_the_moves_of_far_nodes_alone(monkeypatch):
    monkeypatch.setattr(sampling, "THOROUGH_UP_TO", 0)
    grid = np.full((16, 600), ".")
    grid[0] = "#"
    grid[3::4, ::6] = "#"
    grid[1, 1] = "S"
    notes = learn(layout_from(grid), TuningSpec()).notes
    grid[5, 3] = "#"
    relearned = learn(layout_from(grid), TuningSpec(), earlier=notes)
    assert 0 < relearned.played < 0.1 * len(relearned.notes.edges)


def test_ice_makes_a_change_at_the_far_end_of_its_ledge_count():
    grid = np.full((3, 90), ".")
    grid[0, :80] = "i"
    grid[1, 1] = "S"
    tuning = TuningSpec(hook_length=0, ground_friction=1, dash_speed=100, dash_exit_speed=100)
    notes = learn(layout_from(grid), tuning).notes
    grid[0, 80:] = "i"
    assert as_bytes(learn(layout_from(grid), tuning, earlier=notes)) == as_bytes(learn(layout_from(grid), tuning))
