"""Getting in, being refused, and being lost."""

import pytest

from game.net import messages
from game.net.admission import EntryRules
from game.net.client import Client
from game.net.messages import Hello, Order, Say
from tests.rigs.network import POOR, SERVER, shared_identity
from tools.bench.guest import Guest


def answer(session, hello, **where):
    client = session.join(hello, **where).client
    session.until(lambda: client.welcome or client.farewell)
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
    session = host(entry_rules=EntryRules(password="swordfish", host_key="key"))
    farewell = answer(session, hello, line=POOR)
    assert farewell.trouble == trouble
    assert words in farewell.text
    assert session.server.members == []


def test_passwords_cannot_be_guessed_quickly(host):
    session = host(entry_rules=EntryRules(password="swordfish"))
    for guess in "abcde":
        answer(session, Hello(password=guess), machine="203.0.113.1")
    assert "Too many" in answer(session, Hello(password="swordfish"), machine="203.0.113.1").text
    assert answer(session, Hello(name="Bo", password=" swordfish ")).name == "Bo"


def test_a_full_server_says_so_but_lets_its_host_in(host):
    session = host(entry_rules=EntryRules(capacity=1, host_key="key"))
    answer(session, Hello())
    assert answer(session, Hello()).text == "The server is full."
    assert answer(session, Hello(host_key="key")).is_host


def test_one_machine_cannot_fill_the_server(host):
    session = host()
    answers = [answer(session, Hello(), machine="203.0.113.1") for _ in range(9)]
    assert len(session.server.members) == 8
    assert answers[-1].trouble == "full"


def test_names_are_plain_text_and_never_alike(host):
    session = host()
    wanted = ["Ada", " ada ", "\x1b[31mA\nB\u202e", "", "é" * 99, "é" * 99]
    names = [answer(session, Hello(name=name)).name for name in wanted]
    assert names == ["Ada", "ada 2", "[31mA B", "Player", "é" * 20, "é" * 17 + " 2"]


def test_a_server_that_never_answers_is_called_so(host):
    session = host()
    session.server_stalled = True
    assert answer(session, Hello()).trouble == "unanswered"


def test_a_server_that_vanishes_is_called_lost(host):
    session = host()
    client = session.join(Hello()).client
    session.play()
    session.server_stalled = True
    session.until(lambda: client.farewell)
    assert client.farewell.trouble == "lost"
    assert client.match is None


def test_a_server_that_closes_says_so(host):
    session = host()
    client = session.join(Hello()).client
    session.play()
    session.server.close()
    session.run(0.1)
    assert client.farewell.text == "The server was shut down."


def test_an_idle_lobby_keeps_its_people(host):
    session = host()
    client = session.join(Hello(), POOR).client
    session.run(25)
    assert client.welcome
    assert not client.farewell


def test_a_server_that_is_not_trusted_never_gets_the_password(host, monkeypatch):
    session = host()
    heard = []
    asked = []
    monkeypatch.setattr(messages, "from_client", heard.append)
    client = Client(session.port(), SERVER, Hello(password="secret"), session.network.now, asked.append)
    session.guests.append(Guest(client))
    session.run(1)
    assert client.farewell.trouble == "identity"
    assert asked == [shared_identity().fingerprint]
    assert heard == []


def test_only_the_host_can_kick_and_the_kicked_stay_out_for_a_while(host):
    session = host(entry_rules=EntryRules(host_key="key"))
    owner = session.join(Hello(name="Ada", host_key="key")).client
    pest = session.join(Hello(name="Pest"), machine="203.0.113.9").client
    bystander = session.join(Hello(name="Bo")).client
    session.run(0.5)
    pest.say(Order("kick", "Bo"))
    pest.say(Order("start"))
    session.run(0.5)
    assert not bystander.farewell
    assert not session.server.hosted
    owner.say(Order("kick", "pest"))
    session.until(lambda: pest.farewell)
    assert pest.farewell.trouble == "kicked"
    assert answer(session, Hello(name="New"), machine="203.0.113.9").trouble == "kicked"


def test_a_message_past_the_size_limit_ends_only_that_connection(host):
    session = host()
    long = session.join(Hello()).client
    other = session.join(Hello(name="Bo")).client
    session.run(0.5)
    long.say(Say("x" * messages.MAX_TO_SERVER))
    session.until(lambda: long.farewell)
    assert [member.name for member in session.server.members] == ["Bo"]
    assert not other.farewell
