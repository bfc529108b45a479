"""What the rest of a match makes of pads, teleporters, water and conveyors."""

from collections import defaultdict

import numpy as np
import pytest

from components.events import Hurt
from game.client.scene.interpolation import position
from game.env.effect_columns import EffectColumns
from game.env.surroundings import Surroundings
from game.env.view import COLUMNS, ROWS
from systems.ai.trails import add_path
from systems.arena import Arena
from systems.layout import read_layout
from systems.spawn_points.flaws import find_flaws
from tests.rigs.arena import GROUND, TILE_LEGEND, DrawnMatch, about, field, rules_for
from tests.rigs.bots import BotMatch, bot_spec


def layout_of(picture):
    return read_layout(rules_for(picture, legend=TILE_LEGEND).map)


def dropped_flag(floor, row=""):
    """Red's carrier dies above column 20."""
    scene = DrawnMatch(
        field(row, ".r.R" + "." * 30 + "B.b", floor=floor), legend=TILE_LEGEND, teams=True, goal="captures"
    )
    red, _ = scene.fighters
    red.stand(34.5, scene.flag("blue").y)
    scene.wait(0.1)
    red.stand(20.5, 6)
    scene.wait()
    scene.leave(red)
    return scene


def flag_heights(scene, seconds):
    heights = []
    for _ in range(seconds * 50):
        scene.wait()
        heights.append(scene.flag("blue").y)
    return heights


def test_a_dropped_flag_floats():
    scene = dropped_flag(floor="#" * 10 + "~" * 20 + "#" * 10 + "\n" + "#" * 10 + "~" * 20 + "#" * 10 + "\n" + "#" * 40)
    assert flag_heights(scene, seconds=6)[-1] == about(2.8, within=0.15)


def test_a_dropped_flag_rides_a_belt():
    scene = dropped_flag(floor="#" * 10 + "<" * 20 + "#" * 10)
    scene.wait(5)
    assert scene.flag("blue").x < 10


def test_a_dropped_flag_is_thrown_by_a_pad():
    scene = dropped_flag(floor="#" * 40, row="." * 20 + "J")
    assert max(flag_heights(scene, seconds=3)) > 20


def test_a_dropped_flag_falls_through_a_teleporter():
    scene = dropped_flag(floor="#" * 40, row="." * 10 + "1" + "." * 9 + "1")
    scene.until(lambda: scene.flag("blue").x < 20)
    assert scene.flag("blue").x == 10.5


@pytest.mark.parametrize("lag", [0, 4])
def test_a_shot_between_two_gates_misses_one_who_teleports(lag):
    slow = {"speed": 1, "gravity": 0, "lifetime": 5}
    scene = DrawnMatch(field(".S.1....S..........1"), legend=TILE_LEGEND, arms={"slow": slow}, weapons=("slow",))
    runner, shooter = scene.fighters
    scene.lag = {shooter.player: lag}
    scene.wait(0.5)
    shooter.point(0).tap("fire")
    runner.hold(move=1)
    scene.wait(0.5)
    assert len(scene.shots) == 1
    assert runner.x > 19
    assert not scene.seen(Hurt)


def test_a_short_teleport_is_drawn_at_once():
    scene = DrawnMatch(field(".S..1...1"), legend=TILE_LEGEND)
    scene.fighter.hold(move=1)
    while scene.fighter.x < 5:
        previous = scene.snapshot
        scene.wait()
    assert position(previous, scene.snapshot, 0, alpha=0.1) == (8.5, GROUND)


def test_a_bot_knows_where_an_enemy_who_vanishes_comes_out():
    picture = field(".S....S..1" + "." * 80 + "1....", floor="#" * 96)
    scene = BotMatch(picture, {0: bot_spec("regular", ["wait"])}, legend=TILE_LEGEND)
    scene.wait(1)
    scene.fighters[1].hold(move=1)
    scene.wait(1)
    assert scene.mind.memory.contacts[1].seen.motion.x == 90.5


def test_a_clones_trail_leaves_out_a_teleport():
    traffic = {}
    add_path(traffic, layout_of(field(".S.1..........1")), np.array([(2, 1.5), (2.5, 1.5), (14.5, 1.5), (15, 1.5)]))
    assert sum(traffic.values()).tolist() == [1, 0, 0, 0]


@pytest.mark.parametrize("beneath", "J1~")
def test_a_spawn_above_one_of_them_is_sound(beneath):
    rules = rules_for(
        field("...S......S.......1", f"...{beneath}" + ("" if beneath == "1" else "......1"), floor="###^" + "#" * 20),
        legend=TILE_LEGEND,
    )
    assert find_flaws(read_layout(rules.map), rules.tuning) == {}


def test_an_agent_can_tell_each_kind_from_the_others():
    arena = Arena(rules_for("S.#X=^J1I~<>1", legend=TILE_LEGEND))
    surroundings = Surroundings(arena, defaultdict(float), EffectColumns(arena.rules))
    row = surroundings.ground[ROWS, COLUMNS + 1 : COLUMNS + 12].tolist()
    assert row == [0, 1, 0.625, 0.25, -1, 0.375, 0.5, 0.875, 0.125, 0.6875, 0.8125]


def test_a_saved_change_to_a_tile_acts_in_the_running_match():
    picture = field("." * 20 + "S", floor=">" * 40)
    scene = DrawnMatch(picture, legend=TILE_LEGEND)
    scene.change_rules(picture, legend=TILE_LEGEND, tiles={"conveyor_right": {"blocks": True, "carry": 2}})
    scene.wait(1)
    assert scene.fighter.vx == about(2)


def top_speed_on(ground, effect):
    scene = DrawnMatch(field("S", floor="M" * 80), legend={"M": "ground"}, tiles={"ground": ground})
    if effect:
        scene.fighter.put_under(effect)
    scene.fighter.hold(move=1)
    scene.wait(1)
    return scene.fighter.vx


@pytest.mark.parametrize(("effect", "speed"), [(None, 6), ("slow", 6 * 0.55), ("speed", 6 * 1.5), ("shield", 6)])
def test_an_effect_is_a_factor_on_a_tiles_own_figure(effect, speed):
    mud = {"blocks": True, "tuning": {"run_speed": 6}}
    assert top_speed_on(mud, effect) == about(speed)


def test_a_tiles_figure_stays_in_its_range_under_an_effect():
    fast_lane = {"blocks": True, "tuning": {"run_speed": 45, "run_acceleration": 900}}
    assert top_speed_on(fast_lane, "speed") == about(50)
