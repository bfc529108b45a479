"""The figures in docs/replays.md: `python -m tools.measure.replays`."""

import argparse
import gc
import random
import statistics
import tempfile
import time
from pathlib import Path

from components.config import MatchConfig, Rules, Seat
from components.snapshot import Snapshot
from components.units import ticks
from game.content import load_content
from game.match import Match
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from tools.measure.network import Roamer
from tools.measure.online import endless


def played(rules: Rules, seats: tuple[Seat, ...], seconds: float) -> list[Snapshot]:
    """Seats with no bot roam with the trigger held down, which fills a replay faster than any bot does."""
    hands = {player: Roamer(player) for player, seat in enumerate(seats) if not seat.spec}
    with Match(MatchConfig(rules, seats), 1) as match:
        return [
            match.step({player: hand(match.snapshot, player)._replace(fire=1) for player, hand in hands.items()})
            for _ in range(ticks(seconds))
        ]


def measure(title: str, rules: Rules, snapshots: list[Snapshot], path: Path, repeats: int = 1) -> None:
    costs = []
    gc.freeze()  # a game does not keep every snapshot, so collecting these is no cost of recording
    with Recorder(path, rules) as recorder:
        for snapshot in snapshots * repeats:
            began = time.thread_time()
            recorder.add(snapshot)
            costs.append(time.thread_time() - began)
    began = time.thread_time()
    replay = Replay(path)
    replay[0]
    opening, seeks = time.thread_time() - began, []
    for frame in random.Random(0).sample(range(len(replay)), 200):
        began = time.thread_time()
        replay[frame]
        seeks.append(time.thread_time() - began)
    print(
        f"{title}: {path.stat().st_size / 1e6:.2f} MB; a tick {statistics.mean(costs) * 1e6:.0f} us, "
        f"at most {max(costs) * 1e3:.2f} ms; opening {opening * 1e3:.0f} ms; the slowest seek {max(seeks) * 1e3:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--map", default="grove")
    content = load_content()
    rules, veteran = endless(content.rules(parser.parse_args().map, "dm")), content.seat("veteran")
    with tempfile.TemporaryDirectory() as folder:
        path, four = Path(folder) / "replay", played(rules, (veteran,) * 4, 120)
        measure("4 veterans, 2 minutes", rules, four, path)
        measure("4 who never stop firing, 2 minutes", rules, played(rules, (Seat(""),) * 4, 120), path)
        measure("16 who never stop firing, 2 minutes", rules, played(rules, (Seat(""),) * 16, 120), path)
        measure("4 veterans, an hour", rules, four, path, repeats=30)


if __name__ == "__main__":
    main()
