"""What a rule can do to a fighter."""

from typing import Annotated, Literal

from components.occurrence import NOBODY
from components.scoreboard import ENDLESS_LIVES, MOST_LIVES, OPPOSITE
from systems.phrases.words import NameOf, Range, Written
from systems.rules.board import Moment
from systems.rules.library import (
    ANYWHERE,
    NOTHING,
    Amount,
    Duration,
    EffectName,
    Harm,
    Message,
    RoleName,
    ThingName,
    ZoneName,
    for_the_living,
    rule_action,
)
from systems.rules.points import award, award_sides
from systems.rules.words.conditions import box_holding, enemy

Item = Annotated[str, NameOf("pickup")]
Weapons = Annotated[tuple[str, ...], Written("names"), NameOf("weapon", (NOTHING,))]
Destination = Annotated[str, NameOf("zone", ("spawn", ANYWHERE))]
Speed = Annotated[float, Written("figure"), Range(-150, 150, "tiles/s")]


@rule_action()
def score(moment: Moment, points: Amount = 1) -> None:
    """Gives whole points to the fighter, and to their side. A negative figure takes them away."""
    award(moment.board, (moment.fighter,), points)


@rule_action()
def score_side(moment: Moment, points: Amount = 1) -> None:
    """Gives points to the fighter's side alone; to the fighter, where sides are not scored."""
    give_to = award_sides if moment.board.rules.mode.scores_sides else award
    give_to(moment.board, (moment.fighter,), points)


@rule_action()
@for_the_living
def heal(moment: Moment, points: Harm = 1000) -> None:
    """Restores health, up to the fighter's full health."""
    moment.board.heal(moment.fighter, round(points))


def _blame(moment: Moment) -> tuple[int, str]:
    """Who earns the harm, and with which weapon."""
    if not enemy(moment):
        return NOBODY, ""
    occurrence = moment.occurrence
    return moment.other, occurrence.weapon if occurrence.attacker == moment.other else ""


@rule_action()
@for_the_living
def hurt(moment: Moment, points: Harm = 10) -> None:
    """Takes health, whatever armour or effect the fighter has. If the `other` is an enemy, a kill is theirs."""
    moment.board.hurt(moment.fighter, round(points), *_blame(moment))


@rule_action()
@for_the_living
def die(moment: Moment) -> None:
    """Kills the fighter. If the `other` is an enemy, the kill is theirs."""
    moment.board.kill(moment.fighter, *_blame(moment))


@rule_action()
def revive(moment: Moment, at: Literal["spawn", "here"] = "spawn") -> None:
    """Brings a dead fighter back at once, even one who is `out`. `here` is where they fell, if that is safe."""
    moment.board.revive(moment.fighter, here=at == "here")


@rule_action()
def add_lives(moment: Moment, lives: Amount = 1) -> None:
    """Where lives are limited. One who was `out` comes back. A living fighter keeps at least one."""
    left = moment.line.lives
    if left != ENDLESS_LIVES:
        fewest = 0 if moment.board.motion(moment.fighter) is None else 1
        moment.board.set_lives(moment.fighter, min(max(left + round(lives), fewest), MOST_LIVES))


@rule_action()
@for_the_living
def give(moment: Moment, item: Item) -> None:
    """Gives a weapon or a pickup, as if the fighter had picked it up."""
    moment.board.give(moment.fighter, item)


@rule_action()
@for_the_living
def arm(moment: Moment, weapon: Weapons, step: Amount = 0) -> None:
    """Leaves the fighter just this weapon, which never runs out. Of a list, the one at `step`, counted from 0."""
    chosen = weapon[int(step) % len(weapon)]
    moment.board.arm(moment.fighter, "" if chosen == NOTHING else chosen)


@rule_action()
@for_the_living
def effect(moment: Moment, effect: EffectName, seconds: Duration = 0) -> None:
    """Puts the fighter under an effect. 0 seconds is the rest of this life."""
    moment.board.give_effect(moment.fighter, effect, seconds)


@rule_action()
@for_the_living
def end_effect(moment: Moment, effect: EffectName) -> None:
    """Ends an effect on the fighter."""
    moment.board.end_effect(moment.fighter, effect)


@rule_action()
def become(moment: Moment, role: RoleName) -> None:
    """Gives the fighter a role for this round, with its side, health and weapons. `nothing` takes it away."""
    moment.board.set_role(moment.fighter, "" if role == NOTHING else role)


@rule_action()
def change_side(moment: Moment, side: Literal["opposite", "red", "blue"] = "opposite") -> None:
    """Puts the fighter on a side for the rest of the round, where they stand. It needs `teams: true`."""
    if team := moment.line.team:
        moment.board.set_side(moment.fighter, OPPOSITE[team] if side == "opposite" else side)


@rule_action()
@for_the_living
def move_to(moment: Moment, place: Destination = "spawn") -> None:
    """Sets the fighter down there. Of checkpoints, at the last that they passed, or else the map's first spawn."""
    moment.board.move(moment.fighter, place, is_scattered=False)


@rule_action()
@for_the_living
def scatter_in(moment: Moment, zone: ZoneName) -> None:
    """Puts the fighter anywhere in one of a zone's boxes, by chance, even in mid-air."""
    moment.board.move(moment.fighter, zone, is_scattered=True)


@rule_action()
@for_the_living
def push(moment: Moment, right: Speed = 0, up: Speed = 20) -> None:
    """Adds to the fighter's speed, as a blast does. Negative figures push left and down."""
    moment.board.push(moment.fighter, right, up)


@rule_action()
def leave(moment: Moment, thing: ThingName, seconds: Duration = 20) -> None:
    """Makes a thing where the fighter is, or fell, with them as its owner. 0 seconds is the rest of the round."""
    moment.board.leave(moment.fighter, thing, seconds)


@rule_action()
@for_the_living
def drop(moment: Moment) -> None:
    """The fighter lets go of what they carry."""
    moment.board.put_down(moment.fighter, send_home=False)


@rule_action()
@for_the_living
def send_home(moment: Moment) -> None:
    """What the fighter carries goes back to where it was first put."""
    moment.board.put_down(moment.fighter, send_home=True)


@rule_action()
@for_the_living
def claim(moment: Moment, zone: ZoneName) -> None:
    """The box that the fighter is in belongs to their side, until another claims it. `owned` counts them."""
    if box := box_holding(moment, zone):
        moment.board.claim(moment.fighter, zone, box.place)


@rule_action()
def tell(moment: Moment, text: Message) -> None:
    """As `say`, to the fighter alone."""
    moment.board.announce(text, moment.fighter)
