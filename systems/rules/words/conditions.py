"""What a rule can ask."""

import math
from typing import Annotated

from components.occurrence import NOBODY
from systems.phrases.words import Range, Written
from systems.rules.board import Moment, ZoneBox, side_of
from systems.rules.library import (
    ANY,
    BLOW,
    FIGHTER,
    MATCH,
    OTHER,
    AnyThing,
    BotName,
    Distance,
    EffectName,
    ThingName,
    WeaponName,
    ZoneName,
    for_the_living,
    rule_condition,
)
from systems.rules.points import ranking_points

Odds = Annotated[float, Written("figure"), Range(0, 1, "share")]


@rule_condition(about=MATCH)
def anyone(moment: Moment) -> bool:
    """Always true."""
    return True


@rule_condition(about=MATCH)
def nobody(moment: Moment) -> bool:
    """Never true."""
    return False


@rule_condition(about=MATCH)
def chance(moment: Moment, share: Odds = 0.5) -> bool:
    """True so often, at random."""
    return moment.board.chance.random() < share


@rule_condition()
@for_the_living
def alive(moment: Moment) -> bool:
    """The fighter is on the field."""
    return moment.board.motion(moment.fighter) is not None


@rule_condition()
def out(moment: Moment) -> bool:
    """The fighter has no lives left."""
    return moment.line.lives == 0


@rule_condition()
@for_the_living
def airborne(moment: Moment) -> bool:
    """The fighter is alive, and not standing on anything."""
    motion = moment.board.motion(moment.fighter)
    return motion is not None and not motion.on_ground


@rule_condition()
def red(moment: Moment) -> bool:
    """The fighter is on the red side."""
    return moment.line.team == "red"


@rule_condition()
def blue(moment: Moment) -> bool:
    """The fighter is on the blue side."""
    return moment.line.team == "blue"


@rule_condition(about=FIGHTER | OTHER)
def own_side(moment: Moment) -> bool:
    """The fighter is the `other`, or their team-mate."""
    return moment.other != NOBODY and side_of(moment.line) == side_of(moment.board.line(moment.other))


@rule_condition(about=FIGHTER | OTHER)
def friend(moment: Moment) -> bool:
    """The fighter and the `other` are team-mates."""
    return moment.fighter != moment.other and own_side(moment)


@rule_condition(about=FIGHTER | OTHER)
def enemy(moment: Moment) -> bool:
    """The fighter and the `other` are enemies."""
    return moment.other != NOBODY and not own_side(moment)


@rule_condition(about=FIGHTER | OTHER)
@for_the_living
def near(moment: Moment, tiles: Distance = 5) -> bool:
    """The fighter is alive, and within this distance of the `other`."""
    if moment.other == NOBODY or not alive(moment):
        return False
    board = moment.board
    return math.dist(board.position(moment.fighter), board.position(moment.other)) <= tiles


@rule_condition()
@for_the_living
def beside(moment: Moment, thing: ThingName, tiles: Distance = 2) -> bool:
    """The fighter is alive, and within this distance of a thing of this kind."""
    return alive(moment) and moment.board.is_beside(moment.fighter, thing, tiles)


def box_holding(moment: Moment, zone: str) -> ZoneBox | None:
    board = moment.board
    motion = board.motion(moment.fighter)
    if motion is None:
        return None
    spec = board.rules.mode.zones[zone]
    for box in board.boxes(zone):
        if box.area.holds(motion.x, motion.y) and not (spec and spec.in_order and box.place != moment.line.checkpoint):
            return box
    return None


@rule_condition()
@for_the_living
def inside(moment: Moment, zone: ZoneName) -> bool:
    """The fighter is alive, and in a zone."""
    return box_holding(moment, zone) is not None


@rule_condition()
@for_the_living
def alone_in(moment: Moment, zone: ZoneName) -> bool:
    """The fighter is in a zone, and no enemy is in the same box."""
    box = box_holding(moment, zone)
    if box is None:
        return False
    return not any(enemy(each) and box_holding(each, zone) == box for each in moment.about_each())


@rule_condition()
@for_the_living
def has(moment: Moment, effect: EffectName) -> bool:
    """The fighter is under an effect."""
    return effect in moment.board.effects(moment.fighter)


@rule_condition()
@for_the_living
def holding(moment: Moment, weapon: WeaponName) -> bool:
    """The fighter has this weapon in hand."""
    return moment.board.weapon(moment.fighter) == weapon


@rule_condition(about=BLOW)
def using(moment: Moment, weapon: WeaponName) -> bool:
    """The shot, the hit or the kill was this weapon's."""
    return moment.occurrence.weapon == weapon


@rule_condition(about=BLOW)
def bounced(moment: Moment) -> bool:
    """The hit or the kill was by a shot that had come off a wall."""
    return "bounced" in moment.occurrence.flourishes


@rule_condition(about=BLOW)
def hooked(moment: Moment) -> bool:
    """The victim of the hit or the kill was on the attacker's hook."""
    return "hooked" in moment.occurrence.flourishes


@rule_condition()
@for_the_living
def carrying(moment: Moment, thing: AnyThing = ANY) -> bool:
    """The fighter carries a portable thing, or a flag."""
    carried = moment.board.carried(moment.fighter)
    return bool(carried) and thing in (ANY, carried)


def _all_points(moment: Moment) -> list[int]:
    board = moment.board
    return [ranking_points(board, player) for player in board.players() if not board.line(player).extra]


@rule_condition()
def leading(moment: Moment) -> bool:
    """No one has more points than the fighter; where sides are scored, than their side."""
    return ranking_points(moment.board, moment.fighter) >= max(_all_points(moment), default=0)


@rule_condition()
def last(moment: Moment) -> bool:
    """No one has fewer points than the fighter; where sides are scored, than their side."""
    return ranking_points(moment.board, moment.fighter) <= min(_all_points(moment), default=0)


@rule_condition()
def won(moment: Moment) -> bool:
    """The fighter won the last round that ended."""
    return moment.fighter in moment.board.round.winners


@rule_condition()
def extra(moment: Moment) -> bool:
    """The fighter is a bot that `add_bots` brought in."""
    return moment.line.extra


@rule_condition()
def person(moment: Moment) -> bool:
    """The fighter is no bot."""
    return not moment.line.bot


@rule_condition()
def played_by(moment: Moment, bot: BotName) -> bool:
    """The fighter is this bot."""
    return moment.line.bot == bot
