"""Players joining, leaving and changing sides."""

import esper

from components.body import HOOK_SPENT
from components.colours import FIGHTER_COLOURS
from components.command import Command
from components.config import Seat
from components.errors import UserError
from components.scoreboard import PlayerView
from components.units import MAX_FIGHTERS, TEAMS, Team
from components.world.body import Body
from components.world.health import Health
from components.world.hook import Hook
from components.world.player import Controls, Player
from components.world.projectile import Projectile
from components.world.standing import NumbersUsed
from systems.flags import drop_flag_of
from systems.looks import dress
from systems.players import part_of, player_entities, players
from systems.spawning import despawn, spawn
from systems.tick import Tick
from systems.world import create, destroy, query, single

TALLIES = ("kills", "deaths", "self_deaths", "captures", "shots", "hits")


def join(tick: Tick, seat: Seat, wanted: int | None = None) -> int:
    free = [number for number in range(MAX_FIGHTERS) if number not in players()]
    if not free:
        raise UserError(f"a match holds at most {MAX_FIGHTERS} fighters")
    number = wanted if wanted is not None and wanted in free else free[0]
    team = _side_for(tick, seat.team)
    record = PlayerView(number, seat.name, team, FIGHTER_COLOURS[number], seat.bot)
    player = Player(number, team, record, life=single(NumbersUsed).lives.get(number, 0))
    controls = Controls()
    spawn(tick, create(player, controls), player, controls)
    dress(player, seat)
    return number


def leave(tick: Tick, number: int) -> None:
    _withdraw(tick, number)
    single(NumbersUsed).lives[number] = players()[number].life
    destroy(player_entities()[number])


def change_side(tick: Tick, number: int, wanted: Team) -> None:
    player = players()[number]
    team = _side_for(tick, wanted)
    if team != player.team:
        _withdraw(tick, number)
        player.team = team
        player.record = player.record._replace(team=team)


def change_seat(tick: Tick, number: int, seat: Seat) -> None:
    player = players()[number]
    player.record = player.record._replace(name=seat.name, bot=seat.bot)
    dress(player, seat)
    change_side(tick, number, seat.team or player.team)


def restore_score(number: int, earlier: PlayerView) -> None:
    player = players()[number]
    player.record = player.record._replace(**{tally: getattr(earlier, tally) for tally in TALLIES})


def reset_buttons(number: int) -> None:
    """For new hands, whose counts start at 0. Going back to that would otherwise be a press of every button."""
    esper.component_for_entity(player_entities()[number], Controls).command = Command()
    if body := part_of(number, Body):
        body.motion = body.motion._replace(jump_count=0, dash_count=0, hook_count=0)


def _side_for(tick: Tick, wanted: Team) -> Team:
    if not tick.arena.rules.mode.teams:
        return ""
    taken = [player.team for player in players().values()]
    return wanted or min(TEAMS, key=taken.count)


def _withdraw(tick: Tick, number: int) -> None:
    """Takes a fighter off the field, with no death. Its shots go too, so that none is credited to the wrong side."""
    drop_flag_of(tick, number)
    if part_of(number, Body):
        despawn(tick, player_entities()[number], players()[number])
    for entity, shot in query(Projectile):
        if shot.owner == number:
            destroy(entity)
    for _, health in query(Health):
        if health.pushed_by == number:
            health.pushed_by = None
        if health.wounded_by == number:
            health.wounded_by = None
    for _, (body, hook) in query(Body, Hook):
        if hook.holding == number:  # or it would drag whoever takes the number before the next tick
            body.motion = body.motion._replace(hook=HOOK_SPENT)
