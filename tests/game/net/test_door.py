"""Getting in, being refused, and being lost."""

import pytest

from game.net import messages
from game.net.admission import EntryRules
from game.net.client import Client
from game.net.messages import Hello, Order, Say
from tests.rigs.network import POOR, SERVER, shared_identity
from tools.bench.guest import Guest


def answer(party, hello, **where):
    client = party.join(hello, **where).client
    party.until(lambda: client.welcome or client.farewell)
    return client.farewell or client.welcome


@pytest.mark.parametrize(
    ("hello", "trouble", "words"),
    [
        (Hello(version="0", password="swordfish"), "version", "another version"),
        (Hello(), "password", "needs a password"),
        (Hello(password="herring"), "password", "is wrong"),
        (Hello(password="herring", host_key="guess"), "password", "is wrong"),
    ],
)
def test_a_refusal_says_why_even_on_a_poor_line(host, hello, trouble, words):
    party = host(door=EntryRules(password="swordfish", host_key="key"))
    farewell = answer(party, hello, line=POOR)
    assert farewell.trouble == trouble
    assert words in farewell.text
    assert party.server.members == []


def test_passwords_cannot_be_guessed_quickly(host):
    party = host(door=EntryRules(password="swordfish"))
    for guess in "abcde":
        answer(party, Hello(password=guess), machine="203.0.113.1")
    assert "Too many" in answer(party, Hello(password="swordfish"), machine="203.0.113.1").text
    assert answer(party, Hello(name="Bo", password=" swordfish ")).name == "Bo"


def test_a_full_server_says_so_but_lets_its_host_in(host):
    party = host(door=EntryRules(capacity=1, host_key="key"))
    answer(party, Hello())
    assert answer(party, Hello()).text == "The server is full."
    assert answer(party, Hello(host_key="key")).is_host


def test_one_machine_cannot_fill_the_server(host):
    party = host()
    answers = [answer(party, Hello(), machine="203.0.113.1") for _ in range(9)]
    assert len(party.server.members) == 8
    assert answers[-1].trouble == "full"


def test_names_are_plain_text_and_never_alike(host):
    party = host()
    wanted = ["Ada", " ada ", "\x1b[31mA\nB\u202e", "", "é" * 99, "é" * 99]
    names = [answer(party, Hello(name=name)).name for name in wanted]
    assert names == ["Ada", "ada 2", "[31mA B", "Player", "é" * 20, "é" * 17 + " 2"]


def test_no_server_at_all_is_told_from_one_that_vanishes_and_one_that_closes(host):
    party = host()
    vanished = party.join(Hello()).client
    party.play()
    party.server_stalled = True
    assert answer(party, Hello()).trouble == "unanswered"
    party.until(lambda: vanished.farewell)
    assert vanished.farewell.trouble == "lost"
    assert vanished.match is None

    party = host()
    told = party.join(Hello()).client
    party.play()
    party.server.close()
    party.run(0.1)
    assert told.farewell.text == "The server was shut down."


def test_an_idle_lobby_keeps_its_people(host):
    party = host()
    client = party.join(Hello(), POOR).client
    party.run(25)
    assert client.welcome
    assert not client.farewell


def test_a_server_that_is_not_trusted_never_gets_the_password(host, monkeypatch):
    party = host()
    heard = []
    asked = []
    monkeypatch.setattr(messages, "from_client", heard.append)
    client = Client(party.port(), SERVER, Hello(password="secret"), party.network.now, asked.append)
    party.guests.append(Guest(client))
    party.run(1)
    assert (client.farewell.trouble, asked, heard) == ("identity", [shared_identity().fingerprint], [])


def test_only_the_host_can_kick_and_the_kicked_stay_out_for_a_while(host):
    party = host(door=EntryRules(host_key="key"))
    owner = party.join(Hello(name="Ada", host_key="key")).client
    pest = party.join(Hello(name="Pest"), machine="203.0.113.9").client
    bystander = party.join(Hello(name="Bo")).client
    party.run(0.5)
    pest.say(Order("kick", "Bo"))
    pest.say(Order("start"))
    party.run(0.5)
    assert not bystander.farewell
    assert not party.server.hosted
    owner.say(Order("kick", "pest"))
    party.until(lambda: pest.farewell)
    assert pest.farewell.trouble == answer(party, Hello(name="New"), machine="203.0.113.9").trouble == "kicked"


def test_a_message_past_the_size_limit_ends_only_that_connection(host):
    party = host()
    long = party.join(Hello()).client
    other = party.join(Hello(name="Bo")).client
    party.run(0.5)
    long.say(Say("x" * messages.MAX_TO_SERVER))
    party.until(lambda: long.farewell)
    assert [member.name for member in party.server.members] == ["Bo"]
    assert not other.farewell
