"""Writes the figures that results show beside a player's: `python -m tools.measure.tier_figures`."""

import argparse
from collections.abc import Sequence
from dataclasses import astuple
from statistics import fmean

import msgspec
from tqdm import tqdm

from components.ladder import LADDER
from game.coaching.review import MatchReview
from game.coaching.review.movement import MovementFigures
from game.coaching.tier_figures import ANY_MAP, FILE, Table, TierFigures
from game.common.files import write_atomically
from game.common.paths import DATA
from game.content import Content, load_content
from game.headless.simulation import simulate
from tools.measure.matches import timed_match
from tools.reports.text_table import text_table

SECONDS = 60


def measured(content: Content, map: str, matches: int) -> dict[str, TierFigures]:
    """In deathmatches with one bot of each tier."""
    config = timed_match(content, map, "dm", [content.seat(tier) for tier in LADDER], SECONDS, score_limit=0)
    found: dict[str, list[TierFigures]] = {tier: [] for tier in LADDER}
    for seed in range(matches):
        reviews = [MatchReview(player, config.rules) for player in range(len(LADDER))]
        simulate(config, seed, [review.watch for review in reviews])
        for tier, review in zip(LADDER, reviews, strict=True):
            found[tier].append(TierFigures(review.movement.figures, review.weapons.total.accuracy or 0))
    return {tier: mean_of(figures) for tier, figures in found.items()}


def mean_of(figures: Sequence[TierFigures]) -> TierFigures:
    columns = zip(*((each.accuracy, *astuple(each.movement)) for each in figures), strict=True)
    accuracy, *movement = (round(fmean(column), 2) for column in columns)
    return TierFigures(MovementFigures(*movement), accuracy)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3, help="on each map, of a minute each")
    args = parser.parse_args()
    content = load_content()
    arenas = {name: spec for name, spec in content.all("maps").items() if not spec.course and is_shipped(content, name)}
    table: Table = {spec.name: measured(content, name, args.matches) for name, spec in tqdm(arenas.items())}
    table[ANY_MAP] = {tier: mean_of([on_map[tier] for on_map in table.values()]) for tier in LADDER}
    lines = [b"%s: %s" % (msgspec.json.encode(map), msgspec.json.encode(tiers)) for map, tiers in table.items()]
    write_atomically(FILE, b"{\n" + b",\n".join(lines) + b"\n}\n")
    rows = [[tier, figures.accuracy, *astuple(figures.movement)] for tier, figures in table[ANY_MAP].items()]
    print(text_table(["Tier", "Accuracy", "Speed", "Hooks", "Dashes", "Airborne"], rows))


def is_shipped(content: Content, map: str) -> bool:
    return content.library.named("maps", map).source.path.is_relative_to(DATA)


if __name__ == "__main__":
    main()
