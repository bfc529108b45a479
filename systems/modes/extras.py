"""The bots that rules send for: they come one by one, as there is room, and leave when they are out."""

from collections.abc import Callable

import esper

from components.config import Seat
from components.units import MAX_FIGHTERS, ticks
from components.world.agenda import Agenda, Recruit
from components.world.standing import Standing
from systems import roster
from systems.players import players
from systems.tick import Tick
from systems.world import single

ARRIVAL_GAP = ticks(0.4)
LINGER = ticks(1.2)  # after a last death, so that its shots land, and everyone hears who died

SeatBot = Callable[[int, Seat], None]


class Extras(esper.Processor):
    """`seat_bot` gives a player its brain."""

    def __init__(self, seat_bot: SeatBot) -> None:
        self._seat_bot = seat_bot

    def process(self, tick: Tick) -> None:
        if tick.now % ARRIVAL_GAP or not tick.in_play:
            return
        for number, player in players().items():
            if player.record.extra and player.record.lives == 0 and tick.now >= player.fell_at + LINGER:
                roster.leave(tick, number)
                return  # so that no one takes its number in the same tick
        recruits = single(Agenda).recruits
        if recruits and len(players()) < MAX_FIGHTERS and not single(Standing).round.has_ended:
            recruit = recruits.popleft()
            seat = _seat_for(tick, recruit)
            self._seat_bot(roster.join_as_extra(tick, seat, recruit.role), seat)


def _seat_for(tick: Tick, recruit: Recruit) -> Seat:
    rules = tick.arena.rules
    spec = rules.bots[recruit.bot]
    role = rules.mode.roles.get(recruit.role)
    name = rules.mode.title_of(recruit.role) if role else spec.name
    return Seat(name, role.side if role and role.side else "", bot=recruit.bot, spec=spec)
