"""What a rule can do to the match."""

from typing import Literal

from components.units import ticks
from systems.rules.board import Moment
from systems.rules.counters import counter_slots, read_counter, write_counter
from systems.rules.library import (
    ANYWHERE,
    MATCH,
    NOTHING,
    THING,
    Amount,
    BotName,
    CounterName,
    Duration,
    Harm,
    HowMany,
    Message,
    RoleName,
    Site,
    Test,
    ThingName,
    ZoneName,
    rule_action,
)
from systems.rules.points import award, award_team
from systems.rules.words.conditions import leading, nobody


@rule_action(about=MATCH)
def add(moment: Moment, counter: CounterName, amount: Amount = 1) -> None:
    """Adds to a counter."""
    slot = counter_slots(moment.board.rules.mode)[counter]
    write_counter(moment, slot, read_counter(moment, slot) + amount)


@rule_action(about=MATCH)
def set_(moment: Moment, counter: CounterName, to: Amount = 0) -> None:
    """Sets a counter."""
    write_counter(moment, counter_slots(moment.board.rules.mode)[counter], to)


@rule_action(about=MATCH)
def make(moment: Moment, thing: ThingName, at: Site = ANYWHERE, seconds: Duration = 0) -> None:
    """Makes a thing or a pickup, in a zone or at a place chosen by chance. 0 seconds is the rest of the round."""
    moment.board.make(thing, at, seconds)


@rule_action(about=THING)
def use_up(moment: Moment) -> None:
    """The thing that was touched is gone, as a pickup is when taken."""
    if moment.occurrence.thing is not None:
        moment.board.use_up(moment.occurrence.thing)


@rule_action(about=MATCH)
def clear(moment: Moment, thing: ThingName) -> None:
    """Every thing of this kind is gone. One that the map put out comes back if it respawns."""
    moment.board.clear(thing)


@rule_action(about=MATCH)
def mend(moment: Moment, thing: ThingName, points: Harm = 10) -> None:
    """Restores health to every thing of this kind, up to its full health."""
    moment.board.mend(thing, round(points))


@rule_action(about=MATCH)
def score_for(moment: Moment, side: Literal["red", "blue"] = "red", points: Amount = 1) -> None:
    """Gives points to a side, and to no fighter."""
    award_team(moment.board, side, points)


@rule_action(about=MATCH)
def set_clock(moment: Moment, seconds: Duration = 30) -> None:
    """The round has this long left, until `time_up`. It needs a `round_time`."""
    board = moment.board
    played = max(board.now - board.round.began_at, 0)
    board.write_extra_time(played + max(ticks(seconds), 1) - ticks(board.rules.mode.round_time))


@rule_action(about=MATCH)
def move_zone(moment: Moment, zone: ZoneName) -> None:
    """A zone that has `moves_every` moves on at once."""
    moment.board.move_zone(zone)


@rule_action(about=MATCH)
def add_bots(moment: Moment, bot: BotName, role: RoleName = NOTHING, count: HowMany = 1) -> None:
    """Sends for bots, who come as there is room. Each has one life unless its role says otherwise, and then leaves."""
    moment.board.send_for(bot, "" if role == NOTHING else role, round(count))


@rule_action(about=MATCH)
def say(moment: Moment, text: Message) -> None:
    """Shows everyone a message. Figures and labels go in braces: `"{name} has {points}"`."""
    moment.board.announce(text, None)


def _winners(moment: Moment, winners: Test) -> list[int]:
    """Where sides are scored, a whole side wins with any one of it."""
    fighters = moment.about_each()
    chosen = list(filter(winners, fighters))
    if moment.board.rules.mode.scores_sides:
        teams = {each.line.team for each in chosen}
        chosen = [each for each in fighters if each.line.team in teams]
    return [each.fighter for each in chosen]


@rule_action(about=MATCH)
def end_round(moment: Moment, winners: Test = nobody, points: Amount = 1) -> None:
    """Ends the round. Those for whom the condition holds win it, and each of them and each of their sides scores."""
    board = moment.board
    if not board.round.has_ended:
        players = _winners(moment, winners)
        award(board, players, points)
        board.end_round(players)


@rule_action(about=MATCH)
def end_match(moment: Moment, winners: Test = leading) -> None:
    """Ends the match. Those for whom the condition holds win it."""
    moment.board.end_match(_winners(moment, winners))
