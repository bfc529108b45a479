"""Random input on the screens that chance alone does not reach: they need a server, a replay or an open map."""

import random
from contextlib import closing

import pytest

from game.client.editor.screen import EditorScreen
from game.client.menus.join import ACTIVITIES
from game.client.online.connection import OnlineScreen, Visit
from game.client.online.lobby import LobbyScreen
from game.client.online.open_match import OnlinePlayScreen
from game.client.replays.screen import ReplaysScreen
from game.client.replays.viewer import ReplayViewer
from game.client.research.spot import SpotScreen, votes_file
from game.client.research.spot_clip import ClipScreen
from game.client.research.turing_test.host import StudyHostScreen
from game.client.research.turing_test.match import StudyMatchScreen
from game.net.admission import EntryRules
from game.net.client import Client
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello
from game.replay import library
from game.study.messages import Between, Finished, Gathering, Ready, SignIn, Signing, Voting
from tests.game.client.test_monkey import KEPT_FROM, SEED, STEPS, fidget
from tests.rigs.arena import rules_for
from tests.rigs.judges import SimulatedStudy, record_mixed_match
from tests.rigs.network import SERVER, SimulatedSession
from tests.rigs.replays import ARENA


@pytest.fixture(autouse=True)
def fenced(driver, title, monkeypatch):
    touch = driver.ui.touch

    def guarded(name, rect, enabled=True, first=False):
        return touch(name, rect, enabled and not name.startswith((*KEPT_FROM, "Host")), first)

    monkeypatch.setattr(driver.ui, "touch", guarded)


def pester(driver, title, seed, arrive, meanwhile=lambda: None):
    """Goes back there whenever the monkey has found its way out."""
    dice = random.Random(f"{seed}{SEED}")
    for _ in range(STEPS // 2):
        if driver.top is title:
            arrive()
        fidget(driver, dice)
        meanwhile()
        assert driver.app.screens[0] is title


@pytest.mark.parametrize("start", ["editor", "replays", "viewer", "clip", "study host"])
def test_screens_of_one_computer(driver, title, start):
    app = driver.app
    replay = library.folder() / "mixed.gdreplay"

    def arrive():
        record_mixed_match(replay)
        match start:
            case "editor":
                driver.show(EditorScreen(app, "belfry"))
            case "replays":
                driver.show(ReplaysScreen(app))
            case "viewer":
                driver.show(ReplayViewer(app, replay))
            case "study host":
                driver.show(StudyHostScreen(app))
            case "clip":
                votes_file().unlink(missing_ok=True)
                app.settings.remembered |= {"study.name": "Ada", "study.experience": "some"}
                driver.show(SpotScreen(app))
                driver.click("Start")
                driver.until(lambda: isinstance(driver.top, ClipScreen))

    pester(driver, title, start, arrive)


def visit(driver, session, place, advance, host_key=""):
    """Joins, and plays along until the top screen, or its stage, is of the kind `place`."""
    client = Client(session.port(), SERVER, Hello(name="Ada", host_key=host_key), session.network.now)
    driver.show(OnlineScreen(driver.app, client, Visit(SERVER), ACTIVITIES, clock=lambda: session.network.now))
    for _ in range(300):
        session.run(0.15)
        driver.frames(dt=0.15)
        stage = getattr(driver.top, "stage", None)
        if place in (type(driver.top), type(stage)):
            return
        advance(client, stage)
    raise AssertionError(f"still on {driver.top}, which says:\n{driver.text}")


@pytest.mark.parametrize("place", [LobbyScreen, OnlinePlayScreen])
def test_online_screens(driver, title, place):
    rules = rules_for(ARENA, teams=True, goal="captures", time_limit=3, sudden_death=False)

    def ready(client, _):
        if client.welcome:
            client.say(Choose("red", ready=True))

    with closing(SimulatedSession(Lobby(LobbySettings((rules,))), EntryRules(host_key="key"))) as session:
        pester(
            driver, title, place.__name__, lambda: visit(driver, session, place, ready, "key"), lambda: session.run(0.1)
        )


@pytest.mark.parametrize("place", [Signing, Gathering, StudyMatchScreen, Voting, Between, Finished])
def test_a_studys_screens(driver, title, tmp_path, place):
    sessions = []

    def take_part(client, stage):
        if isinstance(stage, Signing):
            client.say(SignIn("Ada", "some").wrapped())
        elif isinstance(stage, Gathering | Between):
            client.say(Ready().wrapped())

    def arrive():
        if sessions:
            sessions[-1].close()
        plan = {"mixes": (2,), "fighters": 3, "voting_time": 5, "repeats": 2 if place is Between else 1}
        sessions.append(SimulatedStudy(tmp_path / f"{len(sessions)}.csv", ["Bo"], **plan))
        visit(driver, sessions[-1], place, take_part)

    pester(driver, title, place.__name__, arrive, lambda: sessions[-1].run(0.05))
    sessions[-1].close()
