"""The weapons that a fighter carries."""

import math
from dataclasses import dataclass

ENDLESS = -1


@dataclass(slots=True)
class Arsenal:
    weapon: str  # "" for empty hands
    ammo: dict[str, int]  # replaced, never altered: snapshots share it
    fired_at: float = -math.inf
    dry_for: int = 0  # ticks with nothing to fight with
    repeat_at: int = 0
    click_at: int = 0
    clicked_until: int = -1  # a click that came a little early waits until this tick
