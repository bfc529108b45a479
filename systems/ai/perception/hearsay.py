"""The things that a bot has not seen, but can tell that the rules have put out."""

from collections.abc import Sequence

from components.events import Announced
from components.observation import Observation
from components.units import Point, ticks
from components.world.portable import Portable
from components.world.thing import Thing
from systems.prospects.omens import Omen

BELIEVED_FOR = ticks(60)


class Hearsay:
    """It goes by a rule's message, or by a load that the rule takes away, which also tells it where."""

    def __init__(self, omens: Sequence[Omen]) -> None:
        self.places: dict[str, Point | None] = {}  # by kind
        self.is_news = False
        self._omens = omens
        self._heard_at: dict[str, int] = {}
        self._loads: dict[int, tuple[str, Point]] = {}
        self._round = 0

    def listen(self, seen: Observation) -> None:
        if seen.round.number != self._round:
            self._round = seen.round.number
            self._loads = {}
            self.places = {}
        vanished = self._vanished_loads(seen)
        messages = [event.text for _, event in seen.events if type(event) is Announced]
        for omen in self._omens if vanished or messages else ():
            place = next((place for kind, place in vanished if kind in omen.clears), None)
            if place or any(map(omen.is_told_by, messages)):
                self.places[omen.kind] = place
                self._heard_at[omen.kind] = seen.tick
                self.is_news = True
        for kind in [kind for kind in self.places if seen.tick > self._heard_at[kind] + BELIEVED_FOR]:
            del self.places[kind]

    def _vanished_loads(self, seen: Observation) -> list[tuple[str, Point]]:
        told = seen.told
        things = told.of(Thing)
        before = self._loads
        self._loads = {
            number: (things[number].kind, (things[number].x, things[number].y)) for number in told.of(Portable)
        }
        return [load for number, load in before.items() if number not in self._loads]
