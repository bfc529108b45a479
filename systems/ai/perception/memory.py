"""What a bot believes about things that it no longer sees."""

from math import dist
from random import Random

from components.config import Rules
from components.events import Died, Fired, Hurt, PickedUp
from components.layout import Layout
from components.observation import Contact, Observation
from components.specs.bot import BotSpec
from components.units import Point, ticks

DEATH_GRUDGE = 1.0
HIT_GRUDGE = 0.4
GLANCE = ticks(1)  # the least time for which an empty place is remembered
WORTH_IT = 0.6  # what harm done counts for, against harm taken: an even trade is no win
UP_CLOSE = 11  # tiles


class Memory:
    def __init__(self, spec: BotSpec, player: int, rules: Rules, layout: Layout, chance: Random) -> None:
        self.player = player
        self.chance = chance
        self.timing = spec.tactics.timing
        self.contacts: dict[int, Contact] = {}
        self.mates: dict[int, Contact] = {}  # kept for the harm that it has seen each take
        self.noise: Point | None = None  # the last one, until it fades or is looked into
        self.noise_at = 0
        self.hurt_at = -1000
        self.grudges: dict[int, float] = {}
        self.respect: dict[int, float] = {}  # from -1 to 1: by how much each enemy has been winning up close
        self._full_health = rules.mode.health
        self.died: list[int] = []  # since the last turn
        self.back_at = [0] * len(layout.things)  # the tick from which each pickup is believed to be there
        self.timed: set[int] = set()  # pickups for which that tick is a count, not a guess
        self._took_at = [-1] * len(layout.things)
        self._kinds = [rules.pickups[spot.kind] for spot in layout.things]
        self._span = ticks(spec.senses.memory)
        self._pickup_span = ticks(spec.senses.pickup_memory)

    def absorb(self, seen: Observation, here: Point, taken: list[int], now: int) -> None:
        """`here` is where it was itself, at the moment observed."""
        for index in taken:
            self._took_at[index] = now
            self._saw_taken(index, now)
        self._follow_enemies(seen)
        self._follow_mates(seen)
        self._follow_events(seen, here)
        self._follow_pickups(seen, now)
        if seen.noises:
            self.noise = seen.noises[-1]
            self.noise_at = seen.tick
        elif self.noise and seen.tick - self.noise_at > self._span:
            self.noise = None

    def _follow_enemies(self, seen: Observation) -> None:
        contacts = self.contacts
        for contact in contacts.values():
            contact.in_view = False
        for enemy in seen.enemies:
            known = contacts.get(enemy.player)
            if known is None or known.seen.life != enemy.life:
                contacts[enemy.player] = Contact(enemy, seen.tick)
            else:
                known.seen = enemy
                known.tick = seen.tick
                known.course = None
                known.in_view = True
                known.searched = False
        if len(contacts) > len(seen.enemies):
            for player, contact in list(contacts.items()):
                if not contact.in_view and (seen.tick - contact.tick >= self._span or player not in seen.players):
                    del contacts[player]

    def _follow_mates(self, seen: Observation) -> None:
        for friend in seen.friends:
            known = self.mates.get(friend.player)
            if known is None or known.seen.life != friend.life:
                self.mates[friend.player] = Contact(friend, seen.tick)

    def _known(self, player: int) -> Contact | None:
        return self.contacts.get(player) or self.mates.get(player)

    def _follow_events(self, seen: Observation, here: Point) -> None:
        contacts = self.contacts
        self.died = []
        for tick, event in seen.events:
            if type(event) is Fired:
                if contact := contacts.get(event.player):
                    contact.fired_at = tick
            elif type(event) is Hurt:
                self._note_harm(event, tick, here)
            elif type(event) is Died:
                self._note_death(event, tick)
            elif type(event) is PickedUp and event.player != self.player:
                self._saw_taken(event.pickup, tick)
                if contact := self._known(event.player):
                    kind = self._kinds[event.pickup]
                    contact.harm = max(0, contact.harm - kind.health) - kind.armour

    def _note_harm(self, event: Hurt, tick: int, here: Point) -> None:
        if victim := self._known(event.player):
            victim.harm += event.damage
        if (event.player == self.player) == (event.by == self.player):
            return
        rival, loss = (event.player, -event.damage * WORTH_IT) if event.by == self.player else (event.by, event.damage)
        if loss > 0:
            self.hurt_at = tick
            self.grudges[rival] = max(self.grudges.get(rival, 0), HIT_GRUDGE)
        if (contact := self.contacts.get(rival)) and dist(contact.seen.motion.position, here) < UP_CLOSE:
            self.respect[rival] = max(-1.0, min(self.respect.get(rival, 0) + loss / self._full_health, 1.0))

    def _note_death(self, event: Died, tick: int) -> None:
        self.died.append(event.player)
        if (contact := self.contacts.get(event.player)) and contact.tick <= tick:
            del self.contacts[event.player]
        if event.player == self.player and event.by != self.player:
            self.grudges = {event.by: DEATH_GRUDGE}
        elif event.by == self.player:
            self.grudges.pop(event.player, None)

    def _saw_taken(self, index: int, tick: int) -> None:
        wait = ticks(self._kinds[index].respawn)
        if wait <= self._pickup_span and self.chance.random() < self.timing:
            self.timed.add(index)
        else:
            self.timed.discard(index)
            wait = min(round(wait * self.chance.uniform(1, 1.8)), self._pickup_span)
        self.back_at[index] = tick + wait

    def _follow_pickups(self, seen: Observation, now: int) -> None:
        back_at = self.back_at
        for index, there in seen.pickups.items():
            if there:
                if back_at[index] > now and seen.tick >= self._took_at[index]:
                    back_at[index] = 0
            elif back_at[index] <= (seen.tick if index in self.timed else now):
                # Taken at some unknown time.
                self.timed.discard(index)
                back_at[index] = now + max(GLANCE, min(ticks(self._kinds[index].respawn * 0.7), self._pickup_span))
