"""The client's own shots, fired at once by the match's weapon systems among the fighters as it shows them.

They hurt no one: the server fires the real ones, rewound so as to meet the same fighters in the same places.
"""

import math
from collections import deque
from collections.abc import Mapping, Sequence

from components.command import Command, was_pressed
from components.config import MatchConfig, Rules, Seat
from components.events import Blasted, Event, Struck
from components.projectile import Projectile
from components.snapshot import FighterView, Phase, ProjectileView
from components.units import MAX_FIGHTERS, Point
from game.match import Match
from game.net.frames import MAX_SHOTS
from systems.projectiles import LooseBodies, Projectiles
from systems.tick import in_id_order
from systems.weapons import Weapons, trigger

ECHO_TICKS = 3
ECHO_TILES = 1.5


class OwnShots(Match):
    def __init__(self, rules: Rules) -> None:
        super().__init__(MatchConfig(rules, (Seat(""),) * MAX_FIGHTERS))
        self.push: Point = (0.0, 0.0)  # from recoil and its own blasts, for the next movement step
        self._cast = self._tick.fighters
        self._player = 0
        self._spent: deque[tuple[int, str]] = deque(maxlen=64)
        self._switched_at = 0
        self._impacts: deque[tuple[int, Struck | Blasted]] = deque(maxlen=128)
        self._tick.events.clear()

    @property
    def weapon(self) -> str:
        return self._cast[self._player].arsenal.weapon

    @property
    def ammo(self) -> dict[str, int]:
        return self._cast[self._player].arsenal.ammo

    def confirm(self, tick: int, weapon: str, ammo: Mapping[str, int]) -> None:
        """Takes the server's word for a past tick, less what has been fired since."""
        arsenal = self._cast[self._player].arsenal
        since = [name for at, name in self._spent if at > tick]
        left = {name: shots if shots < 0 else max(shots - since.count(name), 0) for name, shots in ammo.items()}
        if left != arsenal.ammo:
            arsenal.ammo = left
        if self._switched_at <= tick or arsenal.weapon not in ammo:
            arsenal.weapon = weapon if weapon in ammo else ""

    def spawned(self, player: int, tick: int, weapon: str, commands: Sequence[Command]) -> None:
        """Catches up with the trigger, so that held fire keeps the server's beat. `commands` start at `tick`."""
        self._cast[self._player].controls.command = Command()
        self._player = player
        self._switched_at = 0
        arsenal = self._cast[player].arsenal
        controls = self._cast[player].controls
        arsenal.repeat_at = 0
        arsenal.click_at = 0
        arsenal.clicked_until = -1
        self._spent.clear()
        for now, command in enumerate(commands, tick):
            if weapon and now > tick:
                pressed = was_pressed(controls.command.fire, command.fire)
                trigger(arsenal, self.arena.rules.weapons[weapon], now, pressed, command.fire & 1 == 1)
            controls.command = command

    def play(
        self, now: int, phase: Phase, fighters: Mapping[int, FighterView], armed: bool
    ) -> tuple[list[ProjectileView], list[Event]]:
        """A tick among the fighters as they are shown. The own one is among them when `armed`."""
        tick = self._select()
        own = self._cast[self._player]
        present = {}
        for number, view in fighters.items():
            present[number] = fighter = self._cast[number]
            same = number in tick.fighters and fighter.player.life == view.life
            fighter.body.before = fighter.body.motion if same else view.motion
            fighter.body.motion = view.motion
            fighter.player.team = view.team
            fighter.player.life = view.life
        tick.now = now
        tick.phase = phase
        if armed:
            command = fighters[self._player].command
            weapon = self.weapon
            shots = own.player.record.shots
            own.controls.fire_pressed = was_pressed(own.controls.command.fire, command.fire)
            own.controls.command = command
            tick.fighters = {self._player: own}
            Weapons().process(tick)
            if self.weapon != weapon:
                self._switched_at = now
            if own.player.record.shots != shots:
                self._spent.append((now, self.weapon))
        tick.fighters = present
        LooseBodies().process(tick)
        Projectiles().process(tick)
        felt = [blow for victim, blow in tick.blows if victim is own]
        self.push = (
            own.body.push_x + sum(blow.dx * blow.push for blow in felt),
            own.body.push_y + sum(blow.dy * blow.push for blow in felt),
        )
        own.body.push_x = own.body.push_y = 0.0
        events = tick.events
        tick.events = []
        tick.blows = []
        self._impacts += [(now, event) for event in events if isinstance(event, Struck | Blasted)]
        flying = in_id_order(Projectile)
        return [
            ProjectileView(MAX_SHOTS + key, it.owner, it.weapon, it.x, it.y, it.vx, it.vy) for key, it in flying
        ], events

    def has_shown(self, tick: int, event: Event) -> bool:
        """Whether the server's news is of an impact that was shown here already."""
        return isinstance(event, Struck | Blasted) and any(
            abs(at - tick) <= ECHO_TICKS
            and type(own) is type(event)
            and own.weapon == event.weapon
            and math.hypot(own.x - event.x, own.y - event.y) < ECHO_TILES
            for at, own in self._impacts
        )
