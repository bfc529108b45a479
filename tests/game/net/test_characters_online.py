"""Bots' looks and lines reach clients, unless who is a bot is a secret."""

import pytest

from components.config import Seat
from components.events import MAX_EVENT_TEXT, Said
from game.content.untrusted import Inspector
from game.net.bits import Reader, as_bytes
from game.net.director import Director
from game.net.event_codes import EventCodes
from game.net.messages import Hello
from systems.layout import read_layout
from tests.rigs.arena import rules_for
from tests.rigs.bots import bot_spec, hall
from tests.rigs.serving import events_shown, everything_sent

RULES = rules_for(hall("#...S.....S...S...#"), countdown=1, time_limit=4, sudden_death=False)
PLAIN = bot_spec("regular", do=["wait"])
SHOWY = bot_spec(
    "regular",
    do=["wait", 'say("Grüß dich!")'],
    colour="#35c94a",
    crest="crest_crown",
    lines={"start": "Beep", "meeting": "Boop", "win": "Whirr", "loss": "Clank"},
    chatter=1,
)


def watch(host, spec, anonymous):
    """One bot is there from the start, and another takes over a seat in mid-match. Gives the lines that were heard."""
    session = host(director=Director())
    guest = session.join(Hello(name="Ada"))
    session.run(0.5)
    hosted = session.server.start(RULES, seed=1, anonymous=anonymous)
    hosted.add(Seat("One", bot="bot", spec=spec))
    hosted.add(Seat("Two"), session.member(guest))
    hosted.add(Seat("Three", colour="#123456"))
    hosted.match.restore_score(0, hosted.snapshot.players[0]._replace(points=1))
    heard = events_shown(guest, Said)
    session.run(2)
    hosted.hand_over(2, Seat("Three", bot="bot", spec=spec))
    session.run(4)
    return session, guest, [event.text for event in heard]


def test_a_client_sees_a_bots_look_and_hears_its_lines(host):
    _, guest, lines = watch(host, SHOWY, anonymous=False)
    assert guest.snapshot.players[0].colour == "#35c94a"
    assert guest.snapshot.players[0].crest == "crest_crown"
    assert lines[:1] == ["Beep"]
    assert "Grüß dich!" in lines


def test_in_an_anonymous_match_a_character_is_sent_as_the_same_bytes_as_a_plain_bot(host, monkeypatch):
    sent = everything_sent(monkeypatch)

    def stream(spec):
        session, guest, _ = watch(host, spec, anonymous=True)
        assert guest.snapshot.phase == "over"
        return sent[session.member(guest).link]

    assert stream(SHOWY) == stream(PLAIN)


def test_the_longest_line_crosses_the_network_whole():
    codes = EventCodes(RULES, read_layout(RULES.map))
    said = Said(3, "🐸" * MAX_EVENT_TEXT, 4.0, 2.0)
    assert codes.read(Reader(as_bytes(codes.code(said)))) == said


@pytest.mark.parametrize("text", ["a" * (MAX_EVENT_TEXT + 1), "two\nlines", "\x1b[2J", "\u202eolleh"])
def test_a_line_from_a_server_or_a_replay_is_refused_unless_it_is_short_and_printable(text):
    assert not Inspector(RULES).passes_event(Said(0, text, 1, 1))
