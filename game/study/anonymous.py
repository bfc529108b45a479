"""Hides who played: every fighter in a snapshot gets another number, name and look, and no words are shown."""

import dataclasses
from collections.abc import Iterable
from random import Random

from components.body import HOOK_ON_FIGHTER
from components.colours import FIGHTER_COLOURS
from components.events import Announced, Event, Said
from components.scoreboard import PlayerView
from components.snapshot import FighterView, Snapshot
from components.units import MAX_FIGHTERS

PLAYER_FIELDS = ("player", "by")  # those of an event that hold a player's number


class Anonymiser:
    """The numbers change too, since a person is usually player 0."""

    def __init__(self, chance: Random) -> None:
        self._numbers = chance.sample(range(MAX_FIGHTERS), MAX_FIGHTERS)
        self._colours = chance.sample(FIGHTER_COLOURS, MAX_FIGHTERS)

    def number(self, old: int) -> int:
        return self._numbers[old % MAX_FIGHTERS]

    def snapshot(self, real: Snapshot) -> Snapshot:
        # In the order of the new numbers, or the order would give the old ones away.
        return real._replace(
            players={self.number(old): self._player(real.players[old]) for old in self._reordered(real.players)},
            fighters={self.number(old): self._fighter(real.fighters[old]) for old in self._reordered(real.fighters)},
            projectiles=tuple(shot._replace(owner=self.number(shot.owner)) for shot in real.projectiles),
            things=real.things.renumbered(self.number),
            winners=self._set_of(real.winners),
            events=tuple(self._event(event) for event in real.events if not isinstance(event, Said | Announced)),
            round=real.round._replace(winners=self._set_of(real.round.winners)),
        )

    def _set_of(self, old_numbers: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(map(self.number, old_numbers)))

    def _reordered(self, old_numbers: Iterable[int]) -> list[int]:
        return sorted(old_numbers, key=self.number)

    def _player(self, view: PlayerView) -> PlayerView:
        number = self.number(view.player)
        colour = self._colours[view.player]
        return view._replace(player=number, name=f"Player{number + 1}", colour=colour, bot="", crest="")

    def _fighter(self, view: FighterView) -> FighterView:
        motion = view.motion
        if motion.hook == HOOK_ON_FIGHTER:
            motion = motion._replace(hook_target=self.number(motion.hook_target))
        return view._replace(player=self.number(view.player), motion=motion)

    def _event(self, event: Event) -> Event:
        changes: dict = {}
        for field in PLAYER_FIELDS:
            old = getattr(event, field, None)
            if old is not None:
                changes[field] = self.number(old)
        return dataclasses.replace(event, **changes)
