"""The little that a bot has perceived of the match."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from components.events import Event
from components.scoreboard import PlayerView, RoundView
from components.snapshot import FighterView, ProjectileView
from components.things import NO_THINGS, FlagView, Things
from components.units import Point, Team
from components.world.effects import NO_EFFECT, Effect


class Observation(NamedTuple):
    """What a player's screen showed at `tick`, a reaction time ago. Others' health and ammunition are blank."""

    tick: int
    players: dict[int, PlayerView]
    enemies: list[FighterView]  # those in view
    friends: list[FighterView]  # all living team-mates, as the minimap shows them
    projectiles: list[ProjectileView]  # enemies' shots in view
    flags: tuple[FlagView, ...]  # of one that an unseen enemy carries, only the bearing is true
    work_out_things: Callable[[], Things]  # most turns never ask
    glanced: bool  # whether it has just looked at what lies about
    events: list[tuple[int, Event]]  # all seen or announced since the last observation, each with its tick
    noises: list[Point]  # roughly where unseen enemies fired from
    effects: Things = NO_THINGS  # only the fighters' effects, for `effects_of`
    round: RoundView = RoundView()
    score: dict[Team, int] = {}  # noqa: RUF012 - never altered
    work_out_told: Callable[[], Things] = lambda: NO_THINGS

    @property
    def things(self) -> Things:
        """Those in view at its last glance, and those that everyone is told of."""
        return self.work_out_things()

    @property
    def told(self) -> Things:
        """Only what everyone is told of, which is quicker to work out."""
        return self.work_out_told()


NOTHING_SEEN = Observation(0, {}, [], [], [], (), lambda: NO_THINGS, False, [], [])


@dataclass(slots=True)
class Contact:
    """An enemy as it was last seen."""

    seen: FighterView
    tick: int
    in_view: bool = True
    harm: int = 0  # damage it was seen to take and not to heal
    fired_at: int = -1000
    searched: bool = False
    effect: Effect = NO_EFFECT  # what its named effects do
    course: NDArray[np.float64] | None = None  # its expected place in each tick from then on, once pictured

    @property
    def matters(self) -> bool:
        """Not one who can neither hurt nor be hurt."""
        return not (self.effect.protected and self.effect.disarmed)
