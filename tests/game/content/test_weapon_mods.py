"""Mods with weapons that swing, home or leave things, and mods that were using the names of the game's own."""

from collections import Counter
from pathlib import Path

import pytest

from components.config import MatchConfig
from components.events import Hurt
from game.content import load_content
from game.env.weapon_list import listed_weapons
from game.headless.simulation import headless, simulate

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples" / "mods"
YARD = "legend: {m: mine}\ntiles: |\n  .S..m..S.\n  #########\n"
CLASSIC = ["blaster", "scatter", "grenade", "laser"]


@pytest.mark.parametrize(
    ("mod", "mode", "weapon"),
    [("hammer", "sledges", "sledge"), ("homing_rocket", "hornet_nest", "hornets"), ("mines", "minefield", "limpets")],
)
def test_bots_hurt_each_other_with_each_examples_weapon(godash, mod, mode, weapon):
    status, _ = godash("check", "--strict", "--quick", EXAMPLES / mod)
    assert status == 0
    content = load_content([EXAMPLES / mod])
    rules = content.rules("belfry", mode).with_mode(time_limit=45)
    hits = Counter()

    def count(snapshot):
        hits.update(e.weapon for e in snapshot.events if isinstance(e, Hurt) and e.by != e.player)

    simulate(headless(MatchConfig(rules, (content.seat("casual"),) * 6)), 1, [count])
    assert hits[weapon] > 0


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("weapons/it", "leaves: landmine", "is no thing or pickup; did you mean `land_mine`?"),
        ("weapons/it", "leaves: red_flag", "a flag cannot be left by a weapon"),
        ("weapons/it", "shot_sprite: misile", "did you mean `missile`?"),
        ("weapons/it", "behaviour: beam\nturn_rate: 90", "`turn_rate` has no effect here"),
        ("things/it", "components: {explodes: {}}", "`explodes` would never act"),
        ("things/it", "components: {health: {}, explodes: {weapon: mines}}", "did you mean `mine`?"),
        ("things/it", "components: {health: {}, explodes: {weapon: laser}}", "`laser` has no blast"),
    ],
)
def test_figures_that_cannot_work_are_told_with_the_cause(godash, mod, file, text, message):
    mod.write(f"{file}.yaml", text)
    status, printed = godash("check", "--strict", mod.folder)
    assert status == 1
    assert message in printed


def test_what_a_weapon_leaves_may_be_typed_loosely(mod):
    assert mod.read("weapons", "Leaves: ' Land_Mine.yaml '\r\n").leaves == "land_mine"


def test_a_mods_thing_with_the_name_of_an_optional_weapon_is_still_placed(godash, mod):
    mod.write("things/mine.yaml", "components: {health: {points: 77}}")
    mod.write("maps/pit.yaml", YARD)
    assert mod.content.rules("pit").thing_kind("mine").components.health.points == 77
    status, _ = godash("check", "--strict", "--quick", mod.folder)
    assert status == 0


def test_training_lists_an_optional_weapon_only_where_it_is_used(mod):
    mod.write("maps/pit.yaml", YARD)
    mod.write("modes/brawl.yaml", "extends: dm\nweapons: [hammer]")
    assert listed_weapons(mod.content.rules("grove")) == CLASSIC
    assert listed_weapons(mod.content.rules("pit", "brawl")) == [*CLASSIC, "hammer", "mine"]


def test_training_still_lists_a_mods_own_weapon_of_such_a_name(mod):
    mod.write("weapons/rocket.yaml", "damage: 5")
    assert listed_weapons(mod.content.rules("grove")) == [*CLASSIC, "rocket"]
