"""Swings, homing shots and mines, as clients get them."""

import math

from components.command import Command, aim_steps
from components.events import Blasted, Died
from components.world.owner import Owner
from components.world.proximity import Proximity
from systems.effects import give_effect
from systems.players import player_entities
from tests.rigs.arena import GROUND, about, field, rules_for
from tests.rigs.network import POOR, Line
from tests.rigs.serving import events_shown

YARD = field("..S.............S")
STATUE = {"statue": {"protected": True}}


def firing(degrees, weapon=""):
    return lambda *_: Command(fire=1, aim=aim_steps(math.radians(degrees)), weapon=weapon)


def duel(staged, weapons, *lines):
    session, hosted, *guests = staged(rules_for(YARD, weapons=weapons), *lines)
    hosted.match.place(0, 2.5, GROUND)
    hosted.match.place(1, 16.5, GROUND)
    session.run(0.6)
    return session, hosted, *guests


def noted(session, read):
    notes = []
    session.after_tick.append(lambda: notes.extend(read()))
    return notes


def test_a_rockets_curve_is_the_same_for_its_shooter_its_target_and_the_server(staged):
    session, hosted, shooter, target = duel(staged, ["rocket"], POOR, Line())
    true, own, shown = (noted(session, lambda who=who: who.snapshot.projectiles) for who in (hosted, shooter, target))
    blasts = events_shown(shooter, Blasted)
    shooter.script = firing(30)
    session.run(0.5)
    shooter.script = lambda *_: Command(fire=2)
    session.run(1.2)
    assert max(shot.y for shot in true) > GROUND + 1
    assert hosted.snapshot.fighters[1].health < 50
    for track in (own, shown):
        assert len(track) > 20
        assert max(min(math.dist((a.x, a.y), (b.x, b.y)) for b in true) for a in track) < 0.5
    assert len(set(blasts)) == 1


def test_a_mine_arrives_once_with_its_owner_and_its_kill_is_told(staged):
    session, _, layer, victim = duel(staged, ["mine"], POOR, Line())
    deaths = events_shown(victim, Died)
    layer.script = firing(0)
    session.run(0.3)
    layer.script = lambda *_: Command(fire=2)
    session.run(1.6)
    for guest in (layer, victim):
        assert list(guest.snapshot.things.of(Owner).values()) == [(0, "")]
        assert list(guest.snapshot.things.of(Proximity).values()) == [("armed",)]
    victim.script = lambda *_: Command(move=-1)
    session.until(lambda: deaths)
    assert (deaths[0].by, deaths[0].weapon) == (0, "mine")


def test_a_clients_own_shots_pass_its_own_mine(staged):
    session, _, layer, _ = duel(staged, ["mine", "blaster"], POOR, Line())
    layer.script = firing(0)
    session.until(lambda: layer.snapshot.things.of(Proximity))
    layer.script = firing(0, "blaster")
    session.run(1)
    places = noted(session, lambda: [shot.x for shot in layer.snapshot.projectiles])
    session.run(0.5)
    assert max(places) > 14


def test_a_rocket_does_not_turn_after_one_whom_it_cannot_hurt(staged):
    session, hosted, shooter, _ = staged(rules_for(YARD, weapons=["rocket"], effects=STATUE), POOR, Line())
    hosted.match.place(0, 2.5, GROUND)
    hosted.match.place(1, 16.5, GROUND)
    give_effect(hosted.match.select(), player_entities()[1], "statue", until=None)
    session.run(0.6)
    true, own = (noted(session, lambda who=who: who.snapshot.projectiles) for who in (hosted, shooter))
    shooter.script = firing(30)
    session.run(0.8)
    for track in (true, own):
        assert min(shot.vy for shot in track) == about(11, within=0.3)
