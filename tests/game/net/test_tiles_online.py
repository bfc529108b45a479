"""Pads, teleporters, ice, water and conveyors over the network."""

from itertools import pairwise

from components.command import Command
from components.events import Did
from components.world.thing import Thing
from game.net.messages import Hello
from tests.rigs.arena import TILE_LEGEND, field, rules_for
from tests.rigs.network import POOR, Line
from tests.rigs.serving import corrections_made, events_shown
from tools.bench.roamer import Roamer

PLAYGROUND = """
    ##############################
    ..............................
    ..............................
    ..2......................1....
    ..2......................1....
    ..............................
    ..1.....S...........J.......2.
    ..1.IIIIIII~~~~~~<<<<<>>>>..2.
    ###########~~~~~~#############
    ###########~~~~~~#############
    ##############################
"""


def long_steps(places):
    return [after - before for before, after in pairwise(places) if abs(after - before) > 1.5]


def test_a_client_needs_no_correction_among_them_all(host):
    session = host(rules_for(PLAYGROUND, legend=TILE_LEGEND, time_limit=0))
    guest = session.join(Hello(), Line(round_trip=0.15), Roamer(1, fires=False))
    session.play()
    session.run(1)
    corrections = corrections_made(guest)
    shown = events_shown(guest, Did)
    session.run(25)
    assert {"pad", "teleport", "vanish", "splash"} <= {event.feat for event in shown}
    assert max(corrections) == 0


def test_another_players_teleport_is_shown_in_one_step(staged):
    rules = rules_for(field(".S.S1..#" + "." * 9 + "1...", floor="#" * 24, sky=3), legend=TILE_LEGEND)
    session, hosted, watcher, runner = staged(rules, POOR, Line())
    hosted.match.place(0, 21.5, 1.5)
    hosted.match.place(1, 1.5, 1.5)
    session.run(0.5)
    places = []
    watcher.watchers.append(lambda snapshot: places.append(snapshot.fighters[1].motion.x))
    runner.script = lambda *_: Command(move=1)
    session.run(1)
    assert len(long_steps(places)) == 1
    assert places[-1] > 17


def test_a_crates_teleport_is_shown_in_one_step(staged):
    picture = field("c" + "." * 19 + "1.#.S......1....", floor=">" * 22 + "#" * 14, sky=3)
    session, _, watcher = staged(rules_for(picture, legend=TILE_LEGEND | {"c": "crate"}), Line(0.15))
    places = []
    watcher.watchers.append(lambda snapshot: places.extend(crate.x for crate in snapshot.things.of(Thing).values()))
    session.run(3)
    assert len(long_steps(places)) == 1
    assert places[-1] > 31
