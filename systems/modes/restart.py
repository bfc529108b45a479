"""Starts a mode's rules afresh when they are changed in mid-match, with everyone where they stand."""

from components.occurrence import Occurrence
from components.specs.mode import ModeSpec
from components.world.agenda import Agenda
from components.world.body import Body
from components.world.marked import Marked
from components.world.player import Player
from components.world.standing import Standing
from components.world.thing import MADE_THINGS
from systems.effects import effect_names, end_effect
from systems.modes.rounds import dismiss_extras, first_round, forget_round, restore_player
from systems.modes.zones import lay_out_zones
from systems.roles import set_lives, starting_arsenal, starting_lives, wear_role
from systems.rules.counters import restarted
from systems.rules.rulebook import rulebook_of
from systems.things import clear_things
from systems.tick import Tick
from systems.world import add, query, remove, single

RULE_KEYS = ("rules", "zones", "counters", "roles", "lives", "starting_side", "round_time")


def differs_in_rules(old: ModeSpec, new: ModeSpec) -> bool:
    return any(getattr(old, key) != getattr(new, key) for key in RULE_KEYS)


def restart_rules(tick: Tick, old: ModeSpec) -> None:
    """Points are kept, and so is the number of the round."""
    mode = tick.arena.rules.mode
    standing = single(Standing)
    agenda = single(Agenda)
    dismiss_extras(tick)
    forget_round(agenda)
    agenda.waiting.clear()
    standing.round = first_round(tick)._replace(number=standing.round.number)
    clear_things(MADE_THINGS)
    lay_out_zones(tick)
    for entity, player in query(Player):
        player.record = player.record._replace(counters=restarted(mode, (), ()))
        restore_player(tick, entity, player)
        set_lives(tick, entity, player, starting_lives(tick, player))
        remove(entity, Marked)
        agenda.post(Occurrence("join", player.number))
    was_arming = rulebook_of(old).does("arm") or any(old.roles.values())
    for entity, (player, _) in query(Player, Body):
        for name in effect_names(entity):
            end_effect(entity, name)
        wear_role(tick, entity, player)
        if was_arming:
            add(entity, starting_arsenal(tick, player))
        agenda.post(Occurrence("spawn", player.number))
