"""What a player arranges in a match to practise one thing over and over."""

import math
from dataclasses import dataclass, replace

import esper

from components.autopilot import Autopilot
from components.body import Motion
from components.config import Seat
from components.errors import UserError
from components.events import Died
from components.snapshot import FighterView, Snapshot
from components.units import MAX_FIGHTERS, Point, ticks
from components.world.player import Controls
from game.common.text import unused_name
from game.match import Match
from game.training.placing import footing_near, put_back
from game.training.routine import LONGEST_ROUTINE, Routine
from systems.players import player_entities
from systems.world import add

MOST_DUMMIES = 8
_REACH = 1.6  # tiles from a dummy at which a point is on it
_RECORDED = "Echo"
_DOOMED = ticks(0.5)  # a saved position that kills sooner would only kill again


@dataclass
class RoomDummy:
    home: Motion
    routine: Routine | None = None
    life: int = 0  # in which it was last sent home


class TrainingRoom:
    """Tell it of each tick. A dummy that dies comes back to where it was put, and the player to where they saved."""

    def __init__(self, match: Match, still: Seat, moving: Seat) -> None:
        self.dummies: dict[int, RoomDummy] = {}
        self.saved: Motion | None = None
        self.recording: Routine | None = None
        self.dummies_move = False
        self._match = match
        self._still = still
        self._moving = moving
        self._left_saved_at = -math.inf  # the tick
        self._returns_to_saved = False  # at the player's next spawn

    def add_dummy(self, point: Point | None = None) -> None:
        """On the ground below that point, or else at a spawn."""
        footing = point and footing_near(self._match, point)
        if point and not footing:
            raise UserError("There is no safe ground there")
        number = self._join(self._plain_seat)
        home = self._match.snapshot.fighters[number].motion
        if footing:
            home = self._match.arena.physics.at_rest(*footing)._replace(on_ground=1)
        self.dummies[number] = RoomDummy(home)
        self._send_home(number)

    def dummy_at(self, point: Point) -> int | None:
        fighters = self._match.snapshot.fighters
        distances = {n: math.dist(point, fighters[n].motion.position) for n in self.dummies if n in fighters}
        return min((n for n in distances if distances[n] <= _REACH), key=distances.__getitem__, default=None)

    def remove_dummy(self, number: int) -> None:
        del self.dummies[number]
        self._match.remove_player(number)

    def let_dummies_move(self, move: bool) -> None:
        """Those with a routine keep to it."""
        self.dummies_move = move
        for number, dummy in self.dummies.items():
            if dummy.routine is None:
                name = self._match.snapshot.players[number].name
                self._match.change_seat(number, replace(self._plain_seat, name=name))
                if not move:
                    self._send_home(number)

    def start_recording(self, player: int) -> None:
        self._check_room()
        if fighter := self._match.snapshot.fighters.get(player):
            self.recording = Routine(fighter)

    def stop_recording(self) -> None:
        """A new dummy repeats it without end."""
        routine = self.recording
        self.recording = None
        if routine and routine.commands and self._has_room:
            number = self._join(replace(self._still, name=_RECORDED, spec=None))
            add(player_entities()[number], Autopilot(routine))
            self.dummies[number] = RoomDummy(routine.start, routine)
            self._send_home(number)

    def save_position(self, player: int) -> None:
        if fighter := self._match.snapshot.fighters.get(player):
            self.saved = fighter.motion

    def reset(self, player: int | None) -> None:
        """The player goes back to the saved position, and each dummy to its own."""
        self.stop_recording()
        for number in self.dummies:
            self._send_home(number)
        if player is not None and self.saved:
            self._send_to_saved(player, self.saved)

    def ticked(self, snapshot: Snapshot, player: int | None) -> bool:
        """Returns whether it has changed the match."""
        before = self._match.snapshot
        for number in self.dummies:
            if self._is_due_home(number, snapshot):
                self._send_home(number, heal=False)
        self._record(None if player is None else snapshot.fighters.get(player))
        if player is not None:
            self._follow_deaths(player, snapshot)
        return self._match.snapshot is not before

    def _record(self, fighter: FighterView | None) -> None:
        if self.recording is None:
            return
        if fighter:
            self.recording.note(fighter)
        if fighter is None or len(self.recording.commands) >= LONGEST_ROUTINE:
            self.stop_recording()

    def _follow_deaths(self, player: int, snapshot: Snapshot) -> None:
        if any(isinstance(event, Died) and event.player == player for event in snapshot.events):
            self._returns_to_saved = snapshot.tick - self._left_saved_at > _DOOMED
        elif self._returns_to_saved and self.saved and player in snapshot.fighters:
            self._send_to_saved(player, self.saved)

    def _send_to_saved(self, player: int, saved: Motion) -> None:
        put_back(self._match, player, saved)
        self._left_saved_at = self._match.snapshot.tick
        self._returns_to_saved = False

    @property
    def _plain_seat(self) -> Seat:
        return replace(self._moving, name=self._still.name) if self.dummies_move else self._still

    def _is_due_home(self, number: int, snapshot: Snapshot) -> bool:
        fighter = snapshot.fighters.get(number)
        dummy = self.dummies[number]
        return fighter is not None and (fighter.life != dummy.life or bool(dummy.routine and dummy.routine.has_ended))

    @property
    def _has_room(self) -> bool:
        return len(self.dummies) < MOST_DUMMIES and len(self._match.snapshot.players) < MAX_FIGHTERS

    def _check_room(self) -> None:
        if not self._has_room:
            raise UserError("There is no room for another dummy. Take one away first")

    def _join(self, seat: Seat) -> int:
        self._check_room()
        names = {player.name for player in self._match.snapshot.players.values()}
        return self._match.add_player(replace(seat, name=unused_name(seat.name, names)))

    def _send_home(self, number: int, heal: bool = True) -> None:
        dummy = self.dummies[number]
        if dummy.routine:
            dummy.routine.rewind()
            self._match.select()
            esper.component_for_entity(player_entities()[number], Controls).command = dummy.routine.first_command
        put_back(self._match, number, dummy.home, heal)
        dummy.life = self._match.snapshot.fighters[number].life
