"""What an earlier release stored must still open, and mean the same. Never edit a sample: add a new one."""

import shutil

import numpy as np
import pytest

from game.content import load_content
from game.content.mods import choices_file, mods_folder
from game.net.identity import known_fingerprint
from game.predictor.files import read_weights
from game.study.plan import read_plan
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
