"""What someone who leaves a match has again when they come back, so that leaving is no way out of trouble."""

from typing import NamedTuple

from components.scoreboard import PlayerView
from components.units import Point, Team
from components.world.agenda import Agenda
from components.world.body import Body
from components.world.effects import Ends, effects_of
from components.world.standing import Standing
from systems import roster
from systems.effects import effect_on, give_effect
from systems.players import part_of, player_entities, players
from systems.roles import set_lives
from systems.rules.counters import restarted
from systems.spawning import set_down
from systems.tick import Tick
from systems.world import single

TALLIES = ("kills", "deaths", "self_deaths", "captures", "shots", "hits", "points")


class Plight(NamedTuple):
    """What the rules have made of a player in one round."""

    round: int
    line: PlayerView
    crossed_to: Team  # "" unless a rule changed their side
    effects: Ends  # those that rules give
    held_at: Point | None  # while they are helpless
    rests: dict[str, float]  # until which tick, by rule


def plight_of(tick: Tick, number: int) -> Plight:
    player = players()[number]
    by_rules = tick.arena.objective.book.names("effect")
    body = part_of(number, Body)
    return Plight(
        single(Standing).round.number,
        player.record,
        "" if player.team == roster.side_at_start(tick, player) else player.team,
        {name: end for name, end in effects_of(tick.snapshot.things, number).items() if name in by_rules},
        body.motion.position if body and effect_on(player_entities()[number]).helpless else None,
        {rule: end for (rule, fighter), end in single(Agenda).rests.items() if fighter == number},
    )


def restore_score(tick: Tick, number: int, earlier: PlayerView) -> None:
    """With the counters that last the match."""
    player = players()[number]
    counters = list(player.record.counters)
    kept = restarted(tick.arena.rules.mode, earlier.counters, ())
    for place, spec in tick.arena.objective.book.counters.values():
        if spec.lasts == "match":
            counters[place] = kept[place]
    tallies = {tally: getattr(earlier, tally) for tally in TALLIES}
    player.record = player.record._replace(counters=tuple(counters), **tallies)


def restore_plight(tick: Tick, number: int, plight: Plight) -> None:
    """To a player who has just joined, if it is still the same round."""
    if plight.round != single(Standing).round.number:
        return
    player = players()[number]
    counters = restarted(tick.arena.rules.mode, plight.line.counters, ("life",))
    player.record = player.record._replace(checkpoint=plight.line.checkpoint, counters=counters)
    single(Agenda).rests.update({(rule, number): end for rule, end in plight.rests.items()})
    if plight.crossed_to:
        roster.cross_over(tick, number, plight.crossed_to)
    entity = player_entities()[number]
    if 0 <= plight.line.lives < player.record.lives:
        set_lives(tick, entity, player, plight.line.lives)
        if not plight.line.lives:
            roster.withdraw(tick, number)
    for name, end in plight.effects.items():
        give_effect(tick, entity, name, end)
    if plight.held_at:
        set_down(tick, number, *plight.held_at)
