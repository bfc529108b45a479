"""The figures in docs/online.md: `python -m tools.measure.online lag|bandwidth`."""

import argparse
import statistics

from components.config import Rules
from game.content import load_content
from tests.rigs.network import POOR
from tests.rigs.online import GOOD, bandwidth, corrections, hit_rate

LINES = {"no lag": GOOD, "150 ms, 5% loss": POOR}
MINUTE = 60


def print_corrections(rules: Rules, seeds: range) -> None:
    sizes = [size for seed in seeds for size in corrections(rules, POOR, MINUTE, seed)]
    made = [round(size, 2) for size in sizes if size]
    small = sum(size < 0.1 for size in sizes) / len(sizes)
    print(f"{len(sizes)} frames: {small:.2%} moved the player under 0.1 tile; those that did at all: {made}")


def print_hit_rates(rules: Rules, seeds: range) -> None:
    for weapon in ("blaster", "laser"):
        for name, line in LINES.items():
            counts = [hit_rate(rules, weapon, line, MINUTE, seed) for seed in seeds]
            hits = sum(count.hits for count in counts)
            shots = sum(count.shots for count in counts)
            print(f"{weapon}, {name}: {hits} of {shots} shots hit, {hits / shots:.1%}")


def print_bandwidth(rules: Rules, minutes: float) -> None:
    for players in (8, 16):
        for name, line in LINES.items():
            rates = bandwidth(rules, players, line, MINUTE * minutes)
            print(f"{players} players, {name}: mean {statistics.mean(rates):.0f} B/s, most {max(rates):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("lag", "bandwidth"))
    parser.add_argument("--map", default="grove")
    parser.add_argument("--minutes", type=int, help="of play in each trial")
    args = parser.parse_args()
    content = load_content()
    rules = content.rules(args.map, "dm")
    if args.what == "lag":
        seeds = range(args.minutes or 5)
        print_corrections(rules, seeds)
        print_hit_rates(rules, seeds)
    else:
        print_bandwidth(rules, args.minutes or 0.5)


if __name__ == "__main__":
    main()
