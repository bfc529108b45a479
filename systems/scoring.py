"""The score, and who has won."""

import esper

from components.events import Died, FlagChanged
from components.units import ticks
from components.world.player import Player
from components.world.standing import Standing
from systems.clock import is_counting_down
from systems.players import are_enemies, players, tally
from systems.tick import Tick
from systems.world import query, single


class Scoring(esper.Processor):
    """Counts the tick's deaths and captures. The objective says which figure is a point for the team."""

    def process(self, tick: Tick) -> None:
        if tick.phase == "over":
            return
        for event in tick.events:
            if isinstance(event, Died):
                self._count(tick, event.player, "deaths")
                if event.by == event.player:
                    self._count(tick, event.player, "self_deaths")
                elif are_enemies(event.by, event.player):
                    self._count(tick, event.by, "kills")
            elif isinstance(event, FlagChanged) and event.news == "captured" and event.by is not None:
                self._count(tick, event.by, "captures")

    def _count(self, tick: Tick, number: int, figure: str) -> None:
        player = players()[number]
        tally(player, figure)
        if player.team and figure == tick.arena.objective.scores:
            standing = single(Standing)
            standing.score = standing.score | {player.team: standing.score[player.team] + 1}


class Referee(esper.Processor):
    """Starts the match after the countdown. Ends it when time is up or the objective is decided.

    A tie plays on in sudden death until someone leads. That has a limit of its own, at which the match is a draw.
    """

    def process(self, tick: Tick) -> None:
        if tick.phase == "countdown" and not is_counting_down(tick.now, tick.starts_at):
            tick.phase = "playing"
        must_end = tick.phase == "sudden_death" or self._time_is_up(tick)
        if not (must_end or tick.events) or not tick.in_play:
            return
        objective = tick.arena.objective
        standing = single(Standing)
        records = [player.record for _, player in query(Player)]
        if must_end or objective.is_decided(records, standing.score):
            sides = objective.sides(records, standing.score)
            best = max((side.points for side in sides), default=0)
            leaders = [side.members for side in sides if side.points == best]
            standing.winners = leaders[0] if len(leaders) == 1 else ()
            tick.phase = "sudden_death" if len(leaders) > 1 and self._tie_plays_on(tick, standing) else "over"

    def _time_is_up(self, tick: Tick) -> bool:
        arena = tick.arena
        return tick.now >= tick.starts_at + arena.time_limit and arena.rules.mode.time_limit > 0

    def _tie_plays_on(self, tick: Tick, standing: Standing) -> bool:
        mode = tick.arena.rules.mode
        if not mode.sudden_death:
            return False
        if standing.draw_at is None:
            standing.draw_at = tick.now + ticks(mode.sudden_death_time)
        return tick.now < standing.draw_at
