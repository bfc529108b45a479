"""What an earlier release stored must still open, and mean the same. Never edit a sample: add a new one."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from components.events import Announced, Did, Fired
from components.world.effects import effects_of
from components.world.zone import Zone
from game.client.shell.settings import load_settings, settings_path
from game.clone.bot_file import CLONE
from game.content import load_content
from game.content.manifest import manifest_of
from game.content.mods import choices_file, mods_folder
from game.drills.drill import load_drill
from game.editor import recovery
from game.match import arena_for
from game.net.identity import known_fingerprint
from game.predictor.files import read_weights
from game.replay.reader import Replay
from game.replay.records import Mark
from game.study.plan import read_plan
from systems.layout import read_layout
from tests.rigs.fuzzing import SAMPLES


@pytest.fixture
def content():
    for name in ("mod-1", "mine"):
        shutil.copytree(SAMPLES / "mod-1", mods_folder() / name)
    shutil.copy(SAMPLES / "mods-1.yaml", choices_file())
    return load_content()


def test_a_mod_and_the_choice_of_mods(content):
    rules = content.rules("yard", "frail")
    bot = content.bot("sniper")
    assert [folder.name for folder in content.library.folders[1:]] == ["mod-1"]
    assert (rules.tuning.gravity, rules.tuning.air_jumps, rules.mode.health, rules.mode.flags) == (30, 2, 50, True)
    assert (rules.weapons["popgun"].damage, rules.pickups["tonic"].health) == (7, 60)
    assert (bot.senses.reaction, bot.tactics.range, list(bot.tree.nodes)[-1]) == (0.3, 14, "find")
    assert content.theme(rules.map.theme).name == "Dusk"
    assert not content.problems


def test_a_studys_plan(content):
    plan = read_plan(SAMPLES / "plan-1.yaml", content)
    assert (plan.spec.matches, [seat.bot for seat in plan.bots]) == ((1, 2, 1, 2), ["regular", "sniper"])


def test_the_predictors_weights():
    assert read_weights(SAMPLES / "weights-1.json").output(np.ones(4))[0] > 0.95


def test_a_server_that_was_met_before(home):
    shutil.copytree(SAMPLES / "known_servers-1", home / "known_servers")
    assert known_fingerprint("localhost:47800") == "ab" * 32


def test_a_mod_with_a_tile_an_effect_a_decoration_rules_and_a_marked_zone():
    content = load_content([SAMPLES / "mod-2"])
    rules = content.rules("court", "crown")
    arena = arena_for(rules)
    assert rules.map.tile_kinds["springboard"].launch_y == 18
    assert (rules.effects["fury"].damage_dealt, rules.pickups["chilli"].seconds) == (2, 4)
    assert content.get("decorations", "green_lamp").colour == "#8cffd8"
    assert [rule.name for rule in arena.objective.book.rules] == ["guards", "crown", "reign", "dusk"]
    assert [box.x for box in arena.zones["throne"]] == [14.5]
    assert not content.problems


def test_a_replay_with_rules_zones_roles_effects_and_special_tiles_and_weapons():
    replay = Replay(SAMPLES / "replay-3.gdreplay")
    events = [event for snapshot in replay for event in snapshot.events]
    between_rounds = replay[205]
    monarch = between_rounds.players[2]
    assert (monarch.points, monarch.lives, monarch.role, monarch.counters) == (5, 2, "monarch", (2, 0))
    assert between_rounds.players[15].extra
    assert (between_rounds.round.winners, between_rounds.round.counters[""]) == ((2,), (0, 1))
    assert [zone.name for zone in between_rounds.things.of(Zone).values()] == ["throne"]
    assert effects_of(between_rounds.things, 0) == {"fury": 262}
    assert Announced("Ace is crowned", None) in events
    assert {event.weapon for event in events if isinstance(event, Fired)} == {"hammer", "mine", "rocket"}
    assert {event.feat for event in events if isinstance(event, Did)} >= {"pad", "splash", "teleport"}
    assert replay.marks[-1] == Mark(199, "round", 2, "")


def test_an_earlier_replays_points_are_what_its_mode_counted():
    last = Replay(SAMPLES / "replay-1.gdreplay")[-1].players[3]
    assert (last.kills, last.captures, last.points) == (1, 0, 0)


def test_a_packed_mod_and_what_it_needs():
    packed = SAMPLES / "packed-1.zip"
    content = load_content([packed, SAMPLES / "mod-1"])
    assert manifest_of(packed).credit == "Castle 1.10, by Ann"
    assert content.library.mods == (SAMPLES / "mod-1", packed)
    assert content.rules("keep").weapons["maul"].damage == 61
    assert not content.problems


def test_a_replay_that_carries_a_servers_looks():
    shown = Replay(SAMPLES / "replay-3-looks.gdreplay").shown_with(load_content())
    assert shown.theme("gloom").tiles == {"solid": "brick"}
    assert [source.name for source in shown.looks_laid_over] == ["gloom", "sconce", "brick", "flame", "maul", "clang"]


def test_a_mod_with_a_thing_a_drill_a_cup_and_a_character():
    content = load_content([SAMPLES / "mod-2", SAMPLES / "mod-3"])
    drill = load_drill(content, "barrels")
    barrel = drill.rules.things["barrel"].components
    heat, final = content.get("cups", "tin").played.values()
    assert manifest_of(SAMPLES / "mod-3").credit == "Fair 1.2, by Ann"
    assert drill.spec.medals.earned_by(30) == "silver"
    assert (barrel.health.points, barrel.proximity.fuse, barrel.drops.thing) == (15, 0.5, "chilli")
    assert (drill.rules.weapons["seeker"].turn_rate, drill.rules.weapons["seeker"].leaves) == (90, "barrel")
    assert (heat.opponents, heat.allies, heat.level) == (("jester", "rookie"), ("casual",), 1.5)
    assert (final.clone, final.most_deaths) == (True, 2)
    assert content.bot("jester").lines.start == ("Roll up, {other}!",)
    assert not content.problems


def test_settings_with_aim_and_a_crest(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1-with-aim.json", settings_path())
    settings, trouble = load_settings()
    assert (settings.sensitivity, settings.crosshair_size, settings.crest) == (1.5, 2, "crest_shell")
    assert not trouble


def test_a_clone_whose_checksum_shows_it_unedited():
    clone = SAMPLES / "clone-1-with-checksum.yaml"
    assert load_content().bot(clone).colour == "#5fd4ff"
    assert CLONE.recognises(clone)


def test_unsaved_work_with_zones_and_kinds_of_tile(tmp_path):
    work = recovery.read(Path(shutil.copy(SAMPLES / "unsaved-1-with-zones.json", tmp_path)))
    assert list(read_layout(work.map).zones) == ["throne"]
    assert work.map.tile_kinds["springboard"].launch_y == 18
