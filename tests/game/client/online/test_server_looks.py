from contextlib import closing

import pytest

from game.client.menus.join import ACTIVITIES, JoinScreen
from game.client.online.connection import OnlineScreen, Visit
from game.client.online.open_match import OnlinePlayScreen
from game.client.replays.viewer import ReplayViewer
from game.content.looks import Looks
from game.net.client import Client
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello
from game.replay import library
from tests.rigs.arena import rules_for
from tests.rigs.network import SERVER, SimulatedSession
from tests.rigs.replays import ARENA
from tests.rigs.zips import noisy_picture, picture

PINK = (255, 0, 255)
LOOKS = Looks(
    {
        "themes/meadow.yaml": b"tiles: {solid: pink}",
        "sprites/pink.png": picture(PINK),
        "sprites/slow.png": noisy_picture(200),
    }
)


@pytest.fixture
def session():
    with closing(SimulatedSession(Lobby(LobbySettings((rules_for(ARENA),), looks=(LOOKS,))))) as session:
        session.join(Hello())
        session.play()
        yield session


def pink_share(driver):
    pixels = list(driver.screenshot().resize((64, 36)).getdata())
    return sum(green < 60 and min(red, blue) > 150 for red, green, blue in pixels) / len(pixels)


def test_a_late_joiner_sees_progress_then_the_servers_theme_and_so_does_their_replay(app, driver, session):
    def step():
        session.run(0.06)
        online.fetcher.wait()
        return True

    driver.show(JoinScreen(app))
    client = Client(session.port(), SERVER, Hello(), session.network.now)
    online = driver.show(OnlineScreen(app, client, Visit(SERVER), ACTIVITIES, clock=lambda: session.network.now))
    driver.until(lambda: step() and isinstance(driver.top, OnlinePlayScreen) and "Fetching" in driver.text, 30, 0.06)
    assert pink_share(driver) == 0
    driver.until(lambda: step() and client.looks.looks, 30, 0.06)
    assert pink_share(driver) > 0.05
    assert app.content.theme("meadow").tiles == {}

    [path] = library.saved()
    library.star(path)  # or it would be too short to keep
    online.close()
    driver.show(ReplayViewer(app, path))
    assert pink_share(driver) > 0.05
