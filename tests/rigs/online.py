"""What players on a simulated network get: corrections, hits and bytes."""

import math
from contextlib import closing
from typing import NamedTuple

from components.body import Motion
from components.command import Command, aim_steps, counted
from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello
from tests.rigs.network import Line, SimulatedSession
from tools.bench.roamer import Roamer, nearest_enemy

GOOD = Line()
SHOOTING_RANGE = "\n".join([*["." * 22] * 12, "..S................S..", "#" * 22])  # all within a laser's reach


class HitCount(NamedTuple):
    hits: int
    shots: int


class Shooter(Roamer):
    """Moves about, and fires at where the enemy that it is shown will be if it keeps its speed."""

    def __init__(self, seed: int, shot_speed: float) -> None:
        super().__init__(seed, hooks=False)
        self._shot_speed = shot_speed

    def __call__(self, snapshot: Snapshot | None, player: int | None) -> Command:
        command = super().__call__(snapshot, player)
        if snapshot is None or player is None:
            return command
        target = nearest_enemy(snapshot, player)
        if target is None:
            return command
        own = snapshot.fighters[player].motion
        # The command is for the next tick.
        x = target.x + (target.vx - own.vx) * TICK
        y = target.y + (target.vy - own.vy) * TICK
        flight = math.hypot(x, y) / self._shot_speed
        angle = math.atan2(y + target.vy * flight, x + target.vx * flight)
        return command._replace(aim=aim_steps(angle), fire=counted(command.fire, True))


def _endless_session(rules: Rules, seed: int = 0) -> closing[SimulatedSession]:
    endless = rules.with_mode(time_limit=0, score_limit=0, countdown=0.5)
    return closing(SimulatedSession(Lobby(LobbySettings((endless,))), seed=seed))


def corrections(rules: Rules, line: Line, seconds: float, seed: int = 0) -> list[float]:
    """How far each frame moved a lone player who runs, jumps, dashes and hooks."""
    with _endless_session(rules, seed) as session:
        guest = session.join(Hello(), line, Roamer(seed))
        session.play()
        assert guest.client.match
        prediction = guest.client.match.prediction
        found = []
        confirm = prediction.confirm

        def noting(tick: int, player: int, motion: Motion | None, same_life: bool) -> None:
            confirm(tick, player, motion, same_life)
            if same_life:
                found.append(prediction.correction)

        prediction.confirm = noting  # type: ignore[method-assign]
        session.run(seconds)
        return found


def _target_practice(rules: Rules, weapon: str) -> Rules:
    """One weapon, which never runs out and hardly hurts."""
    gun = rules.weapons[weapon].model_copy(update={"ammo": 0, "damage": 1, "delay": 0.22})
    map = rules.map.model_copy(update={"tiles": SHOOTING_RANGE, "legend": {}})
    rules = rules.with_mode(weapons=(weapon,), health=1000, spawn_protection=0)
    return rules.model_copy(update={"map": map, "weapons": rules.weapons | {weapon: gun}})


def hit_rate(rules: Rules, weapon: str, line: Line, seconds: float, seed: int = 0) -> HitCount:
    """As the server counts them, of a shooter on this line against a roaming target on a good one."""
    gun = rules.weapons[weapon]
    shot_speed = math.inf if gun.behaviour == "beam" else gun.speed
    with _endless_session(_target_practice(rules, weapon), seed) as session:
        session.join(Hello(name="shooter"), line, Shooter(seed, shot_speed))
        session.join(Hello(name="target"), GOOD, Roamer(seed + 1000, fires=False))
        session.play()
        session.run(seconds)
        assert session.server.hosted
        players = session.server.hosted.snapshot.players.values()
        shooter = next(player for player in players if player.name == "shooter")
        return HitCount(shooter.hits, shooter.shots)


def bandwidth(rules: Rules, players: int, line: Line, seconds: float) -> list[float]:
    """Bytes of UDP payload a second to each client: QUIC's headers, encryption and acknowledgements included."""
    with _endless_session(rules) as session:
        guests = [session.join(Hello(), line, Roamer(seed)) for seed in range(players)]
        session.play()
        session.network.bytes_to.clear()
        session.run(seconds)
        return [session.network.bytes_to[guest.address] / seconds for guest in guests]
