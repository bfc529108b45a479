"""What a rule can answer. Each function is asked whether an occurrence of its name is the one meant."""

from typing import Annotated, Literal

from components.events import Feat
from systems.phrases.words import NameOf, Range
from systems.rules.board import Moment
from systems.rules.library import (
    ANY,
    BLOW,
    DAMAGE,
    FIGHTER,
    MATCH,
    OTHER,
    THING,
    AnyThing,
    EffectName,
    ZoneName,
    rule_event,
)

FIGHTER_TOUCHES = ("fighter", "friend", "enemy")

Period = Annotated[float, Range(0.1, 3600, "seconds")]
Touchable = Annotated[str, NameOf("thing", FIGHTER_TOUCHES)]


@rule_event(about=FIGHTER | OTHER | BLOW)
def kill(moment: Moment) -> bool:
    """A fighter kills an enemy, who is the `victim`."""
    return True


@rule_event(about=FIGHTER | OTHER | BLOW)
def death(moment: Moment) -> bool:
    """A fighter dies, by any cause. There is a `killer` if an enemy earned it. It comes after `kill`."""
    return True


@rule_event()
def suicide(moment: Moment) -> bool:
    """A fighter dies, and no one else earned it."""
    return True


@rule_event(about=FIGHTER | OTHER | BLOW | DAMAGE)
def hit(moment: Moment) -> bool:
    """A fighter's weapon hurts an enemy, who is the `victim`."""
    return True


@rule_event(about=FIGHTER | OTHER | BLOW | DAMAGE)
def wound(moment: Moment) -> bool:
    """A weapon hurts a fighter. There is an `attacker` if it was an enemy's."""
    return True


@rule_event(about=FIGHTER | BLOW)
def shot(moment: Moment) -> bool:
    """A fighter fires."""
    return True


@rule_event()
def feat(moment: Moment, which: Literal[Feat, "dash_jump"] = "dash") -> bool:
    """A fighter makes this move. A `dash_jump` is a `jump` that cuts a dash short."""
    return moment.occurrence.name == which


@rule_event()
def spawn(moment: Moment) -> bool:
    """A fighter begins a life."""
    return True


@rule_event()
def join(moment: Moment) -> bool:
    """A player joins the match, at its start or later. The bots of `add_bots` only `spawn`."""
    return True


@rule_event(about=MATCH)
def departure(moment: Moment) -> bool:
    """A player has left the match. A rule that counts who is still in should answer this as well as `death`."""
    return True


@rule_event()
def expiry(moment: Moment, effect: EffectName) -> bool:
    """An effect on a fighter runs out."""
    return moment.occurrence.name == effect


@rule_event(about=FIGHTER | OTHER | THING)
def touch(moment: Moment, what: Touchable = "fighter") -> bool:
    """A fighter meets the `other`, or a thing, whose owner is then the `other`. Again each second while they stay."""
    occurrence = moment.occurrence
    if occurrence.thing is None:
        return what in ("fighter", occurrence.name)
    return what == occurrence.name and what not in FIGHTER_TOUCHES


@rule_event()
def pickup(moment: Moment, thing: AnyThing = ANY) -> bool:
    """A fighter takes a pickup, or begins to carry a thing or a flag."""
    return thing in (ANY, moment.occurrence.name)


@rule_event()
def smash(moment: Moment, thing: AnyThing = ANY) -> bool:
    """A fighter breaks a thing."""
    return thing in (ANY, moment.occurrence.name)


@rule_event()
def capture(moment: Moment) -> bool:
    """A fighter brings the enemy's flag to their own. It needs `flags: true`."""
    return True


@rule_event()
def flag_return(moment: Moment) -> bool:
    """A fighter sends their own dropped flag home. It needs `flags: true`."""
    return True


@rule_event()
def entry(moment: Moment, zone: ZoneName) -> bool:
    """A fighter enters a zone. Of checkpoints, only their next one counts."""
    return moment.occurrence.name == zone


@rule_event()
def exit_(moment: Moment, zone: ZoneName) -> bool:
    """A fighter is no longer in a zone."""
    return moment.occurrence.name == zone


@rule_event()
def finish(moment: Moment, zone: ZoneName) -> bool:
    """A fighter passes the last checkpoint. The first is then their next again."""
    return moment.occurrence.name == zone


@rule_event(about=MATCH)
def second(moment: Moment) -> bool:
    """A second of the round has passed."""
    return True


@rule_event(about=MATCH)
def seconds(moment: Moment, period: Period = 10) -> bool:
    """So many more seconds of the round have passed."""
    return moment.occurrence.amount == period


@rule_event(about=MATCH)
def round_start(moment: Moment) -> bool:
    """A round begins. Every match has a first."""
    return True


@rule_event(about=MATCH)
def time_up(moment: Moment) -> bool:
    """The mode's `round_time` has run out. If no rule then ends the round, it ends with no winner."""
    return True


@rule_event(about=MATCH)
def round_end(moment: Moment) -> bool:
    """A round has ended. `won` says who won it."""
    return True
