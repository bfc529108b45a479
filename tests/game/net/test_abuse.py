"""Clients and servers that send rubbish, too much, or nothing. All of it on the simulated network."""

import itertools
import math
from collections import namedtuple
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.command import Command
from components.units import MAX_LAG
from game.content.untrusted import Inspector
from game.net import inputs, listener, messages
from game.net.bits import Field, MalformedError, Reader, Table, as_bytes
from game.net.inputs import CommandPacket, Inbox
from game.net.link import MAX_DATAGRAM, Link
from game.net.messages import ChatLine, Choose, Extra, Hello, LobbyState, Look, Person, Roster, Say
from game.net.table_writer import TableWriter
from tests.rigs.arena import rules_for
from tests.rigs.fuzzing import SCALE, damaged, dice_for, rounds
from tests.rigs.network import SERVER, Line
from tests.rigs.replays import ARENA
from tests.rigs.serving import (
    corrections_made,
)
from tools.bench.roamer import Roamer

RUNWAY = "S" + "." * 200 + "\n" + "#" * 201
ROWS = st.dictionaries(st.integers(0, 15), st.tuples(st.integers(-(10**6), 10**6), st.integers(0, 5)))


def assert_smooth_play(session, guest, seconds):
    guest.script = Roamer(0, fires=False, hooks=False)
    corrections = corrections_made(guest)
    session.run(seconds)
    assert len(corrections) > seconds * 48
    assert max(corrections) == 0


def note_datagrams(link, monkeypatch):
    """A list that fills with those that the link sends from now on."""
    datagrams = []
    send = link.send_datagram

    def note_and_send(datagram):
        datagrams.append(datagram)
        send(datagram)

    monkeypatch.setattr(link, "send_datagram", note_and_send)
    return datagrams


@given(ROWS, ROWS)
def test_any_change_of_rows_is_read_as_it_was_written(before, now):
    table = Table(16, namedtuple("Pair", "far near"), far=Field(-(10**6), 10**6, 3), near=Field(0, 5))
    writer = TableWriter([table])
    pack = writer.packer(table)
    old, new = (b"".join(pack(key, *row) for key, row in rows.items()) for rows in (before, now))
    assert table.read(before, Reader(as_bytes(writer.code(old, new)))) == now


@pytest.mark.parametrize(("value", "sent"), [(2.4, 2), (2.6, 3), (99, 5), (-math.inf, -5), (math.nan, -5)])
def test_a_value_is_sent_rounded_and_within_its_range(value, sent):
    table = Table(1, namedtuple("Single", "value"), value=Field(-5, 5))
    writer = TableWriter([table])
    code = writer.code(b"", writer.packer(table)(0, value))
    assert table.read({}, Reader(as_bytes(code))) == {0: (sent,)}


BUSY_RULES = {
    "zones": {"hill": {"moves_every": 0.3}},
    "counters": {"tally": {}},
    "roles": {"chosen": {"marked": True}, "unused": None},
    "round_time": 0.5,
    "round_break": 0.1,
    "lives": 2,
    "rules": {"stir": {"each": "seconds(0.1)", "do": ["add(tally)", "someone.become(chosen)", 'say("{round}")']}},
}


@pytest.mark.fuzz
@pytest.mark.parametrize("mode", [{"goal": "captures"}, BUSY_RULES], ids=["flags", "busy rules"])
def test_fuzzed_frames_never_crash_a_client_or_give_it_a_snapshot_that_cannot_be_drawn(staged, monkeypatch, mode):
    rules = rules_for(ARENA, teams=True, health=30, weapons=("scatter", "laser", "grenade"), **mode)
    session, _, *guests = staged(rules, Line(), Line(), Line())
    chance = dice_for(1)
    link = session.member(guests[0]).link
    for seed, guest in enumerate(guests):
        guest.script = Roamer(seed)
    real = note_datagrams(link, monkeypatch)
    session.run(3)
    guests[0].client.receive(session.network.now)
    match = guests[0].client.match
    accepted = 0
    known = dict(match._frames)
    for _ in rounds(2000):
        # Wound back each time, so that what is left of a real frame is still news.
        match._frames = {tick: known[tick] for tick in list(known)[: -chance.randint(1, 30)]}
        newest = match._frames[max(match._frames)]
        match._newest = newest
        match._confirm(newest)
        match.name_players(match._looks)
        match.timing.tick = newest.tick + 2
        match.timing._newest = newest.tick
        datagram = real[len(match._frames) - len(known)]
        fuzzed = damaged(datagram, chance) if chance.random() < 0.95 else chance.randbytes(80)
        match.take(fuzzed, session.network.now)
        if match._newest is not newest:
            accepted += 1
            assert Inspector(rules).passes_snapshot(match.tick(Command(hook=1, fire=1)))
            match.datagram(session.network.now)
    assert 200 < accepted / SCALE < 1800


@pytest.mark.fuzz
def test_fuzzed_messages_are_read_or_refused_and_never_crash_either_end(host):
    session = host()
    chance = dice_for(2)
    client = session.join(Hello()).client
    session.play()
    person = Person("A", "#ffffff", "red", True, False)
    told = [
        LobbyState((person,), ("a",)),
        ChatLine("a", "b"),
        Roster({0: Look("a", "#ffffff", "")}),
        Extra.of("a", [1]),
    ]
    said = [Say("hi"), Choose("", ready=True)]

    def one_damaged(among):
        return damaged(messages.encode(chance.choice(among)), chance)

    read = 0
    for _ in rounds(3000):
        with suppress(*messages.MALFORMED):
            client._obey(messages.from_server(one_damaged(told)))
            read += 1
        with suppress(*messages.MALFORMED):
            session.server.director.heard(session.server.members[0], messages.from_client(one_damaged(said)))
    session.run(0.2)
    assert read > 100
    assert client.match.snapshot.players


@pytest.mark.fuzz
def test_fuzzed_commands_harm_no_one_else(staged):
    session, hosted, vandal, honest = staged(rules_for(ARENA, teams=True), Line(), Line(), teams=("red", "red"))
    chance = dice_for(3)
    member = session.member(vandal)
    hosted.remove(0)

    def scribble():
        packet = CommandPacket(hosted.snapshot.tick - 2, hosted.snapshot.tick + 2, 5, [Command()] * 3)
        for _ in rounds(30):
            hosted.hear(member, damaged(inputs.write(0, packet, []), chance))

    session.after_tick.append(scribble)
    assert_smooth_play(session, honest, 2)


@pytest.mark.parametrize("keys", [3, 32, 255])
def test_an_impossible_command_is_refused(keys):
    datagram = bytearray(inputs.write(0, CommandPacket(0, 1, 0, [Command()]), []))
    first_byte_of_command = len(inputs.write(0, CommandPacket(0, 1, 0, []), []))
    datagram[first_byte_of_command] = keys
    with pytest.raises(MalformedError):
        inputs.read(0, bytes(datagram), [])


def test_sending_more_commands_does_not_make_a_fighter_faster(staged):
    session, hosted, eager, honest = staged(rules_for(RUNWAY), Line(), Line())
    for player in (0, 1):
        hosted.match.place(player, 1.5, 1.5)
    eager.stalled = True
    honest.command = Command(move=1)
    ticks = itertools.count(hosted.snapshot.tick + 3)

    def send_two_commands():
        for _ in range(2):
            packet = CommandPacket(acknowledged=0, tick=next(ticks), lag=0, commands=[Command(move=1)])
            hosted.hear(session.member(eager), inputs.write(0, packet, []))

    session.after_tick.append(send_two_commands)
    session.run(1)
    assert 10 < hosted.snapshot.fighters[0].motion.x < hosted.snapshot.fighters[1].motion.x + 1


def test_the_rewind_is_bounded_and_cannot_be_chosen_shot_by_shot():
    inbox = Inbox()
    lags = []
    for now in range(100, 400):
        claimed = 255 if now < 200 or now % 10 == 0 else 4
        inbox.put(CommandPacket(0, now + 1, claimed, [Command()]), 0, now)
        inbox.take(now + 1)
        lags.append(inbox.lag)
    assert max(lags) == MAX_LAG
    assert max(lags[-20:]) <= 5


def test_a_stalled_client_lets_go_of_its_keys_and_is_dropped_in_the_end(host):
    session = host(rules_for(RUNWAY))
    frozen = session.join(Hello(name="Frozen"))
    honest = session.join(Hello(name="Bo"))
    session.play()
    frozen.command = Command(move=1, fire=1, aim=1024)
    session.run(1)
    frozen.stalled = True
    assert_smooth_play(session, honest, 1)
    fighter = session.server.hosted.snapshot.fighters[frozen.client.match.player]
    assert fighter.motion.vx == 0
    assert fighter.command.fire & 1 == 0
    session.run(8.5)
    assert [player.name for player in honest.snapshot.players.values()] == ["Bo"]


def test_a_flood_of_messages_gets_its_sender_removed(host):
    session = host()
    flooder = session.join(Hello())
    honest = session.join(Hello(name="Bo"))
    session.play()
    session.run(1)
    for _ in range(5000):
        flooder.client.say(Say("a"))
    assert_smooth_play(session, honest, 1)
    assert "too many" in flooder.client.farewell.text
    assert len(honest.client.chat) < 12


@pytest.mark.fuzz
def test_floods_of_packets_and_handshakes_are_mostly_not_even_decrypted(host, monkeypatch):
    session = host()
    chance = dice_for(4)
    honest = session.join(Hello())
    flooder = session.join(Hello(side="watch"))
    session.play()
    session.run(1)
    port = session.port()
    nowhere = ("192.0.2.99", 1)
    Link.dial(port, nowhere, 10, session.network.now).flush(session.network.now)
    opening, _ = next(session.network.arrived(nowhere))
    machine, _ = port.address
    taken = []
    take = Link.take

    def note_and_take(link, packet, now):
        taken.append(link.address)
        take(link, packet, now)

    monkeypatch.setattr(Link, "take", note_and_take)

    def flood():
        for _ in range(40):
            session.network.carry(chance.randbytes(chance.randrange(200)), flooder.address, SERVER)
            session.network.carry(damaged(opening, chance), (machine, chance.randrange(9999)), SERVER)

    session.after_tick.append(flood)
    assert_smooth_play(session, honest, 2)
    assert taken.count(flooder.address) <= 800
    assert len(session.server._listener.links) <= 2 + 28 < listener.MAX_LINKS
    session.after_tick.clear()
    session.run(5.5)
    assert len(session.server._listener.links) == len(session.server.members)


def test_datagrams_packed_by_the_hundred_count_against_the_same_limit(staged, monkeypatch):
    session, hosted, packer = staged(rules_for(ARENA), Line())
    heard = []
    monkeypatch.setattr(hosted, "hear", lambda _, datagram: heard.append(datagram))

    def send_hundreds():
        for _ in range(200):
            packer.client._link.send_datagram(b"x")

    session.after_tick.append(send_hundreds)
    session.run(1)
    assert 200 < len(heard) < 1000


def test_a_mod_that_fills_the_air_still_fits_in_a_datagram(staged, monkeypatch):
    hail = {"pellets": 20, "spread": 360, "delay": 0.02, "speed": 3, "lifetime": 1, "ammo": 0, "damage": 0}
    session, _, watcher, gunner = staged(rules_for(ARENA, arms={"hail": hail}, weapons=("hail",)), Line(0.1), Line())
    datagrams = note_datagrams(session.member(watcher).link, monkeypatch)
    gunner.command = Command(fire=1)
    session.run(0.6)
    assert 600 < max(map(len, datagrams)) <= MAX_DATAGRAM
    assert len(watcher.snapshot.projectiles) > 30


def test_a_flood_is_noticed_and_is_thought_over_a_second_after_it_stops(host):
    session = host()
    session.join(Hello())
    session.play()
    assert session.server.flooded_until < session.network.now
    stranger = session.port()
    for _ in range(500):
        stranger.send(b"x", SERVER)
    session.run(0.9)
    assert session.server.flooded_until > session.network.now
    session.run(0.2)
    assert session.server.flooded_until < session.network.now
