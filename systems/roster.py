"""Players joining, leaving and changing sides."""

import esper

from components.body import HOOK_SPENT
from components.colours import FIGHTER_COLOURS
from components.command import Command
from components.config import Seat
from components.errors import UserError
from components.occurrence import Occurrence
from components.scoreboard import ENDLESS_LIVES, PlayerView
from components.units import MAX_FIGHTERS, TEAMS, Team
from components.world.agenda import Agenda
from components.world.body import Body
from components.world.health import Health
from components.world.hook import Hook
from components.world.player import Controls, Player
from components.world.projectile import Projectile
from components.world.standing import NumbersUsed, Standing
from components.world.zone import Zone
from systems.carrying import drop_load_of
from systems.looks import dress
from systems.players import part_of, player_entities, players
from systems.roles import role_due, starting_lives, take_up_role
from systems.rules.counters import restarted
from systems.spawning import despawn, spawn
from systems.tick import Tick
from systems.world import create, destroy, query, single


def join(tick: Tick, seat: Seat, wanted: int | None = None) -> int:
    """One of the rules' own bots makes room, if it must."""
    most = tick.arena.objective.most_players
    extras = [number for number, player in players().items() if player.record.extra]
    if len(players()) - len(extras) >= most:
        raise UserError(f"a match{'' if most == MAX_FIGHTERS else ' of this mode'} holds at most {most} fighters")
    if len(players()) == MAX_FIGHTERS:
        fallen = [number for number in extras if players()[number].record.lives == 0]
        leave(tick, (fallen or extras)[-1])
    free = _free_numbers()
    number = wanted if wanted is not None and wanted in free else free[0]
    player = _newcomer(seat, number, _side_for(tick, seat.team, _home_teams()))
    player.team = side_at_start(tick, player)
    _enter(tick, player, seat, sits_out=_is_round_too_far_gone(tick))
    single(Agenda).post(Occurrence("join", number))
    return number


def join_as_extra(tick: Tick, seat: Seat, role: str) -> int:
    """From the last number down, which leaves the first to people."""
    team = _side_for(tick, seat.team, [player.team for player in players().values()])
    player = _newcomer(seat, _free_numbers()[-1], team)
    player.given_role = role
    player.record = player.record._replace(extra=True)
    _enter(tick, player, seat, sits_out=False)
    return player.number


def side_at_start(tick: Tick, player: Player) -> Team:
    mode = tick.arena.rules.mode
    return (mode.starting_side or player.home_team) if mode.teams else ""


def leave(tick: Tick, number: int) -> None:
    withdraw(tick, number)
    if tick.in_play and not players()[number].record.extra:
        single(Agenda).post(Occurrence("departure"))
    single(NumbersUsed).lives[number] = players()[number].life
    destroy(player_entities()[number])
    _forget(number)


def _forget(number: int) -> None:
    """The next who has the number is someone else."""
    single(Agenda).forget(number)
    for _, zone in query(Zone):
        zone.forget(number)
    standing = single(Standing)
    if number in standing.round.winners:
        winners = tuple(winner for winner in standing.round.winners if winner != number)
        standing.round = standing.round._replace(winners=winners)


def change_side(tick: Tick, number: int, wanted: Team) -> None:
    player = players()[number]
    team = _side_for(tick, wanted, _home_teams())
    player.home_team = team
    if team != player.team:
        withdraw(tick, number)
        cross_over(tick, number, team)


def cross_over(tick: Tick, number: int, team: Team) -> None:
    """To a side, or to the same, where they stand, and in whichever role is then due."""
    player = players()[number]
    if team != player.team:
        drop_load_of(tick, number)
        player.team = team
        player.record = player.record._replace(team=team)
        role = tick.arena.rules.mode.roles.get(player.given_role)
        if role and role.side not in (None, team):
            player.given_role = ""
    take_up_role(tick, player_entities()[number], player)


def change_seat(tick: Tick, number: int, seat: Seat) -> None:
    player = players()[number]
    player.record = player.record._replace(name=seat.name, bot=seat.bot)
    dress(player, seat)
    if tick.arena.objective.players_pick_sides and seat.team not in ("", player.home_team):
        change_side(tick, number, seat.team)
    take_up_role(tick, player_entities()[number], player)


def reset_buttons(number: int) -> None:
    """For new hands, whose counts start at 0. Going back to that would otherwise be a press of every button."""
    esper.component_for_entity(player_entities()[number], Controls).command = Command()
    if body := part_of(number, Body):
        body.motion = body.motion._replace(jump_count=0, dash_count=0, hook_count=0)


def _free_numbers() -> list[int]:
    return [number for number in range(MAX_FIGHTERS) if number not in players()]


def _newcomer(seat: Seat, number: int, team: Team) -> Player:
    record = PlayerView(number, seat.name, team, FIGHTER_COLOURS[number], seat.bot)
    return Player(number, team, record, life=single(NumbersUsed).lives.get(number, 0), home_team=team)


def _enter(tick: Tick, player: Player, seat: Seat, sits_out: bool) -> None:
    mode = tick.arena.rules.mode
    counters = restarted(mode, (), ())
    player.record = player.record._replace(team=player.team, role=role_due(mode, player), counters=counters)
    lives = starting_lives(tick, player)
    player.record = player.record._replace(lives=0 if sits_out and lives != ENDLESS_LIVES else lives)
    controls = Controls()
    entity = create(player, controls)
    dress(player, seat)
    if player.record.lives:
        spawn(tick, entity, player, controls)


def _is_round_too_far_gone(tick: Tick) -> bool:
    """Or one who was out could come back by joining again."""
    lines = [player.record for player in players().values()]
    return tick.arena.objective.book.has_rounds and any(line.lives == 0 and not line.extra for line in lines)


def _home_teams() -> list[Team]:
    """These are kept even, whatever the rules do with the sides for a round."""
    return [player.home_team for player in players().values() if not player.record.extra]


def _side_for(tick: Tick, wanted: Team, taken: list[Team]) -> Team:
    if not tick.arena.rules.mode.teams:
        return ""
    return wanted or min(TEAMS, key=taken.count)


def withdraw(tick: Tick, number: int) -> None:
    """Takes a fighter off the field, with no death. Its shots go too, so that none is credited to the wrong side."""
    drop_load_of(tick, number)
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
