"""A snapshot reads only what may have changed, and must miss nothing."""

import random

import esper
import pytest

from components.seen import EDITS_KEPT
from components.world.health import Health
from components.world.thing import Thing
from systems.thing_watcher import ThingWatcher
from systems.world import query
from tests.rigs.arena import DrawnMatch, field

SHELF = field(".S......" + "+" * 8)


@pytest.mark.parametrize("most_changes", [3, 3 * EDITS_KEPT])
def test_snapshots_show_what_a_fresh_look_shows_however_two_matches_are_changed(most_changes):
    chance = random.Random(1)
    scenes = [DrawnMatch(SHELF), DrawnMatch(SHELF)]
    for _ in range(60):
        for _ in range(chance.randrange(most_changes)):
            chance.choice(scenes).match.select()
            entity, thing = chance.choice(query(Thing))
            match chance.randrange(4):
                case 0:
                    thing.y += 0.01
                case 1:
                    esper.add_component(entity, Health(chance.randrange(1, 9)))
                case 2:
                    esper.try_remove_component(entity, Health)
                case 3 if health := esper.try_component(entity, Health):
                    health.points += 1
        assert chance.choice(scenes).match.step().things == ThingWatcher().look()


def test_things_that_are_left_alone_are_shared_between_snapshots():
    match = DrawnMatch(SHELF).match
    assert match.step().things is match.step().things
