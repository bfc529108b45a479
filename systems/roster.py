"""Players joining, leaving and changing sides."""

import esper

from components.body import HOOK_SPENT
from components.colours import FIGHTER_COLOURS
from components.command import Command
from components.config import Seat
from components.errors import UserError
from components.player import Controls, Player
from components.projectile import Projectile
from components.snapshot import PlayerView
from components.units import MAX_FIGHTERS, TEAMS, Team
from systems.flags import drop_flag_of
from systems.spawning import despawn, spawn
from systems.tick import Tick, in_id_order

TALLIES = ("kills", "deaths", "self_deaths", "captures", "shots", "hits")


def side_for(tick: Tick, wanted: Team) -> Team:
    if not tick.arena.rules.mode.teams:
        return ""
    return wanted or min(TEAMS, key=[player.team for _, player in tick.players.values()].count)


def join(tick: Tick, seat: Seat, wanted: int | None = None) -> int:
    free = [number for number in range(MAX_FIGHTERS) if number not in tick.players]
    if not free:
        raise UserError(f"a match holds at most {MAX_FIGHTERS} fighters")
    number = wanted if wanted is not None and wanted in free else free[0]
    team = side_for(tick, seat.team)
    player = Player(number, team, PlayerView(number, seat.name, team, seat.colour or FIGHTER_COLOURS[number], seat.bot))
    player.life = tick.lives_used.get(number, 0)
    entity = esper.create_entity(player, Controls())
    tick.players = dict(sorted({**tick.players, number: (entity, player)}.items()))
    spawn(tick, entity, player)
    return number


def restore_score(tick: Tick, number: int, earlier: PlayerView) -> None:
    player = tick.players[number][1]
    player.record = player.record._replace(**{tally: getattr(earlier, tally) for tally in TALLIES})


def withdraw(tick: Tick, number: int) -> None:
    """Takes a fighter off the field, with no death. Its shots go too, so that none is credited to the wrong side."""
    drop_flag_of(tick, number)
    despawn(tick, number)
    for entity, shot in in_id_order(Projectile):
        if shot.owner == number:
            esper.delete_entity(entity, immediate=True)
    for fighter in tick.fighters.values():
        if fighter.health.pushed_by == number:
            fighter.health.pushed_by = None
        if fighter.health.wounded_by == number:
            fighter.health.wounded_by = None
        if fighter.hook.holding == number:  # or it would drag whoever takes the number before the next tick
            fighter.body.motion = fighter.body.motion._replace(hook=HOOK_SPENT)


def reset_buttons(tick: Tick, number: int) -> None:
    """For new hands, whose counts start at 0. Going back to that would otherwise be a press of every button."""
    esper.component_for_entity(tick.players[number][0], Controls).command = Command()
    if fighter := tick.fighters.get(number):
        fighter.body.motion = fighter.body.motion._replace(jump_count=0, dash_count=0, hook_count=0)


def leave(tick: Tick, number: int) -> None:
    withdraw(tick, number)
    entity, player = tick.players.pop(number)
    tick.lives_used[number] = player.life
    esper.delete_entity(entity, immediate=True)


def change_side(tick: Tick, number: int, wanted: Team) -> None:
    player = tick.players[number][1]
    team = side_for(tick, wanted)
    if team != player.team:
        withdraw(tick, number)
        player.team, player.record = team, player.record._replace(team=team)
