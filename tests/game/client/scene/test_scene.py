import gc
import itertools
import math
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from components import events
from components.body import HOOK_ON_FIGHTER, HOOK_ON_WALL, Motion
from components.command import Command
from components.scoreboard import PlayerView
from components.snapshot import FighterView, ProjectileView, Snapshot
from components.specs.map import MapSpec
from components.specs.weapon import WeaponSpec
from components.things import NO_THINGS
from components.world.flag import Carried, Flag
from components.world.respawn import Gone
from components.world.thing import Thing
from game.client.scene import Scene, position
from game.client.scene.colours import GOLD
from game.content import load_content

MAP = MapSpec(tiles="\n".join(["." * 24] * 10 + ["R.r..+.......S.....b...B", "#" * 24]))
X = 12.0
Y = 5.0
EVENTS = [
    events.Spawned(0, X, Y),
    events.Fired(0, "blaster", X, Y, 0),
    events.Beamed(0, "laser", ((X, Y), (X + 5, Y))),
    events.Struck("blaster", X + 3, Y, -1, 0),
    events.Blasted(0, "grenade", X, Y),
    events.Hurt(0, 1, "blaster", 10, X, Y, 1, 0),
    events.Died(0, 1, "blaster", X, Y, 50),
    events.PickedUp(0, 0, "health", X, Y),
    events.ThingReturned(0, X, Y),
    events.ThingHurt(16, 0, 10, X, Y, 1, 0),
    events.ThingBroke(16, "crate", X, Y),
    *(events.FlagChanged("red", news, 0, X, Y) for news in get_args(events.FlagNews)),
    *(events.Did(0, feat, X, Y) for feat in get_args(events.Feat) if feat not in ("hook_throw", "dry_fire")),
]


def snapshot(team="", weapon="blaster", life=1, motion=None, **changes):
    body = Motion(x=X, y=Y, on_ground=1, dashes=1, air_jumps=1)._replace(**(motion or {}))
    fighter = FighterView(0, team, life, body, Command(), 100, 0, weapon, {}, False)
    players = {0: PlayerView(0, "A", team, "#3fd6c6")}
    return Snapshot(1, "playing", 0, players, {0: fighter}, (), NO_THINGS, {}, (), ())._replace(**changes)


def thing(*rows):
    return NO_THINGS.changed({type(row).__name__: {16: row} for row in rows})


class Stage:
    def __init__(self, screenshots, rules=None):
        self.screenshots = screenshots
        self.rules = rules or screenshots.content.rules(MAP, "ctf")
        self.scene = screenshots.keep(Scene(screenshots.window, screenshots.content, self.rules, "low"))
        screenshots.look_at(X, Y, 3)

    def show(self, now, dt=1.0, before=None, alpha=1.0, **options):
        return self.screenshots.picture(
            lambda: self.scene.draw(before or now, now, alpha, dt, self.screenshots.camera, **options)
        )

    def shape(self, now, **options):
        """Where the picture differs from the empty stage."""
        return (self.show(now, **options) != self.show(snapshot(fighters={}), 0)).any(axis=2)

    def middle(self, mask):
        ys, xs = np.nonzero(mask)
        return self.screenshots.camera.to_world(xs.mean(), ys.mean())


@pytest.fixture
def stage(screenshots):
    return Stage(screenshots)


def test_a_fighter_is_drawn_between_two_ticks(stage):
    before = snapshot(motion={"x": X - 2, "vx": 100})
    now = snapshot()
    assert position(before, now, 0, 0.25) == (X - 1.5, Y)
    early_x, _ = stage.middle(stage.shape(now, before=before, alpha=0.25))
    late_x, _ = stage.middle(stage.shape(now, before=before, alpha=1))
    assert late_x - early_x == pytest.approx(1.5, abs=0.05)


def test_a_respawn_is_not_a_slide():
    assert position(snapshot(motion={"x": X - 2}), snapshot(life=2), 0, 0.25) == (X, Y)
    assert position(snapshot(), snapshot(fighters={}), 0, 0.25) is None


def test_the_viewers_gun_follows_the_pointer_before_the_next_tick(stage):
    up = stage.shape(snapshot(), viewer=0, aim=math.pi / 2)
    down = stage.shape(snapshot(), viewer=0, aim=-math.pi / 2)
    _, raised_gun = stage.middle(up & ~down)
    _, lowered_gun = stage.middle(down & ~up)
    assert raised_gun > Y + 0.7
    assert lowered_gun < Y - 0.6


def test_idle_run_rise_and_fall_are_different_poses(stage):
    motions = ({}, {"vx": 15}, {"vy": 15, "on_ground": 0}, {"vy": -15, "on_ground": 0})
    shapes = [stage.shape(snapshot(motion=motion)) for motion in motions]
    for one, other in itertools.combinations(shapes, 2):
        assert (one ^ other).sum() > 0.1 * other.sum()


def test_the_scarf_shows_whether_the_dash_is_ready(stage):
    def gold(**motion):
        picture = stage.show(snapshot(weapon="laser", motion=motion))
        return (np.abs(picture - np.array(GOLD) * 255) < 12).all(axis=2).sum()

    assert gold() > 100
    assert gold(dashes=0) == 0
    assert gold(dash_cooldown=9) == 0


def test_teams_differ_in_greyscale_and_in_shape(stage):
    def brightness(team):
        skin = stage.screenshots.around(stage.show(snapshot(team)), X - 0.3, Y + 0.3, 0.08)
        return np.median(skin @ (0.299, 0.587, 0.114))

    assert brightness("blue") - brightness("red") > 60
    assert (stage.shape(snapshot("red")) ^ stage.shape(snapshot("blue"))).sum() > 200


def test_the_rope_reaches_its_wall_and_stays_on_its_victim(stage):
    hooked = stage.shape(snapshot(motion={"hook": HOOK_ON_WALL, "hook_x": X + 6, "hook_y": Y}))
    assert stage.screenshots.around(hooked, X + 4, Y).all()
    now = snapshot(motion={"hook": HOOK_ON_FIGHTER, "hook_target": 1, "hook_x": X + 6, "hook_y": Y})
    now.fighters[1] = snapshot(motion={"x": X - 6}).fighters[0]._replace(player=1)
    held = stage.shape(now)
    assert stage.screenshots.around(held, X - 3.5, Y).all()
    assert not stage.screenshots.around(held, X + 4, Y).any()


def test_every_event_shows_and_a_reset_clears_it(stage):
    still = snapshot(motion={"vx": 3})
    for event in EVENTS:
        stage.scene.reset()
        stage.scene.take(still._replace(events=(event,)))
        marked = stage.show(still, 0.04)
        stage.scene.reset()
        assert (marked != stage.show(still, 0)).any(axis=2).sum() > 150, event
    stage.scene.take(snapshot(events=tuple(EVENTS)))
    stage.scene.reset()
    assert not stage.shape(snapshot(fighters={}), dt=0.04).any()


def test_effects_freeze_with_time_and_then_fade_away(stage):
    empty = snapshot(fighters={})
    clean = stage.show(empty)
    stage.scene.take(empty._replace(events=tuple(EVENTS)))
    assert (stage.show(empty, 0.1) == stage.show(empty, 0)).all()
    assert (stage.screenshots.around(stage.show(empty, 2), X, Y, 3) == stage.screenshots.around(clean, X, Y, 3)).all()


@pytest.mark.parametrize("shake", [0, 1])
def test_shake_can_be_zero(stage, shake):
    stage.screenshots.camera.shake = shake
    empty = snapshot(fighters={})
    floor = stage.screenshots.around(stage.show(empty), X - 3, 1.5, 0.6)
    stage.scene.take(empty._replace(events=(events.Blasted(0, "grenade", X + 6, Y + 3),)))
    assert (stage.screenshots.around(stage.show(empty, 0.02), X - 3, 1.5, 0.6) != floor).any() == shake


def test_strangers_and_unknown_weapons_are_drawn_plainly(stage):
    """As online, where a snapshot leaves out those who are far away or have left."""
    odd = snapshot(
        weapon="unheard_of",
        motion={"hook": HOOK_ON_FIGHTER, "hook_target": 9, "hook_x": X + 5, "hook_y": Y},
        players={},
        projectiles=(ProjectileView(1, 9, "unheard_of", X - 4, Y, 50, 0),),
        things=thing(Thing.Row("red_flag", X + 3, Y), Flag.Row("red", 0), Carried.Row(9)),
        events=(events.Hurt(9, 8, "unheard_of", 5, X, Y, 1, 0), events.Did(9, "dash", X, Y)),
    )
    stage.scene.take(odd)
    drawn = stage.shape(odd)
    assert all(stage.screenshots.around(drawn, *place).all() for place in ((X, Y), (X - 4, Y), (X + 3, Y + 1.5)))


def test_a_missing_sprite_falls_back_on_the_blaster(stage):
    stage.scene.apply(
        stage.screenshots.content, stage.rules.model_copy(update={"weapons": {"new": WeaponSpec(sprite="no")}})
    )
    assert stage.screenshots.around(stage.shape(snapshot(weapon="new")), X + 1.3, Y + 0.05).all()


@pytest.mark.parametrize("size", [(7, 4), (1000, 570)])
def test_a_mod_replaces_a_sprite_by_name_at_any_resolution(stage, tmp_path, size):
    (tmp_path / "mod" / "sprites").mkdir(parents=True)
    Image.new("RGBA", size, "#00ff00").save(tmp_path / "mod" / "sprites" / "blaster.png")
    stage.scene.apply(load_content([tmp_path / "mod"]), stage.rules)
    red, green, blue = stage.screenshots.around(stage.show(snapshot()), X + 1.3, Y + 0.1)[0, 0]
    assert green > 230
    assert red < 25
    assert blue < 25


def test_a_taken_pickup_fades(stage):
    def redness(*rows):
        health = thing(Thing.Row("health", 5.5, 1.5), *rows)
        red, green, _ = stage.screenshots.around(stage.show(snapshot(things=health)), 5.5, 1.6)[0, 0]
        return red - green

    stage.screenshots.look_at(5.5, 1.5, 3)
    assert redness() > 100
    assert redness(Gone.Row()) < 100


def test_a_closed_scene_leaves_nothing_on_the_card(screenshots):
    def held():
        stats = screenshots.window.ctx.stats
        return [made - freed for made, freed in (stats.buffer, stats.texture, stats.vertex_array, stats.program)]

    def use_a_scene():
        scene = Scene(screenshots.window, screenshots.content, screenshots.content.rules(MAP, "ctf"))
        scene.apply(screenshots.content, screenshots.content.rules("drift", "dm"))
        scene.draw(snapshot(), snapshot(), 1, 0, screenshots.camera)
        scene.close()

    use_a_scene()  # its shaders stay for the window's later scenes
    gc.collect()
    screenshots.window.ctx.gc()
    before = held()
    use_a_scene()
    assert held() == before
