"""The entities in esper are the world: whatever is done to them is done to the match."""

import random
from dataclasses import dataclass

import esper
import pytest

from components.body import Motion
from components.events import Did, Died, Hurt
from components.world.arsenal import Arsenal
from components.world.body import Body
from components.world.health import Health
from components.world.hook import Hook
from components.world.player import Player
from systems import world
from systems.world import World, query
from tests.rigs.arena import GROUND, WEAPONS, DrawnMatch, field

DUEL = field(".S........S")
ALONE = field(".S")


def loose(scene, x, y, *components):
    """Made through esper itself, as an entity that is no fighter."""
    scene.match.select()
    return esper.create_entity(Body(Motion(x, y), Motion(x, y)), *components)


def test_replacing_a_fighters_health_changes_its_health():
    scene = DrawnMatch(DUEL)
    esper.add_component(scene.fighters[1].entity, Health(5))
    scene.wait()
    assert scene.fighters[1].health == 5
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert scene.only(Died).player == 1


def test_a_fighter_without_its_body_stops_and_goes_on_when_given_it_back():
    scene = DrawnMatch(ALONE)
    scene.fighter.hold(move=1)
    scene.wait(0.2)
    body = esper.remove_component(scene.fighter.entity, Body)
    stopped_at = body.motion.x
    scene.wait(3)
    assert body.motion.x == stopped_at
    assert not scene.fighter.alive
    esper.add_component(scene.fighter.entity, body)
    scene.wait(0.2)
    assert scene.fighter.x > stopped_at + 2


def test_a_fighter_without_health_cannot_be_hit():
    scene = DrawnMatch(DUEL)
    esper.remove_component(scene.fighters[1].entity, Health)
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert not scene.seen(Hurt)
    assert scene.fighters[1].alive


def test_a_fighter_without_an_arsenal_fires_nothing():
    scene = DrawnMatch(DUEL)
    esper.remove_component(scene.fighter.entity, Arsenal)
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert scene.fighter.shots == 0


def test_a_fighter_without_a_hook_throws_none():
    scene = DrawnMatch(DUEL)
    esper.remove_component(scene.fighter.entity, Hook)
    scene.fighter.hold(hook=True)
    scene.wait(0.3)
    assert not scene.seen(Did, feat="hook_throw")


def test_any_entity_with_a_body_falls_to_the_ground():
    scene = DrawnMatch(ALONE)
    entity = loose(scene, 8.5, 9.0)
    scene.wait(1)
    assert esper.component_for_entity(entity, Body).motion.position == (8.5, GROUND)


def test_any_entity_with_a_body_and_health_can_be_shot_to_pieces():
    scene = DrawnMatch(ALONE)
    damage = WEAPONS["blaster"].damage
    entity = loose(scene, 8.5, GROUND, Health(2 * damage))
    scene.fighter.tap("fire")
    scene.wait(0.5)
    assert esper.component_for_entity(entity, Health).points == damage
    scene.fighter.tap("fire")
    scene.wait(0.5)
    assert not esper.entity_exists(entity)


def test_a_body_that_falls_out_of_the_map_is_gone():
    scene = DrawnMatch(field(".S", floor="####...."))
    entity = loose(scene, 6.5, 3.0)
    scene.wait(1)
    assert not esper.entity_exists(entity)


def test_an_entity_deleted_through_esper_is_gone_at_the_next_tick():
    scene = DrawnMatch(DUEL)
    shield = loose(scene, 5.5, GROUND, Health(1000))
    scene.wait()
    esper.delete_entity(shield)
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert scene.only(Hurt).player == 1


def test_a_match_leaves_no_entity_behind_that_it_has_finished_with():
    scene = DrawnMatch(field(".S...+....S"), weapons=["grenade"], health=30, respawn_time=0.2)
    before = set(esper.get_entities())
    scene.fighter.hold(fire=True)
    scene.until(lambda: scene.seen(Died))
    scene.fighter.hold(fire=False)
    scene.wait(4)
    assert set(esper.get_entities()) == before


def test_whatever_a_fighter_was_given_ends_with_its_life():
    scene = DrawnMatch(DUEL)
    esper.add_component(scene.fighter.entity, Red(1))
    scene.fighter.fall_out()
    assert scene.fighter.part(Red) is None


def test_a_closed_match_says_so():
    scene = DrawnMatch(DUEL)
    scene.match.close()
    with pytest.raises(RuntimeError, match="the match is closed"):
        scene.wait()


def test_players_come_by_number_whenever_they_joined():
    scene = DrawnMatch(DUEL, fighters=3)
    scene.leave(scene.fighters[0])
    scene.join()
    assert [player.number for _, player in query(Player)] == [0, 1, 2]


@dataclass
class Red:
    serial: int


@dataclass
class Round:
    serial: int


@pytest.mark.parametrize("seed", range(5))
def test_a_query_is_never_stale_whichever_way_the_world_is_changed(seed):
    chance = random.Random(seed)
    worlds = [World(on_close=lambda: None) for _ in range(2)]
    for serial in range(400):
        chance.choice(worlds).select()
        entities = [entity for kind in (Red, Round) for entity, _ in query(kind)]
        entity = chance.choice(entities) if entities else world.create(Red(0))
        kind = chance.choice((Red, Round))
        change, *arguments = chance.choice(
            [
                (world.create, kind(serial)),
                (esper.create_entity, kind(serial)),
                (world.add, entity, kind(serial)),
                (esper.add_component, entity, kind(serial)),
                (world.remove, entity, kind),
                (world.destroy, entity),
                (esper.delete_entity, entity, True),
            ]
        )
        change(*arguments)
        if chance.random() < 0.5:
            assert query(Red, Round) == sorted(esper.get_components(Red, Round))
            assert query(Red) == sorted(esper.get_component(Red))


class Marking(esper.Processor):
    def __init__(self, found):
        self.found = found

    def process(self, tick):
        self.found.append(len(query(Red)))
        world.create(Red(tick))
        self.found.append(len(query(Red)))


def test_systems_see_their_own_changes_and_those_made_through_esper_between_ticks():
    found = []
    own = World(on_close=lambda: None)
    own.schedule([Marking(found)])
    own.process(1, afterwards=str)
    esper.create_entity(Red(0))
    own.process(2, afterwards=str)
    assert found == [0, 1, 2, 3]


def test_a_mended_answer_keeps_players_first_and_leaves_the_last_answer_as_it_was():
    scene = DrawnMatch(DUEL)
    first, middle, last = (world.create(Health(points)) for points in (1, 2, 3))
    late = scene.join()
    before = query(Health)
    world.destroy(first)
    world.add(middle, Health(20))
    newest = world.create(Health(4))
    assert [entity for entity, _ in query(Health)][2:] == [late.entity, middle, last, newest]
    assert [health.points for _, health in query(Health)][3:] == [20, 3, 4]
    assert [health.points for _, health in before][3:] == [1, 2, 3]


def test_a_resting_system_is_left_out_until_it_has_work_and_then_runs_in_its_place():
    ran = []

    class First(esper.Processor):
        def process(self, tick):
            ran.append(f"first {tick}")

    class Second(esper.Processor):
        def process(self, tick):
            ran.append(f"second {tick}")

    own = World(on_close=lambda: None)
    own.schedule([First(), Second()], resting=lambda: frozenset(() if query(Red) else (First,)))
    own.process(1, afterwards=str)
    world.create(Red(0))
    own.process(2, afterwards=str)
    assert ran == ["second 1", "first 2", "second 2"]
