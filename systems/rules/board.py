"""All that a rule can ask or change. Players are given by number, and any that a rule names is in the match."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from components.body import Motion
from components.config import Rules
from components.layout import Area
from components.occurrence import Occurrence
from components.scoreboard import PlayerView, RoundView
from components.units import Point, Team

SideKey = Team | int  # a team; with no teams, a player


class ZoneBox(NamedTuple):
    """One of a zone's boxes that counts just now."""

    place: int  # among the boxes of its name, from 0
    area: Area
    owner: SideKey | None


class Board(Protocol):
    chance: Random

    @property
    def rules(self) -> Rules: ...
    @property
    def now(self) -> int: ...
    @property
    def round(self) -> RoundView: ...

    def players(self) -> Collection[int]: ...
    def line(self, player: int) -> PlayerView: ...
    def team_score(self, team: Team) -> int: ...
    def motion(self, player: int) -> Motion | None:
        """None for the dead."""

    def position(self, player: int) -> Point:
        """For the dead, where they fell."""

    def health(self, player: int) -> int: ...
    def armour(self, player: int) -> int: ...
    def weapon(self, player: int) -> str: ...
    def effects(self, player: int) -> Collection[str]: ...
    def carried(self, player: int) -> str:
        """The kind of thing, or "" for none."""

    def boxes(self, zone: str) -> Sequence[ZoneBox]: ...
    def thing_count(self, kind: str, zone: str = "") -> int:
        """In a zone, or with "" anywhere."""

    def thing_health(self, kind: str) -> int:
        """Of all of that kind together."""

    def is_beside(self, player: int, kind: str, tiles: float) -> bool: ...
    def recruits_waiting(self) -> int: ...

    def write_line(self, player: int, **figures: Any) -> None: ...
    def write_counters(self, team: Team, values: tuple[float, ...]) -> None:
        """The team "" stands for the match."""

    def write_team_score(self, team: Team, points: int) -> None: ...
    def set_lives(self, player: int, lives: int) -> None: ...
    def set_role(self, player: int, role: str) -> None: ...
    def set_side(self, player: int, team: Team) -> None: ...
    def heal(self, player: int, points: int) -> None: ...
    def hurt(self, player: int, points: int, by: int, weapon: str) -> None:
        """`by` may be NOBODY, and `weapon` empty."""

    def kill(self, player: int, by: int, weapon: str) -> None: ...
    def revive(self, player: int, here: bool) -> None: ...
    def give(self, player: int, item: str) -> None: ...
    def arm(self, player: int, weapon: str) -> None: ...
    def give_effect(self, player: int, effect: str, seconds: float) -> None:
        """0 seconds is the rest of this life."""

    def end_effect(self, player: int, effect: str) -> None: ...
    def move(self, player: int, to: str, is_scattered: bool) -> None:
        """To a zone, `spawn` or `anywhere`. One who is scattered may be anywhere in the zone's box."""

    def push(self, player: int, right: float, up: float) -> None: ...
    def put_down(self, player: int, send_home: bool) -> None: ...
    def make(self, kind: str, at: str, seconds: float) -> None:
        """At a zone, or `anywhere`. 0 seconds is the rest of this round."""

    def leave(self, player: int, kind: str, seconds: float) -> None: ...
    def use_up(self, thing: int) -> None: ...
    def clear(self, kind: str) -> None: ...
    def mend(self, kind: str, points: int) -> None: ...
    def write_extra_time(self, ticks: int) -> None: ...
    def claim(self, player: int, zone: str, place: int) -> None: ...
    def move_zone(self, zone: str) -> None: ...
    def send_for(self, bot: str, role: str, count: int) -> None: ...
    def announce(self, text: str, to: int | None) -> None: ...
    def end_round(self, winners: Sequence[int]) -> None: ...
    def end_match(self, winners: Sequence[int]) -> None: ...


class Moment(NamedTuple):
    """What each word of a rule is given. Either player may be NOBODY, where the word does not need them."""

    board: Board
    fighter: int  # whom the word is about
    other: int
    occurrence: Occurrence

    @property
    def line(self) -> PlayerView:
        return self.board.line(self.fighter)

    def about(self, player: int) -> "Moment":
        """The one whom it was about becomes the other."""
        return self if player == self.fighter else Moment(self.board, player, self.fighter, self.occurrence)

    def about_each(self) -> list["Moment"]:
        board, fighter, _, occurrence = self
        return [Moment(board, player, fighter, occurrence) for player in board.players()]


def side_of(line: PlayerView) -> SideKey:
    return line.team or line.player
