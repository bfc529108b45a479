"""Builds a match's world from a snapshot, so that play can go on from there.

Each timer that a snapshot does not show starts afresh, unless the unseen parts tell how it stood.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import esper

from components.catalogue import declarations
from components.colours import ColourWish
from components.command import Command
from components.layout import Area
from components.scoreboard import PlayerView
from components.snapshot import FighterView, ProjectileView, Snapshot
from components.things import Things
from components.units import TEAMS, Point, ticks
from components.world.agenda import Agenda
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.drops import Expires
from components.world.effects import NO_EFFECT, Effects, effects_of
from components.world.flag import Dropped
from components.world.health import Health
from components.world.hook import Hook
from components.world.laid import Laid
from components.world.owner import Owner
from components.world.player import Controls, Player, Respawning
from components.world.projectile import Projectile
from components.world.respawn import Gone
from components.world.standing import NumbersUsed, Standing
from components.world.thing import MADE_THINGS, NUMBERS, Thing
from components.world.zone import Zone, area_of
from systems.carrying import let_fall
from systems.effects import UNNAMED, refit_effects
from systems.modes.zones import those_in
from systems.players import fighter_positions, part_of, player_entities, players
from systems.projectiles import launch
from systems.roles import role_due
from systems.rules.counters import restarted
from systems.space import RigidBody
from systems.things import clear_things, put_away
from systems.tick import Tick
from systems.unseen import UnseenPart, put_back
from systems.world import add, create, query, single

Entities = dict[int, int]  # by the numbers that UnseenRows goes by
_OF_THE_MATCH = (Standing, NumbersUsed, Agenda)


def resume(tick: Tick, snapshot: Snapshot, unseen: Sequence[UnseenPart]) -> None:
    """In a world that has just been arranged, and has no players."""
    _set_clock(tick, snapshot)
    _set_standing(tick, snapshot)
    entities = {number: _make_player(tick, snapshot, line) for number, line in snapshot.players.items()}
    entities |= _make_things(tick, snapshot.things)
    entities |= {-shot.id: _make_shot(tick, shot) for shot in snapshot.projectiles}
    _put_back_seen(snapshot.things, entities)
    _take_up_zones(tick)
    _guess_owners_and_rounds(tick, snapshot)
    _put_back_unseen(unseen, entities)
    refit_effects(tick)


def change_hands(number: int, bot: str, command: Command) -> None:
    """The buttons that `command` holds are no new presses."""
    player = players()[number]
    player.record = player.record._replace(bot=bot)
    esper.component_for_entity(player_entities()[number], Controls).command = command
    if body := part_of(number, Body):
        body.motion = body.motion._replace(jump_count=command.jump, dash_count=command.dash, hook_count=command.hook)


def _set_clock(tick: Tick, snapshot: Snapshot) -> None:
    tick.now = snapshot.tick
    tick.phase = snapshot.phase
    limit = tick.arena.time_limit
    if snapshot.phase == "countdown":
        tick.starts_at = tick.now + snapshot.clock
    elif snapshot.phase == "playing":
        tick.starts_at = tick.now - (limit - snapshot.clock if limit else snapshot.clock)
    else:
        single(Standing).draw_at = tick.now + snapshot.clock


def _set_standing(tick: Tick, snapshot: Snapshot) -> None:
    standing = single(Standing)
    standing.score = {team: snapshot.score.get(team, 0) for team in standing.score}
    mode = tick.arena.rules.mode
    counters = {team: restarted(mode, snapshot.round.counters.get(team, ()), ()) for team in standing.round.counters}
    standing.round = snapshot.round._replace(counters=counters)
    made = [number for number in snapshot.things.of(Thing) if number in MADE_THINGS]
    single(NumbersUsed).things_made = max(made, default=MADE_THINGS.start - 1) - MADE_THINGS.start + 1


def _make_player(tick: Tick, snapshot: Snapshot, line: PlayerView) -> int:
    mode = tick.arena.rules.mode
    record = line._replace(counters=restarted(mode, line.counters, ()))
    home_team = TEAMS[line.player % len(TEAMS)] if mode.starting_side else line.team
    player = Player(line.player, line.team, record, home_team=home_team, colour_wish=ColourWish(line.colour, "seat"))
    if role_due(mode, player) != line.role:
        player.given_role = line.role
    entity = create(player, Controls())
    if fighter := snapshot.fighters.get(line.player):
        player.life = fighter.life
        _give_body(tick, entity, snapshot, fighter)
    elif line.lives:
        add(entity, Respawning())
    return entity


def _give_body(tick: Tick, entity: int, snapshot: Snapshot, fighter: FighterView) -> None:
    motion = fighter.motion
    add(entity, Body(motion, motion), Health(fighter.health, fighter.armour), Hook())
    add(entity, Arsenal(fighter.weapon, fighter.ammo))
    rules = tick.arena.rules
    ends_at = effects_of(snapshot.things, fighter.player)
    if fighter.protected and not any(rules.effects[name].protected for name in ends_at):
        after_spawning = max(tick.now, tick.starts_at) + ticks(rules.mode.spawn_protection)
        ends_at[UNNAMED] = snapshot.round.resumes_at or after_spawning
    if ends_at:
        add(entity, Effects(ends_at, {}, NO_EFFECT))


def _make_things(tick: Tick, things: Things) -> Entities:
    homes = {thing.number: thing.home for _, thing in query(Thing) if thing.number not in things.of(Zone)}
    clear_things(NUMBERS)
    entities = {}
    for number, row in sorted(things.of(Thing).items()):
        thing = Thing(number, row.kind, row.x, row.y, homes.get(number, (row.x, row.y)))
        entity = create(thing, *tick.arena.kinds[row.kind].make_components(row.x, row.y))
        if number in things.of(Gone):
            put_away(tick, entity)
        elif number in things.of(Dropped):
            let_fall(tick, entity, (0.0, 0.0), by=None)
        if esper.entity_exists(entity):
            entities[number] = entity
    return entities


def _make_shot(tick: Tick, shot: ProjectileView) -> int:
    spec = tick.arena.rules.weapons[shot.weapon]
    ends_at = tick.now + ticks(spec.lifetime)
    return launch(Projectile(shot.owner, shot.weapon, spec, 0, 0, shot.x, shot.y, shot.vx, shot.vy, ends_at))


def _put_back_seen(things: Things, entities: Entities) -> None:
    for name, table in things.items():
        kind: Any = declarations()[name].component
        for number in table.keys() & entities.keys():
            fields = table[number]._asdict()
            if component := esper.try_component(entities[number], kind):
                add(entities[number], replace(component, **fields))
            else:
                add(entities[number], kind(**fields))


def _take_up_zones(tick: Tick) -> None:
    """A later release may place them otherwise, so those that stay put stay where they were."""
    positions: dict[int, Point] = fighter_positions()
    for name, areas in tick.arena.zones.items():
        boxes = [(thing, zone) for _, (thing, zone) in query(Thing, Zone) if zone.name == name]
        spec = tick.arena.rules.mode.zones[name]
        if spec and not (spec.moves_every or spec.closes_in):
            areas = tuple(Area(thing.x, thing.y, zone.half_width, zone.half_height) for thing, zone in boxes)
            tick.arena.zones[name] = areas
        for thing, zone in boxes:
            zone.place %= max(len(areas), 1)
            if spec and not spec.in_order:
                zone.inside = those_in(area_of(zone, thing.x, thing.y, tick.now), positions)


def _guess_owners_and_rounds(tick: Tick, snapshot: Snapshot) -> None:
    layers = {spec.leaves: name for name, spec in tick.arena.rules.weapons.items()}
    for entity, (thing, owner) in query(Thing, Owner):
        if thing.kind in layers and owner.player in players():
            weapon = layers[thing.kind]
            expiry = Expires(tick.now + ticks(tick.arena.rules.weapons[weapon].left_for))
            add(entity, Laid(player_entities()[owner.player], weapon, 0), expiry)
    # A round whose bots have yet to come would never end, so it begins again.
    has_extras = any(line.extra for line in snapshot.players.values())
    awaits_bots = tick.arena.objective.book.does("add_bots") and not has_extras
    single(Agenda).round_has_started = tick.now >= max(snapshot.round.began_at, 1) and not awaits_bots


def _put_back_unseen(unseen: Sequence[UnseenPart], entities: Entities) -> None:
    match_entity, _ = query(Standing)[0]
    for part in unseen:
        if part.kept.component in _OF_THE_MATCH:
            put_back(match_entity, part)
        elif part.holder in entities:
            put_back(entities[part.holder], part)
        elif part.kept.is_whole and part.holder < 0:
            put_back(create(), part)
    for _, ball in query(RigidBody):
        ball.body.velocity = ball.vx, ball.vy
