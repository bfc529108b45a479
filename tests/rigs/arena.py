"""A match drawn in a test, with fighters that are driven by hand."""

import math

import pytest
import yaml

from components.command import Command, aim_steps, counted
from components.config import MatchConfig, Rules, Seat
from components.specs.effect import EffectSpec
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.specs.movement import TuningSpec
from components.specs.pickup import PickupSpec
from components.specs.tile import TileSpec
from components.specs.weapon import WeaponSpec
from components.thing_spec import ThingSpec
from components.units import BODY_HALF, TICK, ticks
from components.world.body import Body
from components.world.respawn import Gone
from components.world.thing import Thing
from game.common.paths import DATA
from game.match import Match
from systems.effects import give_effect
from systems.layout import read_layout
from systems.players import part_of, player_entities

BUTTONS = ("jump", "dash", "hook", "fire")
GROUND = 1 + BODY_HALF  # the height of a fighter who stands on the bottom row
GRAVITY_A_TICK = 0.78  # tiles a second, with the default tuning
# A closed room, whose inside runs from 1 to 13 each way.
ROOM = "\n".join(["#" * 14, *["#............#"] * 11, "#..S.........#", "#" * 14])
# Symbols for the kinds of tile that the game ships.
TILE_LEGEND = {
    "J": "jump_pad",
    "1": "teleporter",
    "2": "teleporter",
    "I": "ice",
    "~": "water",
    "<": "conveyor_left",
    ">": "conveyor_right",
}


def field(*rows, floor="#" * 40, sky=20):
    """A drawing: open sky, then the rows, then a floor."""
    return "\n".join(["." * len(floor)] * sky + [*rows, floor])


def about(expected, within=0.02):
    """Places and speeds are rounded to 1/256 of a tile in every tick."""
    return pytest.approx(expected, abs=within)


def shipped(folder, spec):
    return {file.stem: spec(**yaml.safe_load(file.read_bytes())) for file in sorted((DATA / folder).glob("*.yaml"))}


WEAPONS = shipped("weapons", WeaponSpec)
PICKUPS = shipped("pickups", PickupSpec)
THINGS = shipped("things", ThingSpec)
TILES = shipped("tiles", TileSpec)
EFFECTS = shipped("effects", EffectSpec)
SHIPPED_MODES = sorted(file.stem for file in (DATA / "modes").glob("*.yaml"))


def rules_for(picture, tuning=None, arms=None, items=None, things=None, legend=None, effects=None, tiles=None, **mode):
    rows = "\n".join(row.strip() for row in picture.strip().splitlines())
    tile_kinds = TILES | {name: TileSpec(**figures) for name, figures in (tiles or {}).items()}
    return Rules(
        map=MapSpec(tiles=rows, legend=legend or {}, tile_kinds=tile_kinds),
        mode=ModeSpec(**{"countdown": 0, "spawn_protection": 0, **mode}),
        tuning=TuningSpec(**tuning or {}),
        weapons=WEAPONS | {name: WeaponSpec(**figures) for name, figures in (arms or {}).items()},
        pickups=PICKUPS | {name: PickupSpec(**figures) for name, figures in (items or {}).items()},
        things=THINGS | {name: ThingSpec(components=parts) for name, parts in (things or {}).items()},
        effects=EFFECTS | {name: EffectSpec(**figures) for name, figures in (effects or {}).items()},
    ).with_parts_of_mode()


class Puppet:
    def __init__(self, scene, player):
        self.scene = scene
        self.player = player
        self.command = Command()

    def __getattr__(self, name):
        snapshot = self.scene.match.snapshot
        if hasattr(snapshot.players[self.player], name):
            return getattr(snapshot.players[self.player], name)
        view = snapshot.fighters[self.player]
        return getattr(view if hasattr(view, name) else view.motion, name)

    @property
    def alive(self):
        return self.player in self.scene.match.snapshot.fighters

    @property
    def position(self):
        return self.x, self.y

    @property
    def velocity(self):
        return self.vx, self.vy

    @property
    def hook_tip(self):
        return self.hook_x, self.hook_y

    @property
    def obeyed(self):
        """The command as the match took it."""
        return self.scene.snapshot.fighters[self.player].command

    @property
    def entity(self):
        self.scene.match.select()
        return player_entities()[self.player]

    def part(self, kind):
        self.scene.match.select()
        return part_of(self.player, kind)

    def send(self, **fields):
        """Sets fields of the command as they are, even to values that no keyboard would."""
        self.command = self.command._replace(**fields)
        return self

    def hold(self, **keys):
        counts = {key: counted(getattr(self.command, key), keys[key]) for key in BUTTONS if key in keys}
        self.command = self.command._replace(**keys | counts)
        return self

    def tap(self, button):
        """Presses and lets go between two ticks."""
        return self.hold(**{button: True}).hold(**{button: False})

    def point(self, degrees):
        return self.hold(aim=aim_steps(math.radians(degrees)))

    def point_at(self, other):
        return self.hold(aim=aim_steps(math.atan2(other.y - self.y, other.x - self.x)))

    def stand(self, x, y):
        self.scene.match.place(self.player, x, y)
        return self

    def fling(self, vx, vy=0.0):
        """Gives it a speed at once."""
        return self._set_motion(vx=float(vx), vy=float(vy))

    def wedge(self, x, y):
        """Puts it somewhere even if its body overlaps a wall there."""
        return self._set_motion(x=x, y=y)

    def _set_motion(self, **fields):
        body = self.part(Body)
        body.motion = body.motion._replace(**fields)
        return self

    def put_under(self, effect, seconds=10):
        """With None, for the rest of its life."""
        tick = self.scene.match.select()
        give_effect(tick, self.entity, effect, until=seconds and tick.now + ticks(seconds))
        return self

    def fall_out(self):
        """Drops it out of the bottom of the map, where it dies in this tick."""
        self.stand(self.x, -3)
        self.scene.wait()


class DrawnMatch:
    """One fighter on each spawn, numbered from the left, unless `fighters` says how many there are."""

    rules_for = staticmethod(rules_for)

    def __init__(self, picture, fighters=None, seed=0, **settings):
        rules = self.rules_for(picture, **settings)
        spawns = sorted(read_layout(rules.map).spawns)
        teams = [""] * fighters if fighters else [spawn.team for spawn in spawns]
        self.match = Match(MatchConfig(rules, tuple(Seat(f"P{n}", team) for n, team in enumerate(teams))), seed)
        self.fighters = [Puppet(self, player) for player in range(len(teams))]
        self.fighter = self.fighters[0]
        self.events = []
        self.lag = {}
        if not fighters:
            for puppet, spawn in zip(self.fighters, spawns, strict=True):
                puppet.stand(spawn.x, spawn.y - 0.0625)
            self.wait(0.02)

    @property
    def snapshot(self):
        return self.match.snapshot

    @property
    def shots(self):
        return self.snapshot.projectiles

    def things(self, kind):
        """The number and row of each that is there."""
        things = self.snapshot.things
        return {n: row for n, row in things.of(Thing).items() if row.kind == kind and n not in things.of(Gone)}

    def flag(self, team):
        return next(flag for flag in self.snapshot.flags if flag.team == team)

    def join(self, name="Newcomer", **seat):
        puppet = Puppet(self, self.match.add_player(Seat(name, **seat)))
        self.fighters.append(puppet)
        return puppet

    def leave(self, puppet):
        self.match.remove_player(puppet.player)
        self.fighters.remove(puppet)

    def change_side(self, player, team):
        self.match.change_seat(player, Seat(self.snapshot.players[player].name, team))

    def change_rules(self, picture, **settings):
        self.match.apply(rules_for(picture, **settings))

    def wait(self, seconds=TICK):
        for _ in range(ticks(seconds)):
            self.events += self.match.step({puppet.player: puppet.command for puppet in self.fighters}, self.lag).events

    def until(self, done, seconds=10):
        """Returns the seconds that it took."""
        for tick in range(ticks(seconds)):
            if done():
                return tick * 0.02
            self.wait()
        raise AssertionError(f"it did not happen within {seconds} s")

    def seen(self, kind, **fields):
        return [e for e in self.events if isinstance(e, kind) and all(getattr(e, k) == v for k, v in fields.items())]

    def only(self, kind, **fields):
        """The event that matches, of which there must be just one."""
        events = self.seen(kind, **fields)
        assert len(events) == 1, events
        return events[0]
