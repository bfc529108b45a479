"""The numbers that a rule can compare or work with, and the text that it can put in a message."""

import math

from components.occurrence import NOBODY
from components.scoreboard import ENDLESS_LIVES
from components.units import TICK
from systems.rules.board import Moment, side_of
from systems.rules.library import (
    ANYWHERE,
    BLOW,
    DAMAGE,
    FIGHTER,
    MATCH,
    OTHER,
    Amount,
    Site,
    Test,
    ThingName,
    ZoneName,
    rule_figure,
    rule_label,
)
from systems.rules.points import ranking_points
from systems.rules.words.conditions import anyone

PLENTY_OF_LIVES = 999


@rule_figure()
def points(moment: Moment) -> float:
    """The fighter's own points."""
    return moment.line.points


@rule_figure()
def side_points(moment: Moment) -> float:
    """The score of the fighter's side; their own points, where sides are not scored."""
    return ranking_points(moment.board, moment.fighter)


@rule_figure()
def kills(moment: Moment) -> float:
    """The fighter's kills in this match."""
    return moment.line.kills


@rule_figure()
def deaths(moment: Moment) -> float:
    """The fighter's deaths in this match."""
    return moment.line.deaths


@rule_figure()
def lives(moment: Moment) -> float:
    """The lives that the fighter has left, with this one. 999 where there is no limit."""
    left = moment.line.lives
    return PLENTY_OF_LIVES if left == ENDLESS_LIVES else left


@rule_figure()
def health(moment: Moment) -> float:
    """The fighter's health, in points."""
    return moment.board.health(moment.fighter)


@rule_figure()
def armour(moment: Moment) -> float:
    """The fighter's armour, in points."""
    return moment.board.armour(moment.fighter)


@rule_figure()
def number(moment: Moment) -> float:
    """From 1 to 16, and no two fighters have the same. A counter can remember someone by it."""
    return moment.fighter + 1


@rule_figure()
def checkpoints(moment: Moment) -> float:
    """How many the fighter has passed since the start."""
    return moment.line.checkpoint


@rule_figure()
def speed(moment: Moment) -> float:
    """The fighter's speed, in tiles a second."""
    motion = moment.board.motion(moment.fighter)
    return math.hypot(motion.vx, motion.vy) if motion else 0


@rule_figure()
def height(moment: Moment) -> float:
    """Tiles from the bottom of the map to the fighter."""
    _, y = moment.board.position(moment.fighter)
    return y


@rule_figure(about=FIGHTER | OTHER)
def distance(moment: Moment) -> float:
    """Tiles between the fighter and the `other`."""
    if moment.other == NOBODY:
        return 0
    return math.dist(moment.board.position(moment.fighter), moment.board.position(moment.other))


@rule_figure(about=BLOW | DAMAGE)
def damage(moment: Moment) -> float:
    """The damage of the hit."""
    return moment.occurrence.amount


@rule_figure()
def owned(moment: Moment, zone: ZoneName) -> float:
    """How many of a zone's boxes the fighter's side has claimed."""
    side = side_of(moment.line)
    return sum(box.owner == side for box in moment.board.boxes(zone))


@rule_figure(about=MATCH)
def round_(moment: Moment) -> float:
    """The number of this round, from 1."""
    return moment.board.round.number


@rule_figure(about=MATCH)
def time(moment: Moment) -> float:
    """Seconds since this round began."""
    return max(moment.board.now - moment.board.round.began_at, 0) * TICK


@rule_figure(about=MATCH)
def count(moment: Moment, who: Test = anyone) -> float:
    """How many fighters, living or dead, a condition holds for. In it, `other` is the one whom the rule is about."""
    return sum(map(who, moment.about_each()))


@rule_figure(about=MATCH)
def players(moment: Moment) -> float:
    """How many fighters there are, without those that `add_bots` brought in."""
    return sum(not each.line.extra for each in moment.about_each())


@rule_figure(about=MATCH)
def sides_left(moment: Moment) -> float:
    """How many sides have someone who is not `out`. With no teams, each fighter is a side."""
    lines = map(moment.board.line, moment.board.players())
    return len({side_of(line) for line in lines if line.lives})


@rule_figure(about=MATCH)
def bots_left(moment: Moment) -> float:
    """How many of the bots that `add_bots` sent for are not `out`, with those that have yet to come."""
    lines = map(moment.board.line, moment.board.players())
    return moment.board.recruits_waiting() + sum(line.extra and line.lives != 0 for line in lines)


@rule_figure(about=MATCH)
def things(moment: Moment, thing: ThingName, inside: Site = ANYWHERE) -> float:
    """How many of a thing there are; or how many are inside a zone."""
    return moment.board.thing_count(thing, "" if inside == ANYWHERE else inside)


@rule_figure(about=MATCH)
def health_of(moment: Moment, thing: ThingName) -> float:
    """The health of every thing of this kind, added up."""
    return moment.board.thing_health(thing)


@rule_figure(about=MATCH)
def random(moment: Moment, low: Amount = 1, high: Amount = 6) -> float:
    """A whole number from `low` to `high`, by chance."""
    return moment.board.chance.randint(*sorted((round(low), round(high))))


@rule_figure(about=MATCH)
def min_(moment: Moment, one: Amount, other: Amount) -> float:
    """The smaller of two figures."""
    return min(one, other)


@rule_figure(about=MATCH)
def max_(moment: Moment, one: Amount, other: Amount) -> float:
    """The larger of two figures."""
    return max(one, other)


@rule_label()
def name(moment: Moment) -> str:
    """The fighter's name."""
    return moment.line.name


@rule_label()
def side(moment: Moment) -> str:
    """The name of the fighter's side; with no teams, their own."""
    line = moment.line
    return moment.board.rules.mode.side_name(line.team) if line.team else line.name
