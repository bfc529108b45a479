"""Rounds: their clock and timers, the break between two, and the fresh start."""

from typing import TypeVar

import esper

from components.occurrence import Occurrence
from components.scoreboard import OPPOSITE, RoundView
from components.units import TEAMS, TICK_RATE, Team, ticks
from components.world.agenda import Agenda
from components.world.player import Controls, Player
from components.world.standing import Standing
from components.world.thing import FLAG_THINGS, MADE_THINGS, MAP_THINGS
from systems import roster
from systems.effects import protect
from systems.modes.zones import lay_out_zones
from systems.players import player_entities, players
from systems.roles import set_lives, starting_lives, take_up_role
from systems.rules.counters import restarted
from systems.rules.rulebook import Rulebook
from systems.spawning import spawn
from systems.things import MAKING_WORK, clear_things, place_things
from systems.tick import Tick
from systems.world import query, single

Each = TypeVar("Each")

SPAWNING_WORK = 300  # in the steps of systems/workload.py
CLOCK_EVENTS = ("round_start", "second", "seconds")
WITH_A_ROUND = ("life", "round")  # the `lasts` of the counters that a new round starts again


def first_round(tick: Tick) -> RoundView:
    return _with_counters(tick, RoundView(began_at=max(tick.starts_at, tick.now)), ())


def end_round(tick: Tick, winners: tuple[int, ...]) -> None:
    standing = single(Standing)
    resumes_at = tick.now + max(ticks(tick.arena.rules.mode.round_break), 1)
    standing.round = standing.round._replace(resumes_at=resumes_at, winners=winners)
    standing.has_changed = True
    for entity in player_entities().values():
        protect(tick, entity, until=resumes_at)
    single(Agenda).post(Occurrence("round_end"))


def lay_out_things(tick: Tick) -> None:
    """The map's and the mode's, as they are when a match begins."""
    arena = tick.arena
    clear_things(MADE_THINGS)
    place_things(tick, arena.layout.things, MAP_THINGS)
    place_things(tick, arena.objective.things(arena.layout), FLAG_THINGS)
    lay_out_zones(tick)


def dismiss_extras(tick: Tick) -> None:
    single(Agenda).recruits.clear()
    for number, player in players().items():
        if player.record.extra:
            roster.leave(tick, number)


def forget_round(agenda: Agenda) -> None:
    agenda.rests.clear()
    agenda.holding.clear()
    agenda.round_has_started = False


def restore_player(tick: Tick, entity: int, player: Player) -> None:
    """Undoes what the rules have made of them: their side, role and place along the checkpoints."""
    player.given_role = ""
    player.team = roster.side_at_start(tick, player)
    player.record = player.record._replace(team=player.team, checkpoint=0)
    take_up_role(tick, entity, player)


def _begin_next_round(tick: Tick) -> None:
    mode = tick.arena.rules.mode
    standing = single(Standing)
    following = standing.round._replace(number=standing.round.number + 1, began_at=tick.now, resumes_at=0, extra_time=0)
    standing.round = _with_counters(tick, following, WITH_A_ROUND)
    forget_round(single(Agenda))
    if mode.fresh_rounds:
        dismiss_extras(tick)
        if mode.swap_sides_every and (following.number - 1) % mode.swap_sides_every == 0:
            _swap_sides(standing)
        for number, entity in player_entities().items():
            roster.withdraw(tick, number)
            restore_player(tick, entity, players()[number])
        lay_out_things(tick)
        tick.work.spend("rounds", MAKING_WORK * len(tick.arena.layout.things) + SPAWNING_WORK * len(players()))
    for entity, (player, controls) in _in_turn(query(Player, Controls), standing.round.number):
        if not player.record.extra:
            was_out = player.record.lives == 0
            player.record = player.record._replace(counters=restarted(mode, player.record.counters, ("round",)))
            set_lives(tick, entity, player, starting_lives(tick, player))
            if mode.fresh_rounds or was_out:
                spawn(tick, entity, player, controls)


def _swap_sides(standing: Standing) -> None:
    for player in players().values():
        player.home_team = OPPOSITE[player.home_team]
    standing.score = {team: standing.score[OPPOSITE[team]] for team in standing.score}
    counters = standing.round.counters
    standing.round = standing.round._replace(counters={team: counters[OPPOSITE[team]] for team in counters})


def _in_turn(seats: list[Each], round: int) -> list[Each]:
    """Whoever spawns first has the pick of the places, so each round begins with the next."""
    first = (round - 1) % len(seats) if seats else 0
    return seats[first:] + seats[:first]


def _with_counters(tick: Tick, round: RoundView, ending: tuple[str, ...]) -> RoundView:
    mode = tick.arena.rules.mode
    holders: tuple[Team, ...] = ("", *TEAMS) if any(mode.counters.values()) else ()
    return round._replace(counters={team: restarted(mode, round.counters.get(team, ()), ending) for team in holders})


class RoundClock(esper.Processor):
    """Begins each round, tells the rules how it is passing, and ends it when its time is up."""

    def __init__(self, book: Rulebook) -> None:
        periods = dict.fromkeys(event.value("period") for event in book.events("seconds"))
        self._timers = [(ticks(period), Occurrence("seconds", amount=period)) for period in periods]
        if "second" in book.by_event:
            self._timers.insert(0, (TICK_RATE, Occurrence("second")))
        self._round_time = ticks(book.mode.round_time)

    def process(self, tick: Tick) -> None:
        standing = single(Standing)
        if tick.phase == "over" or tick.now < standing.round.began_at:
            return
        if standing.round.has_ended:
            if tick.now < standing.round.resumes_at or tick.work.began_short:
                return
            _begin_next_round(tick)
        agenda = single(Agenda)
        if not agenda.round_has_started:
            agenda.round_has_started = True
            agenda.post(Occurrence("round_start"))
        if played := tick.now - standing.round.began_at:
            self._pass_time(tick, agenda, played, self._round_time + standing.round.extra_time)

    def _pass_time(self, tick: Tick, agenda: Agenda, played: int, limit: int) -> None:
        for period, occurrence in self._timers:
            if played % period == 0:
                agenda.post(occurrence)
        if self._round_time and played == limit:
            agenda.post(Occurrence("time_up"))
        elif self._round_time and played > limit:
            end_round(tick, winners=())
