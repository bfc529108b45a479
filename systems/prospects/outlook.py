"""The places, things and fighters that the rules make matter to one player, each with its worth.

    for prospect in prospects_for(rules, snapshot, player): ...

Whoever asks again and again keeps a `Lookout`, which thinks afresh only when something that the rules read has changed.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from components.config import Rules
from components.layout import Area
from components.occurrence import NOBODY
from components.snapshot import Snapshot
from components.units import Point
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from systems.prospects.appraiser import Appraiser
from systems.prospects.deeds import Deed
from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.knowledge import Knowledge, KnownThing, knowledge_of
from systems.prospects.worths import NEGLIGIBLE, FighterWorth, Worths
from systems.rules.board import ZoneBox

Aim = Literal["stay", "enter", "touch", "smash", "meet", "accompany", "kill", "guard", "avoid", "flee"]

PRECIOUS = 0.8  # more than its own death would cost, from which a friend's is worth preventing
OUTWEIGHED = 2.0  # times the worth of killing them, from which it keeps from an enemy who could kill it


class Prospect(NamedTuple):
    """Worth is in the mode's smallest award: for `stay` and `accompany`, a second. For `guard`, `avoid` and `flee` it
    is what may be lost.
    """

    aim: Aim
    worth: float
    place: Point
    deed: Deed  # which names its zone, its kind of thing or its fighter
    area: Area | None = None  # of a zone's box
    until: int = 0  # the tick at which that has closed, or moves on; 0 for neither
    thing: int | None = None  # by number
    fighter: int = NOBODY


class Lookout:
    """For one player. Several may share an appraiser."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.worths: Worths | None = None
        self._signature: object = None

    def look(self, known: Knowledge) -> list[Prospect]:
        """Fighters are listed only where the player knows their places."""
        appraiser = self.appraiser
        appraiser.catch_up(known.tick)
        refusals = appraiser.refusals
        signature = appraiser.portraits.signature(known)
        if signature != self._signature or self.worths is None:
            self.worths = Worths(appraiser, ImaginedBoard(appraiser.rules, appraiser.kinds, known), known.player)
        prospects = list(_prospects(self.worths, known)) if known.players[known.player].lives else []
        self._signature = signature if refusals == appraiser.refusals else None
        return prospects


def prospects_for(rules: Rules, snapshot: Snapshot, player: int) -> list[Prospect]:
    """From what that player can know."""
    return Lookout(Appraiser(rules)).look(knowledge_of(snapshot, player))


def _prospects(worths: Worths, known: Knowledge) -> Iterator[Prospect]:
    places = known.told.of(Thing)
    for number, zone in known.told.of(Zone).items():
        area = area_of(zone, places[number].x, places[number].y, known.tick)
        is_next = zone.place == known.players[known.player].checkpoint
        if is_next or not worths.board.is_in_order(zone.name):
            yield from _in_a_box(worths, zone.name, ZoneBox(zone.place, area, None), zone.until)
    for thing in known.things:
        if thing.kind in worths.board.kinds.that_matter:
            yield from _at_a_thing(worths, thing)
    for other, place in known.places.items():
        if other in worths.board.lines:
            yield from _with_a_fighter(worths, other, place)


def _in_a_box(worths: Worths, zone: str, box: ZoneBox, until: int) -> Iterator[Prospect]:
    stay, enter, threat = worths.box(zone, box)

    def prospect(aim: Aim, worth: float, kind: Literal["stay", "enter"]) -> Prospect:
        return Prospect(aim, worth, box.area.position, Deed(kind, zone=zone, box=box.place), box.area, until)

    if stay > NEGLIGIBLE:
        yield prospect("stay", stay, "stay")
    if enter > NEGLIGIBLE:
        yield prospect("enter", enter, "enter")
    if min(stay, enter) < -NEGLIGIBLE and max(stay, enter) <= NEGLIGIBLE:
        yield prospect("avoid", -min(stay, enter), "stay" if stay < enter else "enter")
    elif threat > NEGLIGIBLE >= max(stay, enter):
        yield prospect("guard", threat, "enter")


def _at_a_thing(worths: Worths, thing: KnownThing) -> Iterator[Prospect]:
    zone, box = worths.board.box_at(thing.place)
    touch, smash, threat = worths.thing(thing.kind, thing.owner, zone, box)
    touching = Deed("touch", thing.kind, zone, box, thing.owner if thing.owner in worths.board.lines else NOBODY)
    if abs(touch) > NEGLIGIBLE:
        yield Prospect("touch" if touch > 0 else "avoid", abs(touch), thing.place, touching, thing=thing.number)
    if smash > NEGLIGIBLE:
        yield Prospect("smash", smash, thing.place, touching._replace(kind="smash"), thing=thing.number)
    elif threat > NEGLIGIBLE >= touch:
        yield Prospect("guard", threat, thing.place, touching, thing=thing.number)


def _with_a_fighter(worths: Worths, other: int, place: Point) -> Iterator[Prospect]:
    worth = worths.fighter(other)
    if worth.meet > NEGLIGIBLE:
        yield Prospect("meet", worth.meet, place, Deed("meet", other=other), fighter=other)
    elif worth.meet < -NEGLIGIBLE:
        yield Prospect("flee", -worth.meet, place, Deed("meet", other=other), fighter=other)
    if abs(worth.accompany) > NEGLIGIBLE:
        aim: Aim = "accompany" if worth.accompany > 0 else "flee"
        yield Prospect(aim, abs(worth.accompany), place, Deed("accompany", other=other), fighter=other)
    killing = Deed("kill", worth.weapon, other=other)
    if worth.kill > NEGLIGIBLE:
        yield Prospect("kill", worth.kill, place, killing, fighter=other)
    if not worths.board.are_enemies(worths.player, other):
        if worth.threat > worths.own_killing + PRECIOUS:
            yield Prospect("guard", worth.threat - worths.own_killing, place, killing, fighter=other)
    elif worth.meet <= NEGLIGIBLE and _has_more_to_lose(worths, worth):
        yield Prospect("flee", worth.threat, place, killing, fighter=other)


def _has_more_to_lose(worths: Worths, enemy: FighterWorth) -> bool:
    """Only one whom time serves runs from a fight, so no two ever hide from each other."""
    is_outweighed = enemy.threat > max(OUTWEIGHED * enemy.kill, PRECIOUS)
    return is_outweighed and worths.income > NEGLIGIBLE
