import json

import pytest

from components.layout import ThingSpot
from components.specs.map import MAX_MAP_DECORATIONS
from game.content.untrusted import read_rules
from systems.layout import read_layout
from tools.reference import DOCS

YARD = "tiles: |\n  .S..L..S.\n  #########\n"


@pytest.mark.parametrize("meaning", ["torch", "Torch", "decoration torch", "Decoration  TORCH"])
def test_a_legend_places_a_decoration_in_open_air(mod, meaning):
    layout = read_layout(mod.read("maps", f"legend: {{L: {meaning}}}\n{YARD}"))
    assert layout.decorations == (ThingSpot(4.5, 1.5, "torch"),)
    assert layout.things == ()
    assert layout.terrain.kind_at(4.5, 1.5).name == "air"


@pytest.mark.parametrize("meaning", ["lanturn", "decoration lanturn"])
def test_a_misspelt_decoration_is_refused_with_the_nearest_name(mod, meaning):
    (problem,) = mod.problems("maps", f"legend: {{L: {meaning}}}\n{YARD}")
    assert "did you mean `lantern`?" in problem


def test_a_mods_own_thing_keeps_a_name_that_a_decoration_has(mod):
    mod.write("things/barrel.yaml", "components: {health: {}}")
    layout = read_layout(mod.read("maps", f"legend: {{L: barrel}}\n{YARD}"))
    assert layout.things == (ThingSpot(4.5, 1.5, "barrel"),)


def test_a_decoration_needs_its_picture(mod):
    (problem,) = mod.problems("decorations", "sprite: lanturn")
    assert "did you mean `lantern`?" in problem


def test_too_many_decorations_are_refused(mod):
    rows = f"  {'L' * 500}\n" * (MAX_MAP_DECORATIONS // 500 + 1)
    (problem,) = mod.problems("maps", f"legend: {{L: torch}}\ntiles: |\n{rows}  S\n  #\n")
    assert "over 2,000 decorations" in problem


def test_rules_from_elsewhere_may_name_a_decoration_that_is_not_installed(mod):
    mod.write("decorations/totem.yaml", "sprite: idol")
    rules = mod.content.rules(mod.read("maps", f"legend: {{L: totem}}\n{YARD}"))
    _, layout = read_rules(rules.model_dump_json().encode())
    assert layout.decorations == (ThingSpot(4.5, 1.5, "totem"),)


def test_decorations_change_nothing_in_play(godash, mod):
    dungeon = DOCS / "examples/mods/dungeon"
    mod.write("maps/bare.yaml", "extends: keep\nlegend: {L: air, t: air, f: air, w: air, o: air}")
    match = ("--mod", dungeon, "--mod", mod.folder, "--bots", "regular,regular", "--seconds", 15, "--seed", 1, "--json")
    decorated, bare = (json.loads(godash("sim", "--map", name, *match)[1])["players"] for name in ("keep", "bare"))
    assert decorated == bare
    assert sum(player["hits"] for player in decorated) > 0
    assert godash("check", dungeon, "--strict") == (0, "")
