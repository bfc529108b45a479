"""What a bot believes about fighters that it no longer sees."""

from math import dist
from random import Random

from components.body import HOOK_IDLE
from components.config import Rules
from components.events import Did, Died, Fired, Hurt, PickedUp, ThingBroke
from components.layout import Layout
from components.observation import Contact, Observation
from components.specs.bot import BotSpec
from components.tiles import middle_of
from components.units import Point, ticks
from components.world.effects import NO_EFFECT, EffectBook, effects_of
from systems.ai.perception.senses import LONG_AGO, Senses
from systems.ai.perception.thing_memory import ThingMemory

DEATH_GRUDGE = 1.0
HIT_GRUDGE = 0.4
WORTH_IT = 0.6  # what harm done counts for, against harm taken: an even trade is no win
AGILITY_RATE = 0.05  # a look
UP_CLOSE = 11  # tiles


class Memory:
    def __init__(self, spec: BotSpec, player: int, rules: Rules, layout: Layout, chance: Random) -> None:
        self.player = player
        self.contacts: dict[int, Contact] = {}
        self.mates: dict[int, Contact] = {}  # kept for the harm that it has seen each take
        self.noise: Point | None = None  # the last one, until it fades or is looked into
        self.noise_at = 0
        self.hurt_at = LONG_AGO
        self.grudges: dict[int, float] = {}
        self.respect: dict[int, float] = {}  # from -1 to 1: by how much each enemy has been winning up close
        self.agility: dict[int, float] = {}  # the share of the time for which each enemy has had the hook out
        self.died: list[int] = []  # since the last turn
        self.things = ThingMemory(spec, player, rules, layout, chance)
        self.effects = EffectBook(rules.effects)
        self._exits = layout.terrain.exits
        self._full_health = rules.mode.health
        self._span = ticks(spec.senses.memory)
        self._round = 1
        self._rounds_are_fresh = rules.mode.fresh_rounds

    def absorb(self, seen: Observation, senses: Senses, now: int) -> None:
        if seen.round.number != self._round:
            self._begin_round(seen.round.number)
        for taken in senses.taken:
            self.things.took(taken, now)
        if seen.enemies or self.contacts:
            self._follow_enemies(seen)
        if seen.friends:
            self._follow_mates(seen)
        self._follow_events(seen, senses.centre)
        if seen.glanced:
            self.things.glance(seen, senses.sees, now)
        if seen.noises:
            self.noise = seen.noises[-1]
            self.noise_at = seen.tick
        elif self.noise and seen.tick - self.noise_at > self._span:
            self.noise = None

    def _begin_round(self, number: int) -> None:
        self._round = number
        if self._rounds_are_fresh:
            self.contacts.clear()
            self.noise = None
            self.things.lay_out_afresh()

    def _follow_enemies(self, seen: Observation) -> None:
        contacts = self.contacts
        for contact in contacts.values():
            contact.in_view = False
        for enemy in seen.enemies:
            player = enemy.player
            known = contacts.get(player)
            if known is None or known.seen.life != enemy.life:
                known = Contact(enemy, seen.tick)
                contacts[player] = known
            else:
                known.seen = enemy
                known.tick = seen.tick
                known.course = None
                known.in_view = True
                known.searched = False
            agility = self.agility.get(player, 0.0)
            self.agility[player] = agility + AGILITY_RATE * ((enemy.motion.hook != HOOK_IDLE) - agility)
            known.effect = self.effects.at(seen.tick, effects_of(seen.effects, player)) if seen.effects else NO_EFFECT
        if len(contacts) > len(seen.enemies):
            for player, contact in list(contacts.items()):
                if not contact.in_view and (seen.tick - contact.tick >= self._span or player not in seen.players):
                    del contacts[player]

    def _follow_mates(self, seen: Observation) -> None:
        for friend in seen.friends:
            self.contacts.pop(friend.player, None)  # one of them may have changed sides
            known = self.mates.get(friend.player)
            if known is None or known.seen.life != friend.life:
                self.mates[friend.player] = Contact(friend, seen.tick)

    def _known(self, player: int) -> Contact | None:
        return self.contacts.get(player) or self.mates.get(player)

    def _follow_events(self, seen: Observation, here: Point) -> None:
        """`here` is where it was itself, at the moment observed."""
        self.died = []
        for tick, event in seen.events:
            if type(event) is Fired:
                if contact := self.contacts.get(event.player):
                    contact.fired_at = tick
            elif type(event) is Hurt:
                self._note_harm(event, tick, here)
            elif type(event) is Died:
                self._note_death(event, tick)
            elif type(event) is PickedUp and event.player != self.player:
                self._note_pickup(event, tick)
            elif type(event) is ThingBroke:
                self.things.saw_go(event.thing, event.kind, tick)
            elif self._exits and type(event) is Did and event.feat == "vanish":
                self._note_teleport(event, tick)

    def _note_teleport(self, event: Did, tick: int) -> None:
        """It knows the map, so it knows where one who vanishes into a gate comes out."""
        contact = self.contacts.get(event.player)
        if contact and contact.tick < tick:
            entry = min(self._exits, key=lambda tile: dist(middle_of(tile), (event.x, event.y)))
            x, y = middle_of(self._exits[entry])
            contact.seen = contact.seen._replace(motion=contact.seen.motion._replace(x=x, y=y, hook=HOOK_IDLE))
            contact.tick = tick
            contact.course = None

    def _note_pickup(self, event: PickedUp, tick: int) -> None:
        self.things.saw_go(event.thing, event.kind, tick)
        contact = self._known(event.player)
        gift = self.things.kinds[event.kind].components.gives
        if contact and gift:
            contact.harm = max(0, contact.harm - gift.health) - gift.armour

    def _note_harm(self, event: Hurt, tick: int, here: Point) -> None:
        if victim := self._known(event.player):
            victim.harm += event.damage
        if (event.player == self.player) == (event.by == self.player):
            return
        if event.by == self.player:
            self._note_trade(event.player, -event.damage * WORTH_IT, here)
        else:
            self.hurt_at = tick
            self.grudges[event.by] = max(self.grudges.get(event.by, 0), HIT_GRUDGE)
            self._note_trade(event.by, event.damage, here)

    def _note_trade(self, rival: int, loss: float, here: Point) -> None:
        contact = self.contacts.get(rival)
        if contact and dist(contact.seen.motion.position, here) < UP_CLOSE:
            self.respect[rival] = max(-1.0, min(self.respect.get(rival, 0) + loss / self._full_health, 1.0))

    def _note_death(self, event: Died, tick: int) -> None:
        self.died.append(event.player)
        contact = self.contacts.get(event.player)
        if contact and contact.tick <= tick:
            del self.contacts[event.player]
        if event.player == self.player and event.by != self.player:
            self.grudges = {event.by: DEATH_GRUDGE}
        elif event.by == self.player:
            self.grudges.pop(event.player, None)
