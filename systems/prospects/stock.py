"""The things of a match as a player pictures them: only how many, in which zones, and how worn."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from components.config import Rules
from systems.prospects.knowledge import KnownThing


class Stock(NamedTuple):
    """Boards share it, so each change gives a new one."""

    counts: Counter[str]  # by kind, with those that are carried
    stored: Counter[tuple[str, str]]  # of those that lie free, by kind and zone
    wear: Counter[str]  # the health that each kind has lost

    def with_one_more(self, kind: str, zone: str) -> "Stock":
        return self.with_one_put_down(kind, zone)._replace(counts=self.counts + Counter([kind]))

    def with_one_less(self, kind: str, zone: str) -> "Stock":
        """It is taken to be the one that was worn."""
        stock = self.with_one_lifted(kind, zone).mended(kind, self.wear[kind])
        return stock._replace(counts=self.counts - Counter([kind]))

    def with_one_put_down(self, kind: str, zone: str) -> "Stock":
        return self._replace(stored=self.stored + Counter([(kind, zone)]))

    def with_one_lifted(self, kind: str, zone: str) -> "Stock":
        return self._replace(stored=self.stored - Counter([(kind, zone)]))

    def without(self, kind: str) -> "Stock":
        counts = Counter({each: count for each, count in self.counts.items() if each != kind})
        stored = Counter({(each, zone): count for (each, zone), count in self.stored.items() if each != kind})
        return Stock(counts, stored, self.mended(kind, self.wear[kind]).wear)

    def mended(self, kind: str, points: int) -> "Stock":
        return self._replace(wear=self.wear - Counter({kind: points})) if self.wear[kind] else self


def wear_of(rules: Rules, things: Iterable[KnownThing]) -> Counter[str]:
    wear: Counter[str] = Counter()
    for thing in things:
        if thing.health is not None and (whole := rules.thing_kind(thing.kind).components.health):
            wear[thing.kind] += whole.points - thing.health
    return +wear
