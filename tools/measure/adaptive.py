"""Damage that `adaptive` deals to scripted players, with and without learning: `python -m tools.measure.adaptive`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean, stdev

from tqdm import tqdm

from components.config import MatchConfig, Seat
from components.events import Hurt
from components.units import ticks
from game.content import Content, load_content
from game.match import Match
from tests.rigs.scripted_players import ANSWERS, HALL, ScriptedPlayer
from tools.reports.text_table import text_table

# With the usual 100, a good part of each minute goes on waiting for the player to come back.
SPARRING_HEALTH = 1000


def damage(
    content: Content,
    learning: bool,
    spells: Sequence[tuple[str | None, float]],
    seed: int,
    health: int = SPARRING_HEALTH,
) -> list[int]:
    """In each spell of so many seconds, for which the player has that habit."""
    mode = content.mode("dm").model_copy(update={"countdown": 0, "time_limit": 0, "health": health})
    spec = content.bot("adaptive")
    spec = spec.model_copy(update={"learning": spec.learning.model_copy(update={"enabled": learning})})
    seats = Seat("Scripted"), replace(content.seat("adaptive"), spec=spec)
    player = ScriptedPlayer(0, None, seed)
    dealt = []
    with Match(MatchConfig(content.rules(HALL, mode), seats), seed) as match:
        for player.habit, seconds in spells:
            snapshots = (match.step({0: player.act(match.snapshot)}) for _ in range(ticks(seconds)))
            dealt.append(sum(event.damage for each in snapshots for event in each.events if isinstance(event, Hurt)))
    return dealt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=8)
    parser.add_argument("--health", type=int, default=SPARRING_HEALTH)
    args = parser.parse_args()
    content = load_content()
    seeds = range(args.seeds)
    trials: dict[str, list[tuple[str | None, float]]] = {
        habit or "no habit": [(habit, 60), (habit, 60)] for habit in (*ANSWERS, None)
    }
    trials["a change of habit"] = [("early air jump", 60), ("jump, then dash in", 10), ("jump, then dash in", 60)]
    rows = []
    for name, spells in tqdm(trials.items()):
        off, on = (
            [damage(content, learning, spells, seed, args.health)[-1] for seed in seeds] for learning in (False, True)
        )
        error = stdev(learned - plain for learned, plain in zip(on, off, strict=True)) / len(seeds) ** 0.5 / mean(off)
        rows.append([name, f"{mean(off):.0f}", f"{mean(on):.0f}", f"{mean(on) / mean(off):.2f} ± {error:.2f}"])
    print(text_table(["Habit", "Learning off", "Learning on", "Ratio, ± standard error"], rows))


if __name__ == "__main__":
    main()
