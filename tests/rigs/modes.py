"""Matches under rules that a test writes."""

from components.events import Announced
from components.world.health import Blow
from systems.world import create
from tests.rigs.arena import DrawnMatch, field

THREE = field(".S..............S..............S........", sky=8)
TWO_A_SIDE = field(".r.......r.................b.......b....", sky=8)


class RuledMatch(DrawnMatch):
    """Each rule is given as `(each, do)` or as its keys."""

    def __init__(self, rules, picture=THREE, **settings):
        spelled = {name: spelled_out(rule) for name, rule in rules.items()}
        super().__init__(picture, rules=spelled, **settings)

    @property
    def points(self):
        return [line.points for line in self.snapshot.players.values()]

    @property
    def round(self):
        return self.snapshot.round

    @property
    def messages(self):
        return [event.text for event in self.seen(Announced)]

    def strike(self, attacker, victim, damage, weapon="blaster"):
        """The blow lands in the next tick."""
        create(Blow(victim.entity, attacker.player, weapon, self.snapshot.tick, damage, 0, 1, 0))
        self.wait()

    def slay(self, attacker, victim):
        self.strike(attacker, victim, 5000)


def spelled_out(rule):
    if not isinstance(rule, tuple):
        return rule
    each, do = rule
    return {"each": each, "do": do}
