"""A fighter's role, and the figures and lives that go with it."""

import esper

from components.scoreboard import ENDLESS_LIVES
from components.specs.mode import ModeSpec
from components.units import ticks
from components.world.arsenal import ENDLESS, Arsenal
from components.world.health import Health
from components.world.player import Player, Respawning
from systems.effects import end_effect, give_effect
from systems.tick import Tick
from systems.world import add, remove


def role_due(mode: ModeSpec, player: Player) -> str:
    """The one that a rule gave; or else its bot's, or its side's."""
    if mode.roles.get(player.given_role):
        return player.given_role
    bot = player.record.bot
    for name, role in mode.roles.items():
        if role and bot in role.bots and role.side in (None, player.team):
            return name
    return mode.role_of_side(player.team)


def figures_for(tick: Tick, player: Player) -> ModeSpec:
    """The mode, with the figures of the player's role in it."""
    return tick.arena.rules_for(player.record.role).mode


def starting_arsenal(tick: Tick, player: Player) -> Arsenal:
    weapons = tick.arena.rules.weapons
    ammo = {name: weapons[name].ammo or ENDLESS for name in figures_for(tick, player).weapons}
    return Arsenal(next(iter(ammo), ""), ammo)


def starting_lives(tick: Tick, player: Player) -> int:
    role = tick.arena.rules.mode.roles.get(player.record.role)
    if player.record.extra and (role is None or role.lives is None):
        return 1
    return figures_for(tick, player).lives or ENDLESS_LIVES


def set_lives(tick: Tick, entity: int, player: Player, lives: int) -> None:
    """One who is dead waits for a spawn only while they have a life left."""
    was_out = player.record.lives == 0
    player.record = player.record._replace(lives=lives)
    if lives == 0:
        remove(entity, Respawning)
    elif was_out:
        wait_to_spawn(tick, entity, player)


def wait_to_spawn(tick: Tick, entity: int, player: Player, penalty: float = 0.0) -> None:
    wait = figures_for(tick, player).respawn_time + penalty
    add(entity, Respawning())
    player.record = player.record._replace(respawn_at=tick.now + ticks(wait))


def take_up_role(tick: Tick, entity: int, player: Player) -> None:
    """Whichever is due by now. What differs from the last role starts afresh, and the rest is kept."""
    old_role = player.record.role
    role = role_due(tick.arena.rules.mode, player)
    if role == old_role:
        return
    before = figures_for(tick, player)
    lives_before = starting_lives(tick, player)
    player.record = player.record._replace(role=role)
    after = figures_for(tick, player)
    if starting_lives(tick, player) != lives_before:
        set_lives(tick, entity, player, starting_lives(tick, player))
    if parts := esper.try_components(entity, Health, Arsenal):
        health, arsenal = parts
        if after.health != before.health:
            health.points = after.health
        if after.weapons != before.weapons:
            fresh = starting_arsenal(tick, player)
            arsenal.weapon = fresh.weapon
            arsenal.ammo = fresh.ammo
        if old_role:
            end_effect(entity, old_role)
        wear_role(tick, entity, player)


def wear_role(tick: Tick, entity: int, player: Player) -> None:
    """A role is also an effect, which lasts as long as each life."""
    if player.record.role:
        give_effect(tick, entity, player.record.role, until=None)
