"""The score, the clock, and who has won."""

import esper

from components.events import Died, FlagChanged
from components.units import ticks
from systems.tick import Tick


class Scoring(esper.Processor):
    """Counts the tick's deaths and captures."""

    def process(self, tick: Tick) -> None:
        if tick.phase == "over":
            return
        for event in tick.events:
            if isinstance(event, Died):
                tick.tally(event.player, "deaths")
                if event.by == event.player:
                    tick.tally(event.player, "self_deaths")
                elif tick.are_enemies(event.by, event.player):
                    self._credit(tick, event.by, "kills")
            elif isinstance(event, FlagChanged) and event.news == "captured" and event.by is not None:
                self._credit(tick, event.by, "captures")

    def _credit(self, tick: Tick, number: int, deed: str) -> None:
        tick.tally(number, deed)
        team = tick.players[number][1].team
        if team and deed == tick.arena.rules.mode.goal:
            tick.score = tick.score | {team: tick.score[team] + 1}


class Referee(esper.Processor):
    """Starts the match after the countdown, and ends it at a limit, or in sudden death once someone leads.

    Sudden death has a limit of its own, at which the match is a draw.
    """

    def process(self, tick: Tick) -> None:
        mode = tick.arena.rules.mode
        if tick.phase == "countdown" and tick.now >= tick.starts_at:
            tick.phase = "playing"
        time_is_up = mode.time_limit > 0 and tick.now >= tick.starts_at + ticks(mode.time_limit)
        must_end = time_is_up or tick.phase == "sudden_death"
        if tick.phase in ("countdown", "over") or not (must_end or (mode.score_limit and tick.events)):
            return
        sides = self._sides(tick)
        best = max((points for points, _ in sides), default=0)
        if must_end or 0 < mode.score_limit <= best:
            leaders = [members for points, members in sides if points == best]
            tick.winners = leaders[0] if len(leaders) == 1 else ()
            tick.phase = "sudden_death" if len(leaders) > 1 and self._tie_plays_on(tick) else "over"

    def _tie_plays_on(self, tick: Tick) -> bool:
        mode = tick.arena.rules.mode
        if not mode.sudden_death:
            return False
        if tick.draw_at is None:
            tick.draw_at = tick.now + ticks(mode.sudden_death_time)
        return tick.now < tick.draw_at

    def _sides(self, tick: Tick) -> list[tuple[int, tuple[int, ...]]]:
        players = [player for _, player in tick.players.values()]
        if not tick.score:
            return [(player.record.kills, (player.number,)) for player in players]
        return [
            (points, tuple(player.number for player in players if player.team == team))
            for team, points in tick.score.items()
        ]
