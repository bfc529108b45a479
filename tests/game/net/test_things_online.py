from itertools import pairwise

import pytest

from components.command import Command
from components.world.health import Health
from components.world.respawn import Gone
from components.world.thing import MAP_THINGS, Thing
from systems.things import put_away
from systems.world import query
from tests.rigs.arena import about, field, rules_for
from tests.rigs.network import POOR, Line

CRATE = MAP_THINGS[0]
CRATES = {"c": "crate"}


def hold_fire(*_):
    return Command(fire=1)


def kinds(snapshot):
    things = snapshot.things
    return sorted(thing.kind for number, thing in things.of(Thing).items() if number not in things.of(Gone))


@pytest.mark.parametrize("line", [Line(), POOR])
def test_a_crate_that_is_shot_breaks_and_leaves_its_pickup_on_the_client_too(staged, line):
    session, hosted, guest = staged(rules_for(field(".S....c"), legend=CRATES), line)
    assert guest.snapshot.things.of(Health)[CRATE].points == 30
    guest.script = hold_fire
    session.until(lambda: kinds(guest.snapshot) == ["health"])
    session.run(1)
    for number, thing in hosted.snapshot.things.of(Thing).items():
        assert guest.snapshot.things.of(Thing)[number] == (thing.kind, about(thing.x, 1 / 32), about(thing.y, 1 / 32))


def test_a_clients_own_shots_stop_at_a_crate(staged):
    wall = {"crate": {"health": {"points": 10_000}}}
    session, _, guest = staged(rules_for(field(".S.........c"), legend=CRATES, things=wall), POOR)
    guest.script = hold_fire
    places = []
    session.after_tick.append(lambda: places.extend(shot.x for shot in guest.snapshot.projectiles))
    session.run(2)
    assert 9 < max(places) < 11.5


def test_a_crate_out_of_sight_stays_as_it_was_last_seen(staged):
    hall = field(".S" + "." * 70 + "S...c", floor="#" * 90)
    session, hosted, guest, breaker = staged(rules_for(hall, legend=CRATES), Line(), Line())
    hosted.match.place(0, 1.5, 1.5)
    hosted.match.place(1, 72.5, 1.5)
    breaker.script = hold_fire
    session.until(lambda: hosted.snapshot.things.of(Gone))
    session.run(1)
    assert kinds(guest.snapshot) == ["crate"]
    hosted.match.place(0, 60.5, 1.5)
    session.run(1)
    assert kinds(guest.snapshot) == ["health"]


def test_more_changes_than_a_datagram_holds_all_arrive_in_the_end(staged):
    crowd = field(*["c" * 30] * 15, "S", floor="#" * 30, sky=0)
    session, hosted, guest = staged(rules_for(crowd, legend=CRATES), POOR)
    hosted.match.select()
    for entity, _ in query(Thing):
        put_away(hosted.match.select(), entity)
    session.until(lambda: not any(guest.snapshot.pickups))
    assert guest.snapshot.things.of(Thing) == hosted.snapshot.things.of(Thing)


@pytest.mark.parametrize("line", [Line(0.1), POOR])
def test_none_of_those_changes_is_undone_on_the_way(staged, line):
    crowd = field(*["c" * 30] * 10, "", "", "....S", floor="#" * 30, sky=0)
    session, hosted, guest = staged(rules_for(crowd, legend={"c": "armour"}), line)
    guest.script = lambda *_: Command(move=1)
    tick = hosted.match.select()
    for entity, _ in query(Thing):
        put_away(tick, entity)
    gone = []
    session.after_tick.append(lambda: gone.append(set(guest.snapshot.things.of(Gone))))
    session.run(3)
    assert all(earlier <= later for earlier, later in pairwise(gone))
    assert len(gone[-1]) == 300


def test_things_that_change_all_the_time_do_not_keep_another_from_being_told(staged):
    picture = field(
        *["c" * 15 + "." + "c" * 14] * 6, *["."] * 5, "." * 15 + "S......a", floor="^" * 15 + "#" + "^" * 14
    )
    rain = {"rain": {"body": {}, "respawn": {"after": 0.1}}}
    session, hosted, guest = staged(rules_for(picture, legend={"c": "rain"}, things=rain), POOR)
    tick = hosted.match.select()
    [(entity, armour)] = [(entity, thing) for entity, thing in query(Thing) if thing.kind == "armour"]
    put_away(tick, entity)
    session.until(lambda: armour.number in guest.snapshot.things.of(Gone), seconds=2)
    assert "armour" not in kinds(guest.snapshot)
