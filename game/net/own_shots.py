"""The client's own shots, fired at once by the match's weapon systems, in a world that holds only what is shown.

They hurt no one: the server fires the real ones, rewound so as to meet the same targets in the same places.
"""

import math
from collections import deque
from collections.abc import Mapping, Sequence

import esper

from components.command import Command, was_pressed
from components.events import Blasted, Event, Struck
from components.scoreboard import PlayerView
from components.snapshot import FighterView, Phase, ProjectileView
from components.things import Table, Things
from components.units import Point
from components.world.arsenal import ENDLESS, Arsenal
from components.world.body import Body
from components.world.effects import Effect, Effects
from components.world.health import Blow, Health
from components.world.owner import Owner
from components.world.player import Controls, Player
from components.world.thing import Thing
from game.net.frames import MAX_SHOTS
from systems.arena import Arena
from systems.effects import effect_on
from systems.health import push
from systems.players import part_of, player_entities, players
from systems.schedule import shooting
from systems.snapshots import shot_views
from systems.tick import Tick
from systems.weapons import trigger
from systems.world import World, add, create, destroy, query, remove

# How near in time and place the server's impact must be to one shown here, to be the same.
ECHO_TICKS = 3
ECHO_TILES = 1.5


class OwnShots:
    def __init__(self, arena: Arena) -> None:
        self.arsenal = Arsenal("", {})
        self.push: Point = (0.0, 0.0)  # from recoil and its own blasts, for the next movement step
        self._tick = Tick(arena, seed=0, is_forecast=True)
        self._world = World(on_close=self._tick.space.close)
        self._world.schedule(shooting())
        self._controls = Controls()
        self._spent: deque[tuple[int, str]] = deque(maxlen=64)
        self._switched_at = 0
        self._impacts: deque[tuple[int, Struck | Blasted]] = deque(maxlen=128)
        self._shown_things: tuple[Table, Table, Table] = ({}, {}, {})

    def close(self) -> None:
        self._world.close()

    def confirm(self, tick: int, weapon: str, ammo: Mapping[str, int]) -> None:
        """Takes the server's word for a past tick, less what has been fired since."""
        arsenal = self.arsenal
        since = [name for at, name in self._spent if at > tick]
        left = {name: shots if shots == ENDLESS else max(shots - since.count(name), 0) for name, shots in ammo.items()}
        if left != arsenal.ammo:
            arsenal.ammo = left
        if self._switched_at <= tick or arsenal.weapon not in ammo:
            arsenal.weapon = weapon if weapon in ammo else ""

    def spawned(self, tick: int, weapon: str, commands: Sequence[Command]) -> None:
        """Catches up with the trigger, so that held fire keeps the server's beat. `commands` start at `tick`."""
        self.arsenal = Arsenal(weapon, {})
        self._controls = Controls()
        self._switched_at = 0
        self._spent.clear()
        for now, command in enumerate(commands, tick):
            self._hold(command)
            if weapon and now > tick:
                spec = self._tick.arena.rules.weapons[weapon]
                trigger(self.arsenal, spec, now, self._controls.fire_pressed, command.fire & 1 == 1)

    def play(
        self,
        now: int,
        phase: Phase,
        fighters: Mapping[int, FighterView],
        things: Things,
        own: FighterView | None,
        effect: Effect,
    ) -> tuple[list[ProjectileView], list[Event]]:
        """A tick among the fighters and things as they are shown. The own fighter, while it lives, is among them."""
        self._world.select()
        tick = self._tick
        tick.now = now
        tick.work.begin_tick()
        tick.phase = phase
        self._show_fighters(fighters)
        self._show_things(things)
        self._arm(own)
        self._show_effects(fighters, own, effect)
        weapon = self.arsenal.weapon
        esper.process(tick)
        if self.arsenal.weapon != weapon:
            self._switched_at = now
        if self.arsenal.fired_at == now:
            self._spent.append((now, self.arsenal.weapon))
        self.push = self._take_push(own)
        events = tick.events
        tick.events = []
        self._impacts += [(now, event) for event in events if isinstance(event, Struck | Blasted)]
        return shot_views(first_id=MAX_SHOTS), events

    def has_shown(self, tick: int, event: Event) -> bool:
        """Whether the server's news is of an impact that was shown here already."""
        return isinstance(event, Struck | Blasted) and any(
            abs(at - tick) <= ECHO_TICKS
            and type(own) is type(event)
            and own.weapon == event.weapon
            and math.hypot(own.x - event.x, own.y - event.y) < ECHO_TILES
            for at, own in self._impacts
        )

    def _hold(self, command: Command) -> None:
        self._controls.fire_pressed = was_pressed(self._controls.command.fire, command.fire)
        self._controls.command = command

    def _show_fighters(self, fighters: Mapping[int, FighterView]) -> None:
        """A player's entity outlasts its body, since shots in the air still ask whose side their owner is on."""
        for entity, (player, _) in query(Player, Body):
            if player.number not in fighters or fighters[player.number].life != player.life:
                remove(entity, Body)
        for number, view in fighters.items():
            if number not in players():
                create(Player(number, view.team, PlayerView(number, "", view.team, "")), Health(view.health))
            player = players()[number]
            player.team = view.team
            player.life = view.life
            if body := part_of(number, Body):
                body.before = body.motion
                body.motion = view.motion
            else:
                add(player_entities()[number], Body(view.motion, view.motion))

    def _show_things(self, things: Things) -> None:
        """Only those with health stop a shot, and not one of their owner's side."""
        places = things.of(Thing)
        healths = things.of(Health)
        owners = things.of(Owner)
        shown = (places if healths else {}), healths, owners
        if shown == self._shown_things:
            return
        self._shown_things = shown
        for entity, thing in query(Thing):
            if thing.number in healths:
                thing.x, thing.y = places[thing.number].x, places[thing.number].y
            else:
                destroy(entity)
        for number in healths.keys() - {thing.number for _, thing in query(Thing)}:
            kind, x, y = places[number]
            create(Thing(number, kind, x, y, home=(x, y)), Health(healths[number].points))
        for entity, thing in query(Thing):
            remove(entity, Owner)
            if thing.number in owners:
                add(entity, Owner(*owners[thing.number]))

    def _arm(self, own: FighterView | None) -> None:
        """Only the own fighter has a trigger."""
        for entity, (player, arsenal) in query(Player, Arsenal):
            if own is None or player.number != own.player or arsenal is not self.arsenal:
                remove(entity, Controls, Arsenal)
        if own:
            self._hold(own.command)
            if not query(Player, Arsenal):
                add(player_entities()[own.player], self._controls, self.arsenal)

    def _show_effects(self, fighters: Mapping[int, FighterView], own: FighterView | None, own_effect: Effect) -> None:
        """Of the others it matters only who is protected, since no shot homes on them."""
        for number, view in fighters.items():
            effect = own_effect if own and number == own.player else Effect(protected=view.protected)
            entity = player_entities()[number]
            if effect_on(entity) != effect:
                add(entity, Effects({}, {}, effect))

    def _take_push(self, own: FighterView | None) -> Point:
        body = part_of(own.player, Body) if own else None
        for entity, blow in query(Blow):
            destroy(entity)
            if body and esper.try_component(blow.victim, Body) is body and not effect_on(blow.victim).protected:
                push(body, blow)
        if body is None:
            return 0.0, 0.0
        felt = body.push_x, body.push_y
        body.push_x = body.push_y = 0.0
        return felt
