"""What each tier's play comes to, as measured by `python -m tools.measure.tier_figures`."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean

import msgspec

from components.scoreboard import PlayerView
from game.coaching.levels import FIRST_LEVEL, rung_at
from game.coaching.review.movement import MovementFigures
from game.common.paths import DATA

FILE = DATA / "models" / "tier_figures.json"
ANY_MAP = ""  # the mean of them all


class TierFigures(msgspec.Struct):
    movement: MovementFigures
    accuracy: float


Table = dict[str, dict[str, TierFigures]]  # by the map's title, then by tier


@cache
def _table() -> Table:
    return msgspec.json.decode(FILE.read_bytes(), type=Table)


def is_measured_on(map_title: str) -> bool:
    return bool(map_title) and map_title in _table()


def figures_of(tier: str, map_title: str) -> TierFigures:
    return _table().get(map_title, _table()[ANY_MAP])[tier]


def stronger_tier(own: PlayerView, enemy_levels: Sequence[float]) -> str:
    """The next above the player, who is taken to be a level above their enemies for twice as many kills as deaths."""
    level = fmean(enemy_levels or [FIRST_LEVEL]) + math.log2((own.kills + 2) / (own.deaths + 2))
    return rung_at(max(level, 0) + 1)
