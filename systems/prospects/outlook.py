"""The places, things and fighters that the rules make matter to one player, each with its worth.

    for prospect in Lookout(appraiser).look(knowledge_of(snapshot, player)): ...

A `Lookout` that is kept thinks afresh only when something that the rules read has changed.
"""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from components.layout import Area
from components.occurrence import NOBODY
from components.units import Point, ticks
from components.world.flag import Dropped
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from systems.prospects.appraiser import A_STAY, Appraiser
from systems.prospects.deeds import Deed
from systems.prospects.knowledge import Knowledge, KnownThing
from systems.prospects.portraits import Signature
from systems.prospects.worths import DEAR, NEGLIGIBLE, Worths
from systems.rules.library import ANYWHERE

Aim = Literal[
    "stay", "enter", "touch", "smash", "seek", "meet", "accompany", "kill", "guard", "avoid", "flee", "recover"
]

SOON = ticks(3)
EXTRAS_KEEP = ticks(3)  # they come and go all the time, so a picture of them serves for this long
WELL_WITHIN = 0.7  # share of a circle's radius that a box inside it reaches


class Prospect(NamedTuple):
    """Worth is in the mode's smallest award: for `stay` and `accompany`, a second. For `guard`, `avoid` and `flee` it
    is what may be lost.
    """

    aim: Aim
    worth: float
    place: Point
    deed: Deed  # which names its zone, its kind of thing or its fighter
    area: Area | None = None  # of a zone's box
    soon: Area | None = None  # the same in a few seconds, for one that closes in
    core: Area | None = None  # and once it has closed
    until: int = 0  # the tick at which it has closed, or moves on; 0 for neither
    shelters: bool = False  # whether the player is harmed for being outside it
    thing: int | None = None  # by number
    fighter: int = NOBODY
    repeats: bool = False  # of a touch: whether it pays each second that it lasts


class Lookout:
    """For one player. Several may share an appraiser."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.worths: Worths | None = None
        self._signature: Signature | None = None
        self._pictured_at = 0

    def look(self, known: Knowledge) -> list[Prospect]:
        """Fighters are listed only where the player knows their places."""
        appraiser = self.appraiser
        appraiser.catch_up(known.tick)
        refusals = appraiser.refusals
        signature = appraiser.portraits.signature(known)
        if self.worths is None or self._is_outdated_by(signature, known.tick):
            self.worths = Worths(appraiser, appraiser.picture(known), known.player)
            self._signature = signature
            self._pictured_at = known.tick
        prospects = list(_prospects(self.worths, known)) if known.players[known.player].lives else []
        if refusals != appraiser.refusals:
            self._signature = None
        return prospects

    def _is_outdated_by(self, signature: Signature, now: int) -> bool:
        if self._signature is None or signature.rest != self._signature.rest:
            return True
        return signature.extras != self._signature.extras and now >= self._pictured_at + EXTRAS_KEEP


def _prospects(worths: Worths, known: Knowledge) -> Iterator[Prospect]:
    places = known.told.of(Thing)
    for number, zone in known.told.of(Zone).items():
        if zone.place == known.players[known.player].checkpoint or not worths.board.is_in_order(zone.name):
            yield from _in_a_box(worths, zone, places[number], known.tick)
    for thing in known.things:
        if thing.kind in worths.board.kinds.that_matter:
            yield from _at_a_thing(worths, thing, is_dropped=thing.number in known.told.of(Dropped))
    yield from _yet_to_be_found(worths, known)
    for other, place in known.places.items():
        if other in worths.board.lines and not _is_one_of_its_horde(worths, other):
            yield from _with_a_fighter(worths, other, place)


def _is_one_of_its_horde(worths: Worths, other: int) -> bool:
    """Sent for as it was, and in the same role. They are many, and none is worth guarding by another."""
    own = worths.board.line(worths.player)
    theirs = worths.board.line(other)
    if not (own.extra and theirs.extra and own.team and worths.appraiser.study.offers_only_fights):
        return False
    return own.team == theirs.team and own.role == theirs.role


def _in_a_box(worths: Worths, zone: Any, middle: Any, now: int) -> Iterator[Prospect]:
    """`zone` and `middle` are its rows of `Zone` and `Thing`."""
    stay, enter, siege, raid, shelters = worths.box(zone.name, zone.place)
    is_held_by_an_enemy = zone.holder in worths.board.lines and worths.board.are_enemies(worths.player, zone.holder)
    if stay >= 0 and (is_held_by_an_enemy or zone.contested):
        stay = max(stay, siege)
    area = area_of(zone, middle.x, middle.y, now)
    soon = area_of(zone, middle.x, middle.y, now + SOON)
    core = Area(middle.x, middle.y, zone.half_width, zone.half_height)

    def prospect(aim: Aim, worth: float, kind: Literal["stay", "enter"]) -> Prospect:
        deed = Deed(kind, zone=zone.name, box=zone.place)
        return Prospect(aim, worth, area.position, deed, area, soon, core, zone.until, shelters and aim == "stay")

    if stay > NEGLIGIBLE:
        yield prospect("stay", stay, "stay")
    if enter > NEGLIGIBLE:
        yield prospect("enter", enter, "enter")
    if min(stay, enter) < -NEGLIGIBLE and max(stay, enter) <= NEGLIGIBLE:
        yield prospect("avoid", -min(stay, enter), "stay" if stay < enter else "enter")
    elif max(siege, raid) > NEGLIGIBLE >= stay:
        yield prospect("guard", max(A_STAY * siege, raid), "stay" if A_STAY * siege > raid else "enter")


def _at_a_thing(worths: Worths, thing: KnownThing, is_dropped: bool) -> Iterator[Prospect]:
    board = worths.board
    owner = thing.owner if thing.owner in board.lines else NOBODY
    touching = Deed("touch", thing.kind, *board.box_at(thing.place), owner)
    touch, smash, threat, attend, repeats = worths.thing(touching)
    parts = board.rules.thing_kind(thing.kind).components
    if parts.flag and parts.flag.team == board.line(worths.player).team:
        touch = worths.own_flag(is_dropped, threat)
    if abs(touch) > NEGLIGIBLE:
        aim: Aim = "touch" if touch > 0 else "avoid"
        yield Prospect(aim, abs(touch), thing.place, touching, thing=thing.number, repeats=repeats)
    if abs(attend) > NEGLIGIBLE:
        reach = worths.appraiser.study.attended[thing.kind] * (WELL_WITHIN if attend > 0 else 1)
        area = Area(*thing.place, reach, reach)
        aim = "stay" if attend > 0 else "avoid"
        yield Prospect(
            aim, abs(attend), thing.place, touching._replace(kind="attend"), area, area, area, thing=thing.number
        )
    if smash > NEGLIGIBLE:
        yield Prospect("smash", smash, thing.place, touching._replace(kind="smash"), thing=thing.number)
    elif threat > NEGLIGIBLE >= max(abs(touch), attend) and (is_dropped or not parts.portable):
        # A load that it cannot take is gone from its home before a guard could come.
        yield Prospect("guard", threat, thing.place, touching, thing=thing.number)


def _yet_to_be_found(worths: Worths, known: Knowledge) -> Iterator[Prospect]:
    """The rules say where they make each thing. Everyone is told where a portable one is."""
    board = worths.board
    for kind, zone in worths.appraiser.study.made:
        if kind not in board.kinds.that_matter or kind not in board.kinds.made:
            continue
        found = [thing.place for thing in known.things if thing.kind == kind]
        for box in board.boxes(zone):
            if not any(box.area.holds(*place) for place in found):
                yield from _seeking(worths, Deed("touch", kind, zone, box.place), box.area.position, box.area)
        if zone == ANYWHERE and not found and known.me:
            yield from _seeking(worths, Deed("touch", kind), known.me.motion.position, None)
    for kind, place in known.heard_of.items():
        yield from _by_hearsay(worths, kind, place)


def _by_hearsay(worths: Worths, kind: str, place: Point | None) -> Iterator[Prospect]:
    """With no place to go by, it tries each zone."""
    board = worths.board
    if place:
        yield from _seeking(worths, Deed("touch", kind, *board.box_at(place)), place, Area(*place, 1, 1))
        return
    for zone, boxes in board.zones.items():
        for box in boxes:
            yield from _seeking(worths, Deed("touch", kind, zone, box.place), box.area.position, box.area)


def _seeking(worths: Worths, touching: Deed, place: Point, area: Area | None) -> Iterator[Prospect]:
    touch, smash, threat, attend, repeats = worths.thing(touching)
    touch = max(touch * (A_STAY if repeats else 1), A_STAY * attend)
    if max(touch, smash) > NEGLIGIBLE:
        deed = touching if touch >= smash else touching._replace(kind="smash")
        yield Prospect("seek", max(touch, smash), place, deed, area, area, area)
    elif threat > NEGLIGIBLE and area:
        yield Prospect("guard", threat, place, touching)


def _with_a_fighter(worths: Worths, other: int, place: Point) -> Iterator[Prospect]:
    worth = worths.fighter(other)
    killing = Deed("kill", worth.weapon, other=other)
    if worth.meet > NEGLIGIBLE:
        yield Prospect("meet", worth.meet, place, Deed("meet", other=other), fighter=other)
    if abs(worth.accompany) > NEGLIGIBLE:
        aim: Aim = "accompany" if worth.accompany > 0 else "flee"
        yield Prospect(aim, abs(worth.accompany), place, Deed("accompany", other=other), fighter=other)
    if worth.kill > NEGLIGIBLE and not worths.fears(worth):
        yield Prospect("kill", worth.kill, place, killing, fighter=other)
    if worth.meet < -NEGLIGIBLE:
        yield Prospect("flee", -worth.meet, place, Deed("meet", other=other), fighter=other)
    elif worths.board.are_enemies(worths.player, other):
        if worths.fears(worth):
            yield Prospect("flee", worth.threat, place, killing, fighter=other)
    elif worth.threat > DEAR and worth.threat > worths.own_killing + DEAR:
        yield Prospect("guard", worth.threat - worths.own_killing, place, killing, fighter=other)
