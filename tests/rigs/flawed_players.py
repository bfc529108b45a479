"""Players of several kinds, into any of which a flaw can be planted."""

import math
import re
from collections import deque
from random import Random

import numpy as np

from components.command import Command, aim_steps, counted
from components.config import MatchConfig, Seat
from components.specs.moves import MovesSpec
from components.units import TICK, ticks
from game.coaching.review import MatchReview
from game.common.graphs import graph_for
from game.common.weights import read_weights
from game.match import Match
from systems.ai.bot import Bot
from systems.ai.navigation.navigator import Navigator
from systems.sight import SCREEN, are_friends, in_view
from systems.workload import Workload

COACHED = 0
FLAWS = ("behind", "hook", "spikes")  # each is the topic of the remark that should come first
SPIKE_PITS = 4


def enemy_in_sight(snapshot, arena):
    me = snapshot.fighters[COACHED]
    x, y = me.motion.position
    enemies = [
        other
        for other in snapshot.fighters.values()
        if other is not me
        and not are_friends(me.team, other.team)
        and in_view(SCREEN, other.motion.x - x, other.motion.y - y)
        and arena.physics.clear_line(x, y, *other.motion.position)
    ]
    return min(enemies, key=lambda other: math.dist(other.motion.position, (x, y)), default=None)


def angle_to(me, x, y, gun):
    """Allowing for the shot's drop."""
    flight = flight_time(me, x, y, gun)
    return math.atan2(y + gun.gravity * flight**2 / 2 - me.motion.y, x - me.motion.x)


def flight_time(me, x, y, gun):
    return 0 if gun.behaviour == "beam" else math.dist(me.motion.position, (x, y)) / gun.speed


class Traveller:
    """A script that takes the planner's way from pickup to pickup, and leads its shots with a shaky hand."""

    def __init__(self, arena, seed, hooks):
        self._arena = arena
        self._chance = Random(seed)
        moves = MovesSpec(forbid=() if hooks else ("hook",), learned=False)
        self._navigator = Navigator(graph_for(arena.rules), moves, seed)
        self._shake = math.radians(self._chance.uniform(2, 7))
        self._command = Command()
        self._life = -1

    def act(self, snapshot):
        me = snapshot.fighters.get(COACHED)
        last = self._command
        if me is None:
            return last
        if me.life != self._life:
            self._life = me.life
            self._navigator.reset()
        if not self._navigator.goal:
            self._navigator.go_to(me.motion, *self._chance.choice(self._arena.layout.item_positions))
        keys = self._navigator.steer(me.motion)
        enemy = enemy_in_sight(snapshot, self._arena)
        is_throwing = keys.aim_at is not None and keys.aim_in <= 0 and not last.hook & 1
        aim = last.aim
        if is_throwing:
            aim = aim_steps(math.atan2(keys.aim_at[1] - me.motion.y, keys.aim_at[0] - me.motion.x))
        elif enemy:
            aim = aim_steps(self._lead(me, enemy.motion) + self._chance.gauss(0, self._shake))
        self._command = Command(
            move=keys.move,
            up=keys.up,
            down=keys.down,
            jump=counted(last.jump, keys.jump),
            dash=counted(last.dash, keys.dash),
            hook=counted(last.hook, keys.hook),
            fire=counted(last.fire, enemy is not None and not is_throwing),
            aim=aim,
        )
        return self._command

    def _lead(self, me, enemy):
        gun = self._arena.rules.weapons[me.weapon]
        flight = flight_time(me, enemy.x, enemy.y, gun)
        return angle_to(me, enemy.x + enemy.vx * flight, enemy.y + enemy.vy * flight, gun)


def bot_player(spec, arena, seed, hooks):
    """A bot in a person's seat."""
    if not hooks:
        moves = spec.moves.model_copy(update={"forbid": ("hook",)})
        spec = spec.model_copy(update={"moves": moves, "tactics": spec.tactics.model_copy(update={"hook_enemies": 0})})
    return Bot(spec, COACHED, arena, graph_for(arena.rules), read_weights(), seed, Workload())


class ShootsBehind:
    """Aims at where its enemy was a moment ago, except to throw the hook."""

    def __init__(self, player, arena, seed):
        self._player = player
        self._arena = arena
        self._past = deque(maxlen=ticks(Random(seed).uniform(0.08, 0.25)) + 1)
        self._hook = 0

    def act(self, snapshot):
        command = self._player.act(snapshot)
        self._past.append(snapshot)
        is_throwing = command.hook != self._hook and command.hook & 1
        self._hook = command.hook
        me = snapshot.fighters.get(COACHED)
        enemy = me and enemy_in_sight(snapshot, self._arena)
        then = enemy and self._past[0].fighters.get(enemy.player)
        if is_throwing or not then or not me.weapon:
            return command
        gun = self._arena.rules.weapons[me.weapon]
        return command._replace(aim=aim_steps(angle_to(me, *then.motion.position, gun)))


def open_spikes(terrain):
    """Those that can be walked into."""
    deadly = np.isin(terrain.tiles, [code for code, kind in enumerate(terrain.kinds) if kind.kills])
    open_above = np.roll(~deadly & ~terrain.blocks, -1, axis=0)
    amid_others = np.roll(deadly, 1, axis=1) & np.roll(deadly, -1, axis=1)  # or it could stand on the rim
    return [(x + 0.5, y + 0.5) for y, x in np.argwhere(deadly & open_above & amid_others).tolist()]


class DiesOnSpikes:
    """Plays as usual for a while in each life, then makes for the nearest spikes and walks in."""

    def __init__(self, player, arena, seed):
        self._player = player
        self._chance = Random(seed)
        self._navigator = Navigator(graph_for(arena.rules), MovesSpec(learned=False), seed)
        self._spikes = open_spikes(arena.layout.terrain)
        self._strays_at = self._next_lapse(0)
        self._deaths = 0
        self._command = Command()

    def act(self, snapshot):
        usual = self._player.act(snapshot)
        me = snapshot.fighters.get(COACHED)
        if snapshot.players[COACHED].deaths != self._deaths and snapshot.tick >= self._strays_at:
            self._strays_at = self._next_lapse(snapshot.tick)
        self._deaths = snapshot.players[COACHED].deaths
        held = {button: getattr(usual, button) & 1 for button in ("jump", "dash", "hook")}
        if me and snapshot.tick >= self._strays_at:
            usual, held = self._stray(me.motion, usual)
        else:
            self._navigator.reset()
        counts = {button: counted(getattr(self._command, button), bool(is_held)) for button, is_held in held.items()}
        self._command = usual._replace(**counts)
        return self._command

    def _next_lapse(self, now):
        return now + ticks(self._chance.uniform(5, 20))

    def _stray(self, motion, usual):
        x, y = min(self._spikes, key=lambda spike: math.dist(spike, motion.position))
        if abs(x - motion.x) < 4 and 0 <= motion.y - y < 5:
            move = 0 if abs(x - motion.x - motion.vx * 4 * TICK) < 0.3 else int(math.copysign(1, x - motion.x))
            return usual._replace(move=move, up=False, down=True), dict.fromkeys(("jump", "dash", "hook"), False)
        self._navigator.go_to(motion, x, y + 2.5)
        keys = self._navigator.steer(motion)
        command = usual._replace(move=keys.move, up=keys.up, down=keys.down)
        if keys.aim_at and keys.aim_in <= 0 and not self._command.hook & 1:
            aim_x, aim_y = keys.aim_at
            command = command._replace(aim=aim_steps(math.atan2(aim_y - motion.y, aim_x - motion.x)))
        return command, {"jump": keys.jump, "dash": keys.dash, "hook": keys.hook}


def flawed_player(content, kind, flaw, arena, seed):
    """`kind` is "script" or a bot's name. `flaw` may be None."""
    hooks = flaw != "hook"
    player = Traveller(arena, seed, hooks) if kind == "script" else bot_player(content.bot(kind), arena, seed, hooks)
    wrapper = {"behind": ShootsBehind, "spikes": DiesOnSpikes}.get(flaw)
    return wrapper(player, arena, seed) if wrapper else player


def with_spikes(map):
    """If it has none, a few stretches of its floor become spikes."""
    if "^" in map.tiles:
        return map
    rows = map.tiles.splitlines()
    floors = [
        (row, found.start() + 2)
        for row in range(2, len(rows) - 1)
        for found in re.finditer("[#X]{7}", rows[row])
        if all(rows[above][found.start() : found.end()] == "." * 7 for above in (row - 1, row - 2))
        and set(rows[row + 1][found.start() : found.end()]) <= set("#X")
    ]
    for row, column in Random(0).sample(floors, min(SPIKE_PITS, len(floors))):
        rows[row] = rows[row][:column] + "^^^" + rows[row][column + 3 :]
    return map.model_copy(update={"tiles": "\n".join(rows) + "\n"})


def reviewed_match(content, rules, opponents, kind, flaw, seed, seconds):
    """The review, and the last snapshot."""
    rules = rules.with_mode(countdown=0, time_limit=seconds, score_limit=0, sudden_death=False)
    with Match(MatchConfig(rules, (Seat("You"), *map(content.seat, opponents))), seed) as match:
        player = flawed_player(content, kind, flaw, match.arena, seed)
        review = MatchReview(COACHED, rules)
        while match.snapshot.phase != "over":
            review.watch(match.step({COACHED: player.act(match.snapshot)}))
        return review, match.snapshot
