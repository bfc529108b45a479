"""Long runs of bots and scripted people over every map and mode, with the rules checked at each tick.

`python -m tools.measure.soak [--hours 10] [--seed 0]`. A fault names the seed of its match, which plays it again.
"""

import argparse
import traceback

from components.units import TICK
from game.content import load_content
from tests.rigs.census import Census
from tests.rigs.soak import soak_match
from tools.progress import progress_bar, warm_up_visibly

MATCH_SECONDS = 120
HOUR = 3600


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0, help="of the first match")
    args = parser.parse_args()
    content = load_content()
    warm_up_visibly()
    census = Census(content)
    played = 0.0
    faults = 0
    seed = args.seed
    with progress_bar("Soaking", args.hours * HOUR, "s") as bar:
        while played < args.hours * HOUR:
            try:
                seconds = soak_match(content, seed, MATCH_SECONDS, census).tick * TICK
            except Exception as fault:  # any crash is a finding, and the run goes on to find the others
                seconds = MATCH_SECONDS
                faults += 1
                print(f"seed {seed}: {''.join(traceback.format_exception(fault, limit=-3))}", flush=True)
            played += seconds
            seed += 1
            bar.update(seconds)
    print(*census.lines(), sep="\n")
    print(f"Never met: {', '.join(census.never_met()) or 'nothing'}")
    print(f"{played / HOUR:.2f} hours in {seed - args.seed} matches, {faults} faults")
    raise SystemExit(faults > 0)


if __name__ == "__main__":
    main()
