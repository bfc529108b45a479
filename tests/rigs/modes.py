"""Matches under rules that a test writes, or in the game's own modes."""

from components.events import Announced
from components.world.health import Blow
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from game.content import load_content
from systems.world import create
from tests.rigs.arena import DrawnMatch, field, rules_for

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

    @property
    def areas(self):
        """Of the zones' boxes that count just now."""
        things = self.snapshot.things
        places = things.of(Thing)
        zones = sorted(things.of(Zone).items())
        return [area_of(zone, places[number].x, places[number].y, self.snapshot.tick) for number, zone in zones]

    def strike(self, attacker, victim, damage, weapon="blaster"):
        """The blow lands in the next tick."""
        create(Blow(victim.entity, attacker.player, weapon, self.snapshot.tick, damage, 0, 1, 0))
        self.wait()

    def slay(self, attacker, victim):
        self.strike(attacker, victim, 5000)


class ShippedMatch(RuledMatch):
    """With no countdown or spawn protection. Any bots that the mode brings in stand still."""

    def __init__(self, mode, picture=THREE, **settings):
        DrawnMatch.__init__(self, picture, mode=mode, **settings)

    @staticmethod
    def rules_for(picture, mode, **figures):
        content = load_content()
        rules = content.rules(rules_for(picture).map, mode).with_mode(countdown=0, spawn_protection=0, **figures)
        return rules.model_copy(update={"bots": dict.fromkeys(rules.bots, content.bot("dummy"))})


def spelled_out(rule):
    if not isinstance(rule, tuple):
        return rule
    each, do = rule
    return {"each": each, "do": do}
