"""Clients and servers that send rubbish, too much, or nothing. All of it on the simulated network."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.command import Command
from game.content.untrusted import is_sound
from game.net import inputs, listener, messages
from game.net.bits import Field, MalformedError, Reader, Table, as_bytes, joined
from game.net.inputs import CommandPacket, Inbox
from game.net.link import MAX_DATAGRAM, Link
from game.net.messages import Choose, Extra, Hello, LobbyState, Look, Person, Roster, Said, Say
from systems.layout import read_layout
from systems.tick import MAX_LAG
from tests.rigs.arena import rules_for
from tests.rigs.fuzzing import SCALE, damaged, dice_for, rounds
from tests.rigs.network import SERVER, Line
from tests.rigs.replays import ARENA
from tools.bench.roamer import Roamer

RUNWAY = "S" + "." * 200 + "\n" + "#" * 201
ROWS = st.dictionaries(st.integers(0, 15), st.tuples(st.integers(-(10**6), 10**6), st.integers(0, 5)))


def smoothly_played(party, guest, seconds):
    corrections = []
    guest.script = Roamer(0, fires=False, hooks=False)
    guest.watchers.append(lambda _: corrections.append(guest.client.match.prediction.correction))
    party.run(seconds)
    return len(corrections) > seconds * 48 and max(corrections) == 0


@given(ROWS, ROWS)
def test_any_change_of_rows_is_read_as_it_was_written(before, now):
    table = Table(16, Field(-(10**6), 10**6, 3), Field(0, 5))
    codes = []
    table.write(before, now, codes)
    assert table.read(before, Reader(as_bytes(joined(codes)))) == now


@pytest.mark.fuzz
def test_fuzzed_frames_never_crash_a_client_or_give_it_a_snapshot_that_cannot_be_drawn(staged, monkeypatch):
    rules = rules_for(ARENA, teams=True, goal="captures", health=30, weapons=("scatter", "laser", "grenade"))
    party, _, *guests = staged(rules, Line(), Line(), Line())
    chance = dice_for(1)
    layout = read_layout(rules.map)
    link = party.member(guests[0]).link
    for seed, guest in enumerate(guests):
        guest.script = Roamer(seed)
    real = []
    send = link.send_datagram
    monkeypatch.setattr(link, "send_datagram", lambda data: (real.append(data), send(data)))
    party.run(3)
    guests[0].client.receive(party.network.now)
    match = guests[0].client.match
    accepted = 0
    known = dict(match._frames)
    for _ in rounds(2000):
        # Wound back each time, so that what is left of a real frame is still news.
        match._frames = {tick: known[tick] for tick in list(known)[: -chance.randint(1, 30)]}
        newest = match._newest = match._frames[max(match._frames)]
        match._confirm(newest)
        match.name_players(match._looks)
        match.timing.tick = newest.tick + 2
        match.timing._newest = newest.tick
        datagram = real[len(match._frames) - len(known)]
        match.take(damaged(datagram, chance) if chance.random() < 0.95 else chance.randbytes(80), party.network.now)
        if match._newest is not newest:
            accepted += 1
            assert is_sound(match.tick(Command(hook=1, fire=1)), rules, layout)
            match.datagram(party.network.now)
    assert 200 < accepted / SCALE < 1800


@pytest.mark.fuzz
def test_fuzzed_messages_are_read_or_refused_and_never_crash_either_end(host):
    party = host()
    chance = dice_for(2)
    client = party.join(Hello()).client
    party.play()
    person = Person("A", "#ffffff", "red", True, False)
    told = [LobbyState((person,), ("a",)), Said("a", "b"), Roster({0: Look("a", "#ffffff", "")}), Extra.of("a", [1])]
    read = 0
    for _ in rounds(3000):
        with suppress(*messages.MALFORMED):
            client._obey(messages.from_server(damaged(messages.encode(chance.choice(told)), chance)))
            read += 1
        with suppress(*messages.MALFORMED):
            said = messages.from_client(damaged(messages.encode(chance.choice([Say("hi"), Choose("", True)])), chance))
            party.server.director.heard(party.server.members[0], said)
    party.run(0.2)
    assert read > 100
    assert client.match.snapshot.players


@pytest.mark.fuzz
def test_fuzzed_commands_harm_no_one_else(staged):
    party, hosted, vandal, honest = staged(rules_for(ARENA, teams=True), Line(), Line(), teams=("red", "red"))
    chance = dice_for(3)
    member = party.member(vandal)
    hosted.remove(0)

    def scribble():
        orders = CommandPacket(hosted.snapshot.tick - 2, hosted.snapshot.tick + 2, 5, [Command()] * 3)
        for _ in rounds(30):
            hosted.hear(member, damaged(inputs.write(0, orders, []), chance))

    party.after_tick.append(scribble)
    assert smoothly_played(party, honest, 2)


@pytest.mark.parametrize("keys", [3, 32, 255])
def test_an_impossible_command_is_refused(keys):
    datagram = bytearray(inputs.write(0, CommandPacket(0, 1, 0, [Command()]), []))
    datagram[-8] = keys
    with pytest.raises(MalformedError):
        inputs.read(0, bytes(datagram), [])


def test_sending_more_commands_does_not_make_a_fighter_faster(staged):
    party, hosted, eager, honest = staged(rules_for(RUNWAY), Line(), Line())
    for player in (0, 1):
        hosted.match.place(player, 1.5, 1.5)
    eager.stalled, honest.command, member = True, Command(move=1), party.member(eager)
    ticks = iter(range(hosted.snapshot.tick + 3, 10**6))
    party.after_tick.append(
        lambda: [
            hosted.hear(member, inputs.write(0, CommandPacket(0, next(ticks), 0, [Command(1)]), [])) for _ in range(2)
        ]
    )
    party.run(1)
    assert 10 < hosted.snapshot.fighters[0].motion.x < hosted.snapshot.fighters[1].motion.x + 1


def test_the_rewind_is_bounded_and_cannot_be_chosen_shot_by_shot():
    inbox = Inbox()
    lags = []
    for now in range(100, 400):
        inbox.put(CommandPacket(0, now + 1, 255 if now < 200 or now % 10 == 0 else 4, [Command()]), now)
        inbox.take(now + 1)
        lags.append(inbox.lag)
    assert max(lags) == MAX_LAG
    assert max(lags[-20:]) <= 5


def test_a_stalled_client_lets_go_of_its_keys_and_is_dropped_in_the_end(host):
    party = host(rules_for(RUNWAY))
    frozen = party.join(Hello(name="Frozen"))
    honest = party.join(Hello(name="Bo"))
    party.play()
    frozen.command = Command(move=1, fire=1, aim=1024)
    party.run(1)
    frozen.stalled = True
    assert smoothly_played(party, honest, 1)
    fighter = party.server.hosted.snapshot.fighters[frozen.client.match.player]
    assert (fighter.motion.vx, fighter.command.fire & 1) == (0, 0)
    party.run(8.5)
    assert [player.name for player in honest.snapshot.players.values()] == ["Bo"]


def test_a_flood_of_messages_gets_its_sender_removed(host):
    party = host()
    flooder = party.join(Hello())
    honest = party.join(Hello(name="Bo"))
    party.play()
    party.run(1)
    for _ in range(5000):
        flooder.client.say(Say("a"))
    assert smoothly_played(party, honest, 1)
    assert "too many" in flooder.client.farewell.text
    assert len(honest.client.chat) < 12


@pytest.mark.fuzz
def test_floods_of_packets_and_handshakes_are_mostly_not_even_decrypted(host, monkeypatch):
    party = host()
    chance = dice_for(4)
    honest = party.join(Hello())
    flooder = party.join(Hello(side="watch"))
    party.play()
    party.run(1)
    Link.dial(port := party.port(), ("192.0.2.99", 1), 10, party.network.now).flush(party.network.now)
    opening = next(party.network.arrived(("192.0.2.99", 1)))[0]
    taken = []
    take = Link.take
    monkeypatch.setattr(Link, "take", lambda link, *given: (taken.append(link.address), take(link, *given)))

    def flood():
        for _ in range(40):
            party.network.carry(chance.randbytes(chance.randrange(200)), flooder.address, SERVER)
            party.network.carry(damaged(opening, chance), (port.address[0], chance.randrange(9999)), SERVER)

    party.after_tick.append(flood)
    assert smoothly_played(party, honest, 2)
    assert taken.count(flooder.address) <= 800
    assert len(party.server._listener.links) <= 2 + 28 < listener.MAX_LINKS
    party.after_tick.clear()
    party.run(5.5)
    assert len(party.server._listener.links) == len(party.server.members)


def test_datagrams_packed_by_the_hundred_count_against_the_same_limit(staged, monkeypatch):
    party, hosted, packer = staged(rules_for(ARENA), Line())
    heard = []
    monkeypatch.setattr(hosted, "hear", lambda _, datagram: heard.append(datagram))
    party.after_tick.append(lambda: [packer.client._link.send_datagram(b"x") for _ in range(200)])
    party.run(1)
    assert 200 < len(heard) < 1000


def test_a_mod_that_fills_the_air_still_fits_in_a_datagram(staged, monkeypatch):
    hail = {"pellets": 20, "spread": 360, "delay": 0.02, "speed": 3, "lifetime": 1, "ammo": 0, "damage": 0}
    party, _, watcher, *gunners = staged(rules_for(ARENA, arms={"hail": hail}, weapons=("hail",)), Line(0.1), Line())
    sizes = []
    link = party.member(watcher).link
    monkeypatch.setattr(link, "send_datagram", lambda it, send=link.send_datagram: (sizes.append(len(it)), send(it)))
    gunners[0].command = Command(fire=1)
    party.run(0.6)
    assert 600 < max(sizes) <= MAX_DATAGRAM
    assert len(watcher.snapshot.projectiles) > 30
