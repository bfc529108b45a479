"""What bots and cheap tricks score in each drill, beside its lowest medal: `python -m tools.measure.drills`."""

import argparse

from components.config import Seat
from game.content import load_content
from game.drills.drill import drill_names, load_drill
from game.drills.tricks import TRICKS
from tools.medal_setting import DrillRun, best_trick, scores_of
from tools.reports.text_table import text_table

BOTS = ("dummy", "casual", "ace")


def span(scores: list[int]) -> str:
    return f"{min(scores)} to {max(scores)}" if len(set(scores)) > 1 else str(scores[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drills", nargs="*", help="default: all")
    parser.add_argument("--runs", type=int, default=5, help="for each bot; each trick has one")
    parser.add_argument("--seed", type=int, default=2000, help="the first, which is far from those that set the medals")
    args = parser.parse_args()
    content = load_content()
    drills = [load_drill(content, name) for name in args.drills or drill_names(content)]
    seats = [(content.seat(bot), args.seed + run) for bot in BOTS for run in range(args.runs)]
    seats += [(Seat(trick), args.seed) for trick in TRICKS]
    found = scores_of([DrillRun(drill, seat, seed) for drill in drills for seat, seed in seats])
    rows = []
    for drill in drills:
        scores = found[drill.name]
        spans = [span(scores[bot]) for bot in BOTS]
        rows.append([drill.name, *spans, best_trick(scores), drill.spec.medals.bronze])
    print(text_table(["Drill", *BOTS, "Best trick", "Bronze"], rows))


if __name__ == "__main__":
    main()
