"""When the match starts and ends, and who has won."""

import esper

from components.units import ticks
from components.world.player import Player
from components.world.standing import Standing
from systems.clock import is_counting_down
from systems.players import players
from systems.tick import Tick
from systems.world import query, single


class Referee(esper.Processor):
    """Starts the match after the countdown. Ends it when time is up, a limit is reached, or a rule says so.

    A tie plays on in sudden death until someone leads. That has a limit of its own, at which the match is a draw.
    """

    def process(self, tick: Tick) -> None:
        if tick.phase == "countdown" and not is_counting_down(tick.now, tick.starts_at):
            tick.phase = "playing"
        standing = single(Standing)
        must_end = tick.phase == "sudden_death" or self._time_is_up(tick)
        if not (must_end or standing.has_changed) or not tick.in_play:
            return
        standing.has_changed = False
        if standing.verdict is not None:
            standing.winners = tuple(player for player in standing.verdict if player in players())
            tick.phase = "over"
            return
        objective = tick.arena.objective
        sides = objective.sides([player.record for _, player in query(Player)], standing.score)
        if must_end or objective.is_decided(sides, standing.round.finished):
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
