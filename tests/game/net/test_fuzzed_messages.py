"""Every kind of message, with one odd value, sent over a live link in mid-match."""

from contextlib import suppress
from typing import get_args

import msgspec
import pytest

from game.content.looks import Looks
from game.net import messages
from game.net.admission import EntryRules
from game.net.messages import ToClient, ToServer
from tests.rigs.arena import rules_for
from tests.rigs.fuzzing import dice_for, mutated, rounds
from tests.rigs.replays import ARENA
from tests.rigs.zips import picture

pytestmark = pytest.mark.fuzz

LOOKS = Looks({"sprites/maul.png": picture()})
HOST = messages.Hello(name="Ann", host_key="key")
SAMPLES = [
    HOST,
    messages.Farewell("other", "Bye"),
    messages.Choose("red", ready=True),
    messages.Say("Hi", to_team=True),
    messages.Order("map", "Box"),
    messages.Extra.of("topic", [1]),
    messages.Welcome("Title", "Ann", True, "lobby"),
    messages.LobbyState((messages.Person("Ann", "#ffffff", "red", True, False),), ("Box",), 0, "Teams", True, 4, 3),
    messages.Preparing("Learning", 50),
    messages.ChatLine("Ann", "Hi", to_team=True),
    messages.Begin(1, rules_for(ARENA).model_dump_json().encode()),
    messages.Roster({0: messages.Look("Ann", "#ffffff", "", "crest_shell")}),
    messages.End(),
    messages.LooksOffer(1, LOOKS.listing, 1),
    messages.LooksWanted(0, (0,)),
    messages.LooksPiece(0, picture()),
]


def odd_message(kinds, dice):
    """One that can still be read, since any other ends the connection at once."""
    while True:
        sample = dice.choice([each for each in SAMPLES if isinstance(each, kinds)])
        odd = mutated(msgspec.msgpack.decode(messages.encode(sample)), dice)
        with suppress(*messages.MALFORMED):
            return msgspec.msgpack.decode(msgspec.msgpack.encode(odd), type=kinds)


def test_there_is_a_sample_of_each():
    assert set(map(type, SAMPLES)) == {*get_args(ToClient), *get_args(ToServer)}


@pytest.mark.parametrize("seed", rounds(6))
def test_a_client_plays_on_or_says_why_not(host, seed):
    dice = dice_for(seed)
    session = host()
    guest = session.join(messages.Hello())
    session.play()
    link = session.member(guest).link
    for _ in range(30):
        message = odd_message(ToClient, dice)
        if not isinstance(message, messages.Farewell):
            link.send_message(messages.encode(message))
            session.run(0.05)
    assert guest.client.farewell is None or guest.client.farewell.text


@pytest.mark.parametrize("seed", rounds(3))
def test_a_server_goes_on_serving_the_others(host, seed):
    dice = dice_for(seed)
    session = host(entry_rules=EntryRules(host_key="key"))
    vandal = session.join(HOST)
    honest = session.join(messages.Hello())
    session.play()
    for _ in range(40):
        vandal.client.say(odd_message(ToServer, dice))
        session.run(0.1)
    assert honest.client.farewell is None
