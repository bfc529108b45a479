"""The sounds of a mode's moments: rounds, roles, points, checkpoints and zones."""

from collections.abc import Iterator

from components.scoreboard import PlayerView
from components.snapshot import Snapshot
from components.specs.mode import ModeSpec
from components.units import TICK_RATE
from components.world.zone import Zone
from game.client.audio.cues import LAST_SECONDS, Cue
from systems.clock import round_clock


def mode_cues(before: Snapshot | None, now: Snapshot, mode: ModeSpec, viewer: int | None) -> Iterator[Cue]:
    """The end of the match drowns all else."""
    if before is None or now.phase in ("countdown", "over"):
        return
    if now.round.number != before.round.number:
        yield Cue("go")
    elif now.round.has_ended and not before.round.has_ended:
        has_won = bool(now.round.winners) if viewer is None else viewer in now.round.winners
        yield Cue("round_won" if has_won else "round_lost")
    else:
        yield from _clock_cues(before, now, mode)
        yield from _zone_cues(before, now)
        if viewer in now.players and viewer in before.players:
            yield from _own_cues(before.players[viewer], now.players[viewer])


def _clock_cues(before: Snapshot, now: Snapshot, mode: ModeSpec) -> Iterator[Cue]:
    if mode.round_time:
        left = round_clock(now.round, now.tick, mode)
        is_new_second = (left - 1) // TICK_RATE != (round_clock(before.round, before.tick, mode) - 1) // TICK_RATE
        if is_new_second and 0 < left <= LAST_SECONDS * TICK_RATE:
            yield Cue("time_low")


def _zone_cues(before: Snapshot, now: Snapshot) -> Iterator[Cue]:
    earlier = before.things.of(Zone)
    for number, zone in now.things.of(Zone).items():
        if number in earlier and zone.place != earlier[number].place:
            yield Cue("zone_moved")


def _own_cues(before: PlayerView, now: PlayerView) -> Iterator[Cue]:
    has_own_sound = (now.kills, now.captures) != (before.kills, before.captures)
    if (now.role, now.team) != (before.role, before.team):
        yield Cue("new_role")
    elif now.checkpoint != before.checkpoint:
        yield Cue("checkpoint")
    elif now.points > before.points and not has_own_sound:
        yield Cue("point")
