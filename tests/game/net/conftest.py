import pytest

from components.config import Seat
from game.content import load_content
from game.net.director import Director
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello
from tests.rigs.arena import rules_for
from tests.rigs.network import SimulatedSession
from tests.rigs.replays import ARENA


@pytest.fixture
def host():
    """Opens a server on a simulated network: a lobby with these maps, or the given director."""
    sessions = []

    def open_server(*rotation, director=None, entry_rules=None, fighters=0, seed=0):
        if director is None:
            bots = (load_content().seat("dummy"),) if fighters else ()
            director = Lobby(LobbySettings(rotation or (rules_for(ARENA),), bots, fighters))
        session = SimulatedSession(director, entry_rules, seed)
        sessions.append(session)
        return session

    yield open_server
    for session in sessions:
        session.close()


@pytest.fixture
def staged(host):
    """Seats one guest for each line as players 0, 1 and so on, with no lobby. `extra` idle fighters follow."""

    def stage(rules, *lines, teams=(), extra=0):
        session = host(director=Director())
        guests = [session.join(Hello(), line) for line in lines]
        session.until(lambda: all(guest.client.welcome for guest in guests))
        hosted = session.server.start(rules, seed=0)
        members = [session.member(guest) for guest in guests]
        for number in range(len(members) + extra):
            team = teams[number] if teams else ""
            member = members[number] if number < len(members) else None
            hosted.add(Seat(f"P{number}", team), member)
        session.until(lambda: all(guest.snapshot for guest in guests))
        session.run(1.5)
        return session, hosted, *guests

    return stage
