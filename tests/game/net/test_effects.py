from contextlib import closing

import pytest

from components.command import Command
from components.events import Fired
from components.units import ticks
from components.world.effects import effects_of
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello
from systems.effects import give_effect
from systems.players import player_entities
from tests.rigs.arena import rules_for
from tests.rigs.bots import hall
from tests.rigs.network import Line, SimulatedSession
from tools.bench.roamer import Roamer

EFFECTS = {
    "haste": {"tuning": {"run_speed": 1.8, "air_speed": 1.8, "gravity": 0.5, "hook_length": 0}},
    "frozen": {"helpless": True},
    "pacified": {"disarmed": True},
}
FAR = Line(round_trip=0.15)
SETTLING = 0.4  # seconds in which the news reaches the client


@pytest.fixture
def session():
    rules = rules_for(hall("#..S" + "." * 200 + "S..#"), effects=EFFECTS, time_limit=0)
    with closing(SimulatedSession(Lobby(LobbySettings((rules,))))) as opened:
        yield opened


def put_under(session, guest, effect, seconds):
    tick = session.server.hosted.match.select()
    until = seconds and tick.now + ticks(seconds)
    give_effect(tick, player_entities()[guest.client.match.player], effect, until)
    return until


def sample(session, seconds, read):
    values = []
    for _ in range(ticks(seconds)):
        session.run(0.02)
        values.append(read())
    return values


@pytest.mark.parametrize("effect", ["haste", "frozen"])
def test_a_client_needs_no_correction_under_an_effect_or_at_its_end(session, effect):
    guest = session.join(Hello(), FAR, Roamer(1, fires=False))
    session.play()
    session.run(1)
    put_under(session, guest, effect, seconds=2)
    session.run(SETTLING)
    assert max(sample(session, 3, lambda: guest.client.match.prediction.correction)) == 0


@pytest.mark.parametrize("effect", ["pacified", "frozen"])
def test_a_client_shows_no_shot_while_it_cannot_fire(session, effect):
    guest = session.join(Hello(), FAR, lambda snapshot, _: Command(fire=snapshot.tick // 10 % 256 if snapshot else 0))
    session.play()
    put_under(session, guest, effect, seconds=2)
    session.run(SETTLING)

    def fires():
        return any(isinstance(event, Fired) for event in guest.snapshot.events)

    assert not any(sample(session, 1.2, fires))
    assert any(sample(session, 1.2, fires))


def test_everyone_is_told_of_an_effect_but_not_where_its_fighter_is(session):
    near, far = (session.join(Hello(name=name)) for name in ("Near", "Far"))
    session.play()
    player = far.client.match.player
    until = put_under(session, far, "haste", seconds=5)
    put_under(session, far, "pacified", seconds=None)
    session.run(SETTLING)
    assert effects_of(near.snapshot.things, player) == {"haste": until, "pacified": None}
    assert player not in near.snapshot.fighters
