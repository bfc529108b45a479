"""Whom a word is about, written before it with a dot: `victim.heal(10)`."""

import math

from components.occurrence import NOBODY
from systems.rules.board import Moment
from systems.rules.library import BLOW, MATCH, OTHER, HowMany, Test, rule_subject
from systems.rules.words.conditions import anyone, enemy, friend


def _only(moment: Moment, player: int) -> list[Moment]:
    return [] if player == NOBODY else [moment.about(player)]


@rule_subject(about=OTHER)
def other(moment: Moment) -> list[Moment]:
    """The second fighter of the event. Inside `count` or after another subject, the one whom the rule is about."""
    return _only(moment, moment.other)


@rule_subject(about=BLOW | OTHER)
def victim(moment: Moment) -> list[Moment]:
    """Who was hurt or killed."""
    return _only(moment, moment.occurrence.victim)


@rule_subject(about=BLOW | OTHER)
def attacker(moment: Moment) -> list[Moment]:
    """The enemy who hurt or killed them, if there is one."""
    return _only(moment, moment.occurrence.attacker)


@rule_subject(about=BLOW | OTHER)
def killer(moment: Moment) -> list[Moment]:
    """The same as `attacker`."""
    return attacker(moment)


@rule_subject(about=MATCH)
def everyone(moment: Moment, who: Test = anyone) -> list[Moment]:
    """Each fighter, living or dead, for whom a condition holds."""
    return list(filter(who, moment.about_each()))


@rule_subject(about=MATCH)
def someone(moment: Moment, who: Test = anyone, count: HowMany = 1) -> list[Moment]:
    """So many of those fighters, rounded up, chosen by chance."""
    fighters = everyone(moment, who)
    return moment.board.chance.sample(fighters, min(math.ceil(count), len(fighters)))


@rule_subject()
def friends(moment: Moment) -> list[Moment]:
    """Each of the fighter's team-mates."""
    return everyone(moment, friend)


@rule_subject()
def enemies(moment: Moment) -> list[Moment]:
    """Each of the fighter's enemies."""
    return everyone(moment, enemy)
