"""Timed changes to one fighter."""

from dataclasses import dataclass
from typing import NamedTuple


class Effect(NamedTuple):
    tuning: tuple[tuple[str, float], ...] = ()  # factors by name; 0 for `dashes` or `hook_length` takes that away
    damage_dealt: float = 1.0
    damage_taken: float = 1.0
    protected: bool = False  # no blow lands at all
    disarmed: bool = False
    ends_on_attack: bool = False  # at a shot, or at taking a flag


@dataclass(frozen=True, slots=True)
class Effects:
    """Only a fighter under some effect has this."""

    ends_at: dict[Effect, int]
    total: Effect  # all of them as one
