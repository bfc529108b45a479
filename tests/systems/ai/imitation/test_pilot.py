"""The network proposes, and the planner disposes."""

from collections import Counter
from functools import cache
from itertools import groupby, pairwise
from math import dist

import numpy as np
import pytest

from components.command import AIM_STEPS
from components.events import Did, Died, Fired, Hurt
from components.specs.map import MapSpec
from game.common.graphs import graph_for
from game.common.weights import read_weights
from game.headless.trips import Traveller
from systems.ai.imitation.pits import Pits
from systems.ai.imitation.styles import own_style
from systems.layout import read_layout
from tests.rigs.bots import BotMatch, bot_spec, hall
from tests.rigs.generated_maps import generated_map

ROOM = """
    ##############################################################################
    ..............................................................................
    ..............................................................................
    ..........+.................................................a.................
    .......######..........####..........####...............######......####......
    ..............................................................................
    ..............................................................................
    ..............................................................................
    ..a.............####..........####............####...............####......+..
    ######..................................................................######
    ..............................................................................
    ..........#...........##...........S......#..........##.........#.............
    ##############################################################################
"""
SPIKED = ROOM.replace(
    "..........#...........##...........S......#..........##", "...^^^^^^^#...^^^^^^^^##...........S......#^^^^^^^^^^##"
)


def roam(spec, picture=ROOM, seconds=30, **settings):
    """Alone. Gives the scene, and for each tick the command and whether the network drove."""
    scene = BotMatch(picture, {0: spec}, **settings)
    ticks = scene.sample(seconds, lambda: (scene.bot.hands.last_command, scene.mind.nav.is_imitating))
    commands, driven = zip(*ticks, strict=True)
    return scene, commands, np.mean(driven)


def style(**changes):
    scene, commands, _ = roam(bot_spec("veteran", do="wander", **changes), seconds=60)
    turns = abs((np.diff([command.aim for command in commands[::2]]) + AIM_STEPS // 2) % AIM_STEPS - AIM_STEPS // 2)
    figures = Counter(event.feat for event in scene.seen(Did))
    return dict(figures) | {
        "throws": sum(after.hook & ~before.hook & 1 for before, after in pairwise(commands)),
        "key_changes": sum(after.move != before.move for before, after in pairwise(commands)),
        "no_key": np.mean([command.move == 0 for command in commands]),
        "fast_turn": np.percentile(turns, 90),
        "still_mouse": np.mean(turns == 0),
    }


usual_style = cache(style)


def test_the_network_drives_a_bot_with_a_persons_hands():
    *_, share_driven = roam(bot_spec("veteran"), seconds=10)
    assert share_driven > 0.7


@pytest.mark.parametrize(
    ("name", "changes", "tuning"),
    [
        ("runner", {}, {}),
        ("classic", {}, {}),
        ("veteran", {"moves": {"learned": False}}, {}),
        ("veteran", {}, {"gravity": 15}),
    ],
)
def test_the_planner_drives_a_machine_and_under_a_far_tuning(name, changes, tuning):
    _, commands, share_driven = roam(bot_spec(name, **changes), seconds=5, tuning=tuning)
    assert share_driven == 0
    assert np.mean([command.move != 0 for command in commands]) > 0.5


@pytest.mark.parametrize("tier", ["casual", "veteran"])
def test_deadly_proposals_are_not_taken(tier):
    scene, _, share_driven = roam(bot_spec(tier), SPIKED)
    assert share_driven > 0.5
    assert not scene.seen(Died)


def chasm(roof):
    rows = [roof * 60] * 2 + ["." * 60] * 7 + [".S" + "." * 58] + ["X" * 8 + "." * 44 + "X" * 8] * 8
    return Pits(read_layout(MapSpec(tiles="\n".join(rows))).terrain)


@pytest.mark.parametrize(("roof", "is_hard"), [("#", False), ("X", True)])
def test_a_leg_over_a_pit_is_hard_only_with_little_to_hook(roof, is_hard):
    assert chasm(roof).make_hard((7.5, 8.5), (52.5, 8.5)) is is_hard


@pytest.mark.parametrize("kind", ["hook_only", "dash_only"])
def test_it_crosses_a_chasm_where_only_an_exact_move_will_do(content, kind):
    trips = []
    for seed in range(601, 609):
        rules = content.rules(generated_map(kind, seed))
        layout = read_layout(rules.map)
        start = min(spawn.position for spawn in layout.spawns)
        with Traveller(rules, graph_for(rules, cache=False), content.bot("regular")) as traveller:
            trips += [traveller.travel(start, max(layout.item_positions), attempt) for attempt in range(2)]
    assert sum(trip.arrived for trip in trips) >= len(trips) - 1


@pytest.mark.parametrize("seed", range(6))
def test_it_sets_off_at_once_after_a_long_wait(seed):
    scene = BotMatch(ROOM, {0: bot_spec("veteran", do="wait", hands={"pauses": 0})}, seed=seed)
    scene.wait(3)
    start = scene.fighter.position
    scene.mind.nav.go_to(scene.mind.me.motion, 3.5, 4.5)
    assert scene.until(lambda: dist(scene.fighter.position, start) > 2) < 0.6


def test_a_forbidden_move_is_never_made():
    figures = style(moves={"forbid": ["hook", "dash", "air_jump"]})
    assert not figures["throws"]
    assert not figures.keys() & {"dash", "air_jump"}


@pytest.mark.parametrize("kind", ["jump", "air_jump"])
def test_nor_is_a_forbidden_jump_when_it_is_jostled_and_clumsy(kind):
    spec = bot_spec("veteran", moves={"forbid": [kind]}, hands={"fluffs": 0.5})
    scene = BotMatch(ROOM.replace("..S..", ".S.S."), dict.fromkeys(range(4), spec), fighters=4)
    scene.wait(60)
    assert not scene.seen(Did, feat=kind)


def test_a_shot_to_take_ends_a_pause():
    spec = bot_spec("veteran", hands={"pauses": 60, "pause_time": 1.5})
    scene = BotMatch(ROOM.replace("..S..", ".S.S."), {0: spec, 1: bot_spec("veteran")}, fighters=2)
    bot = scene.bot
    is_held = scene.sample(40, lambda: scene.fighter.alive and bot.gunnery.fire and not bot.hands.last_command.move)
    assert max(len(list(run)) for held, run in groupby(is_held) if held) < 30


@pytest.mark.parametrize(
    ("changes", "figure", "rises"),
    [
        ({"moves": {"hook": 1.5}}, "throws", False),
        ({"moves": {"hook": -0.8}}, "throws", True),
        ({"moves": {"air_jump": 2}}, "air_jump", False),
        ({"moves": {"dash": -0.5}}, "dash", True),
        ({"moves": {"steadiness": 0.3}}, "key_changes", False),
        ({"moves": {"coasting": 3}}, "no_key", False),
        ({"hands": {"key_time": 0.5}}, "key_changes", False),
        ({"hands": {"pauses": 60, "pause_time": 1}}, "no_key", True),
        ({"hands": {"flick_time": 0.4}}, "fast_turn", False),
        ({"hands": {"rest": 0.9}}, "still_mouse", True),
    ],
    ids=str,
)
def test_a_figure_bends_the_network_the_way_that_its_name_says(changes, figure, rises):
    changed = style(**changes).get(figure, 0)
    usual = usual_style().get(figure, 0)
    more, less = (changed, usual) if rises else (usual, changed)
    assert more > 1.15 * less


def test_each_seed_draws_a_style_unless_variation_is_off():
    weights = read_weights()
    varied = bot_spec("veteran", variation=1)
    assert len({own_style(varied, weights, seed).tobytes() for seed in range(20)}) > 12
    assert not own_style(bot_spec("veteran"), weights, 1).any()


@pytest.mark.parametrize("liking", [0, 1])
def test_it_jumps_by_its_own_blast_only_if_it_likes_to(liking):
    spec = bot_spec("veteran", tactics={"blast_jumps": liking, "weapons": {"grenade": 50}})
    scene = BotMatch(ROOM.replace("..S..", ".gSg."), {0: spec})
    scene.wait(40)
    assert bool(scene.seen(Hurt, player=0, by=0)) == bool(liking)


def test_a_beginner_fires_wildly_at_an_enemy_beside_it():
    scene = BotMatch(hall("....S....S...."), {0: bot_spec("casual")}, fighters=2, health=1000)
    scene.wait(10)
    assert len(scene.seen(Fired, player=0)) > 15
