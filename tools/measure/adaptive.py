"""Damage that `adaptive` deals to scripted players, with and without learning: `python -m tools.measure.adaptive`.

The figure is the damage of the second minute with learning on, over the same with it off. The script runs to and fro
in a bare hall, never fires, and answers shots with its habit. The bot's dodges and ambushes are not measured.
"""

import argparse
from statistics import mean, stdev

from tqdm import tqdm

from game.content import Content, load_content
from tests.rigs.scripted_players import ANSWERS
from tests.rigs.sparring import SPARRING_HEALTH, Spell, damage
from tools.reports.text_table import text_table


def trials() -> dict[str, list[Spell]]:
    """Only the last spell of each is counted."""
    named: dict[str, list[Spell]] = {}
    for habit in (*ANSWERS, None):
        named[habit or "no habit"] = [(habit, 60), (habit, 60)]
    named["a change of habit"] = [("early air jump", 60), ("jump, then dash in", 10), ("jump, then dash in", 60)]
    return named


def compare(content: Content, spells: list[Spell], seeds: range, health: int) -> list[str]:
    off = [damage(content, False, spells, seed, health)[-1] for seed in seeds]
    on = [damage(content, True, spells, seed, health)[-1] for seed in seeds]
    gains = [learned - plain for learned, plain in zip(on, off, strict=True)]
    error = stdev(gains) / len(seeds) ** 0.5 / mean(off)
    return [f"{mean(off):.0f}", f"{mean(on):.0f}", f"{mean(on) / mean(off):.2f} ± {error:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=8)
    parser.add_argument("--health", type=int, default=SPARRING_HEALTH)
    args = parser.parse_args()
    content = load_content()
    seeds = range(args.seeds)
    rows = [[name, *compare(content, spells, seeds, args.health)] for name, spells in tqdm(trials().items())]
    print(text_table(["Habit", "Learning off", "Learning on", "Ratio, ± standard error"], rows))


if __name__ == "__main__":
    main()
