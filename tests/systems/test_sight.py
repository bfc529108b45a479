from components.things import NO_THINGS
from components.world.health import Health
from components.world.thing import MADE_THINGS, Thing
from systems.sight import as_known

LOOT = MADE_THINGS[0]


def lying_at(x):
    return NO_THINGS.changed({"Thing": {LOOT: Thing.Row("crate", x, 1.0)}, "Health": {LOOT: Health.Row(5)}})


def learned(known, truth):
    """By player 0, who sees up to x = 20."""
    return as_known(known, truth, truth.differing_from(known), {}, 0, lambda x, _: x < 20)


def test_a_thing_in_view_is_known_as_it_is():
    assert learned(lying_at(90), lying_at(10)) == lying_at(10)


def test_a_thing_out_of_view_stays_as_it_was_last_seen():
    assert learned(lying_at(50), lying_at(90)) == lying_at(50)


def test_of_a_thing_that_has_left_the_view_it_is_known_only_that_it_has_gone():
    assert learned(lying_at(10), lying_at(90)) == NO_THINGS
