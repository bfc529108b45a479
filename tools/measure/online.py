"""The figures in docs/online.md: `python -m tools.measure.online lag|bandwidth`."""

import argparse
import math
import statistics
from collections.abc import Sequence
from contextlib import closing

from components.body import Motion
from components.command import Command, aim_steps, counted
from components.config import Rules
from components.snapshot import Snapshot
from components.units import TICK
from game.content import load_content
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello
from tests.rigs.network import POOR, Line, Party
from tools.bench.roamer import Roamer, nearest_enemy

GOOD = Line()
RANGE = "\n".join([*["." * 22] * 12, "..S................S..", "#" * 22])  # all within a laser's reach


def endless(rules: Rules, **mode: object) -> Rules:
    changed = {"time_limit": 0, "score_limit": 0, "countdown": 0.5, **mode}
    return rules.model_copy(update={"mode": rules.mode.model_copy(update=changed)})


def corrections(rules: Rules, line: Line, seconds: float, seed: int = 0) -> list[float]:
    """How far each frame moved a lone player who runs, jumps, dashes and hooks."""
    with closing(Party(Lobby(LobbySettings((endless(rules),))), seed=seed)) as party:
        guest = party.join(Hello(), line, Roamer(seed))
        party.play()
        assert guest.client.match
        prediction = guest.client.match.prediction
        found = []
        confirm = prediction.confirm

        def noting(tick: int, player: int, motion: Motion | None, same_life: bool) -> None:
            confirm(tick, player, motion, same_life)
            if same_life:
                found.append(prediction.correction)

        prediction.confirm = noting  # type: ignore[method-assign]
        party.run(seconds)
        return found


class Shooter(Roamer):
    """Moves about, and fires at where the enemy that it is shown will be if it keeps its speed."""

    def __init__(self, seed: int, shot_speed: float) -> None:
        super().__init__(seed, hooks=False)
        self._shot_speed = shot_speed

    def __call__(self, snapshot: Snapshot | None, player: int | None) -> Command:
        command = super().__call__(snapshot, player)
        if snapshot is None or player is None or not (target := nearest_enemy(snapshot, player)):
            return command
        x, y, vx, vy = target
        own = snapshot.fighters[player].motion
        x, y = x + (vx - own.vx) * TICK, y + (vy - own.vy) * TICK  # the command is for the next tick
        flight = math.hypot(x, y) / self._shot_speed
        aim = aim_steps(math.atan2(y + vy * flight, x + vx * flight))
        return command._replace(aim=aim, fire=counted(command.fire, True))


def hit_rate(rules: Rules, weapon: str, line: Line, seconds: float, seed: int = 0) -> tuple[int, int]:
    """Hits and shots, as the server counts them, of a shooter on this line against a roaming target on a good one."""
    gun = rules.weapons[weapon].model_copy(update={"ammo": 0, "damage": 1, "delay": 0.22})
    arena = rules.map.model_copy(update={"tiles": RANGE, "legend": {}})
    rules = endless(rules, weapons=(weapon,), health=1000, spawn_protection=0)
    rules = rules.model_copy(update={"map": arena, "weapons": rules.weapons | {weapon: gun}})
    with closing(Party(Lobby(LobbySettings((rules,))), seed=seed)) as party:
        shooter = Shooter(seed, math.inf if gun.behaviour == "beam" else gun.speed)
        party.join(Hello(name="shooter"), line, shooter)
        party.join(Hello(name="target"), GOOD, Roamer(seed + 1000, fires=False))
        party.play()
        party.run(seconds)
        assert party.server.hosted
        score = next(it for it in party.server.hosted.snapshot.players.values() if it.name == "shooter")
        return score.hits, score.shots


def bandwidth(rules: Rules, players: int, line: Line, seconds: float) -> list[float]:
    """Bytes of UDP payload a second to each client: QUIC's headers, encryption and acknowledgements included."""
    with closing(Party(Lobby(LobbySettings((endless(rules),))))) as party:
        guests = [party.join(Hello(), line, Roamer(seed)) for seed in range(players)]
        party.play()
        party.network.bytes_to.clear()
        party.run(seconds)
        return [party.network.bytes_to[guest.address] / seconds for guest in guests]


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("lag", "bandwidth"))
    parser.add_argument("--map", default="grove")
    parser.add_argument("--minutes", type=int, help="of play in each trial")
    args = parser.parse_args(argv)
    rules = load_content().rules(args.map, "dm")
    if args.what == "lag":
        seeds = range(args.minutes or 5)
        moves = [size for seed in seeds for size in corrections(rules, POOR, 60, seed)]
        made = [round(size, 2) for size in moves if size]
        small = sum(size < 0.1 for size in moves) / len(moves)
        print(f"{len(moves)} frames: {small:.2%} moved the player under 0.1 tile; those that did at all: {made}")
        for weapon in ("blaster", "laser"):
            for name, line in (("no lag", GOOD), ("150 ms, 5% loss", POOR)):
                hits, shots = map(sum, zip(*(hit_rate(rules, weapon, line, 60, seed) for seed in seeds), strict=True))
                print(f"{weapon}, {name}: {hits} of {shots} shots hit, {hits / shots:.1%}")
    else:
        for players in (8, 16):
            for name, line in (("no lag", GOOD), ("150 ms, 5% loss", POOR)):
                rates = bandwidth(rules, players, line, 60 * (args.minutes or 0.5))
                print(f"{players} players, {name}: mean {statistics.mean(rates):.0f} B/s, most {max(rates):.0f}")


if __name__ == "__main__":
    main()
