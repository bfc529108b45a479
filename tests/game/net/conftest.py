import pytest

from components.config import Seat
from game.content import load_content
from game.net.director import Director
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello
from tests.rigs.arena import rules_for
from tests.rigs.network import Party
from tests.rigs.replays import ARENA


@pytest.fixture
def host():
    """Opens a server on a simulated network: a lobby with these maps, or the given director."""
    parties = []

    def open_server(*rotation, director=None, door=None, fighters=0, seed=0):
        bots = (load_content().seat("dummy"),) if fighters else ()
        parties.append(
            Party(director or Lobby(LobbySettings(rotation or (rules_for(ARENA),), bots, fighters)), door, seed)
        )
        return parties[-1]

    yield open_server
    for party in parties:
        party.close()


@pytest.fixture
def staged(host):
    """Seats one guest for each line as players 0, 1 and so on, with no lobby."""

    def stage(rules, *lines, teams=(), extra=0):
        party = host(director=Director())
        guests = [party.join(Hello(), line) for line in lines]
        party.until(lambda: all(guest.client.welcome for guest in guests))
        hosted = party.server.start(rules, seed=0)
        for number, guest in enumerate([*guests, *[None] * extra]):
            hosted.add(Seat(f"P{number}", teams[number] if teams else ""), guest and party.member(guest))
        party.until(lambda: all(guest.snapshot for guest in guests))
        party.run(1.5)
        return party, hosted, *guests

    return stage
