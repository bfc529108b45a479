"""Every mode over a poor line: clients agree with the server, and rules move their fighters as the server does."""

import json
from contextlib import suppress

import pytest

from components.command import Command
from components.errors import UserError
from components.events import Announced
from components.specs.rule import MAX_COUNTERS
from components.units import MAX_FIGHTERS
from components.world.effects import effects_of
from components.world.flag import Carried
from components.world.thing import Thing
from components.world.zone import Zone
from game.content.untrusted import Inspector, read_rules
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello
from game.net.remote import RemoteMatch
from tests.rigs.arena import SHIPPED_MODES, rules_for
from tests.rigs.fuzzing import dice_for, rounds
from tests.rigs.modes import THREE
from tests.rigs.network import POOR, Line
from tests.rigs.replays import ARENA
from tools.bench.roamer import Roamer


def common_knowledge(snapshot):
    """Shots and hits are sent only now and then."""
    lines = {number: line._replace(shots=0, hits=0) for number, line in snapshot.players.items()}
    effects = {number: effects_of(snapshot.things, number) for number in snapshot.players}
    return lines, snapshot.score, snapshot.round, effects, dict(snapshot.things.of(Zone))


def follow_agreement(session, guest):
    """A list that fills with whether each of the guest's snapshots says what the server did at its newest frame."""
    truths = {}
    verdicts = []

    def note_truth():
        truths[session.server.hosted.snapshot.tick] = common_knowledge(session.server.hosted.snapshot)

    def compare(snapshot):
        if truth := truths.get(guest.client.match._newest.tick):
            verdicts.append(common_knowledge(snapshot) == truth)

    session.after_tick.append(note_truth)
    guest.watchers.append(compare)
    return verdicts


@pytest.mark.parametrize("mode", SHIPPED_MODES)
def test_a_client_on_a_poor_line_agrees_with_the_server(host, content, mode):
    map = rules_for(ARENA).map
    rules = content.rules(map, mode).with_mode(countdown=0, health=20, spawn_protection=0, round_break=0.5)
    session = host(director=Lobby(LobbySettings((rules,), (content.seat("regular"),), fighters=4)))
    guest = session.join(Hello(name="Ann"), POOR, Roamer(1))
    session.play()
    verdicts = follow_agreement(session, guest)
    session.run(6)
    assert len(verdicts) > 250
    assert sum(verdicts) > 0.85 * len(verdicts)  # names come apart from frames, and later if their packet is lost
    assert Inspector(rules).passes_snapshot(guest.snapshot)


def test_extras_have_their_names_and_their_roles_health_on_a_client(staged, content):
    rules = content.rules(rules_for(ARENA).map, "waves").with_mode(countdown=0, spawn_protection=30)
    _, _, guest = staged(rules, Line())
    extras = [line for line in guest.snapshot.players.values() if line.extra]
    assert [(line.name, line.bot, line.team) for line in extras] == [("Raider", "casual", "red")] * 2
    assert {guest.snapshot.fighters[line.player].health for line in extras} == {40}
    assert guest.client.match.rules.bots == {}


def largest_mode(churns):
    """Every counter, role and effect that a mode may have, under the longest names, and long messages."""
    counters = [f"count_{letter}" for letter in "abcdefghijkl"[:MAX_COUNTERS]]
    effects = [letter * 45 for letter in "abcdefg"]
    roles = [letter * 45 for letter in "mnopqrstuvwx"]
    fill = [f"set({name}, random(-999999, 999999))" for name in counters]
    rules = {
        "dress": {"each": "spawn", "do": [f"become({roles[-1]})", *(f"effect({name})" for name in effects)]},
        "fill": {"each": "seconds(0.1)", "when": f"time < {churns}", "do": [*fill, "score(random(-9999, 9999))"]},
        "talk": {"each": "seconds(0.1)", "when": f"time < {churns}", "do": f'tell("{"語" * 80}")'},
    }
    mode = {"counters": counters, "effects": effects, "roles": roles}
    tables = {key: {name: {} for name in names} for key, names in mode.items()}
    return rules_for(ARENA, rules=rules, **tables)


def test_a_full_match_of_the_largest_mode_fits_its_datagrams_and_comes_right(staged):
    rules = largest_mode(churns=3)
    session, hosted, guest = staged(rules, POOR, extra=MAX_FIGHTERS - 1)
    session.run(1.2)
    assert sum(any(line.counters) for line in guest.snapshot.players.values()) == MAX_FIGHTERS
    session.run(5)
    assert common_knowledge(guest.snapshot) == common_knowledge(hosted.snapshot)


def test_a_message_for_one_player_reaches_them_once_and_no_one_else(staged):
    rules = rules_for(THREE, rules={"hint": {"each": "seconds(3)", "for": "number == 1", "do": 'tell("psst")'}})
    session, _, *guests = staged(rules, POOR, POOR)
    heard = [[], []]
    for guest, news in zip(guests, heard, strict=True):
        guest.watchers.append(lambda snapshot, news=news: news.extend(snapshot.events))
    session.run(2.5)
    messages = [[event.text for event in news if isinstance(event, Announced)] for news in heard]
    assert sorted(messages) == [[], ["psst"]]


@pytest.mark.parametrize("deed", ["move_to(spawn)", "arm(laser)", "effect(frozen)", "end_round"])
def test_prediction_comes_right_after_a_rule_has_changed_a_running_fighter(staged, deed):
    rule = {"when": "time > 2.5 and round == 1", "do": deed}
    rules = rules_for(THREE, rules={"deed": rule}, round_break=0.2, effects={"frozen": {"helpless": True}})
    session, hosted, guest = staged(rules, POOR)
    guest.script = Roamer(3, fires=False)
    session.run(2)
    truths = {}
    foreseen = {}
    session.after_tick.append(lambda: truths.update({hosted.snapshot.tick: hosted.snapshot.fighters[0]}))
    guest.watchers.append(lambda now: foreseen.update({now.tick: (guest.client.match.prediction.motion, now)}))
    session.run(1)
    ticks = truths.keys() & foreseen.keys()
    assert len(ticks) > 30
    for tick in ticks:
        motion, shown = foreseen[tick]
        assert motion.position == truths[tick].motion.position
        assert shown.fighters[0].weapon == truths[tick].weapon


def test_a_fighter_whom_a_rule_moves_is_not_shown_on_the_way(staged):
    session, hosted, guest = staged(rules_for(THREE), Line(), extra=1)
    hosted.match.place(0, 20.5, 1.5)
    hosted.match.place(1, 1.5, 1.5)
    session.run(0.5)
    places = set()
    guest.watchers.append(lambda snapshot: places.add(snapshot.fighters[1].motion.x))
    hosted.match.place(1, 38.5, 1.5)
    session.run(0.5)
    assert places == {1.5, 38.5}


def test_a_portable_thing_is_shown_on_its_predicted_carrier(staged):
    rules = rules_for(THREE, rules={"kick_off": {"each": "spawn", "once": True, "do": "leave(ball, 0)"}})
    session, _, guest = staged(rules, POOR)
    guest.command = Command(jump=1)
    session.run(0.2)
    things = guest.snapshot.things
    [ball] = things.of(Carried)
    place = things.of(Thing)[ball]
    assert (place.x, place.y) == guest.snapshot.fighters[0].motion.position


ODD_VALUES = [
    None,
    "",
    "a.b(",
    "count(" * 60,
    "nobody",
    "score(1/0)",
    "become(ghost)",
    -1,
    0,
    1e9,
    True,
    [],
    {},
    {"": {}},
]


def with_one_odd_value(tree, chance):
    """Somewhere in its dicts, whose keys may also go."""
    key = chance.choice(list(tree))
    if isinstance(tree[key], dict) and tree[key] and chance.random() < 0.8:
        return tree | {key: with_one_odd_value(tree[key], chance)}
    rest = {other: value for other, value in tree.items() if other != key}
    return rest if chance.random() < 0.2 else tree | {key: chance.choice(ODD_VALUES)}


@pytest.mark.fuzz
def test_a_servers_odd_mode_is_refused_or_can_be_played(content):
    chance = dice_for(7)
    honest = [content.rules(rules_for(ARENA).map, mode).model_dump(mode="json") for mode in SHIPPED_MODES]
    opened = 0
    for _ in rounds(150):
        rules = chance.choice(honest)
        filled = {key: value for key, value in rules["mode"].items() if value and isinstance(value, dict)}
        odd = rules | {"mode": rules["mode"] | with_one_odd_value(filled, chance)}
        with suppress(UserError):
            RemoteMatch(read_rules(json.dumps(odd).encode())[0], 0, 0.0).close()
            opened += 1
    assert opened > 10
