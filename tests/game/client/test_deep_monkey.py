"""Random input on the screens that chance alone does not reach: they need a server, a replay or an open map."""

import importlib
import pkgutil
import random
from contextlib import closing
from itertools import chain

import pytest

import game.client
from game.client.menus.entries import GROUPS, SETTINGS
from game.client.menus.join import ACTIVITIES
from game.client.online.connection import OnlineScreen, Visit
from game.client.online.lobby import LobbyScreen
from game.client.online.match import OnlineMenu
from game.client.online.open_match import OnlinePlayScreen, _OnlinePlayMenu, _OnlineResults
from game.client.research.turing_test.match import StudyMatchScreen
from game.client.research.turing_test.screen import StudyScreen
from game.client.shell.base_screen import BaseScreen
from game.net.admission import EntryRules
from game.net.client import Client
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello
from game.study.messages import Between, Finished, Gathering, Ready, SignIn, Signing, Voting
from tests.game.client.test_monkey import KEPT_FROM, SEED, STEPS, fidget
from tests.rigs.arena import rules_for
from tests.rigs.judges import SimulatedStudy
from tests.rigs.network import SERVER, SimulatedSession
from tests.rigs.replays import ARENA
from tests.rigs.ways_to_screens import WAYS

PATIENCE = 30  # steps for which the monkey may stray
ONLINE = [LobbyScreen, OnlinePlayScreen, _OnlinePlayMenu, _OnlineResults]
OF_A_STUDY = [Signing, Gathering, StudyMatchScreen, OnlineMenu, Voting, Between, Finished]
UNDER_THOSE = [OnlineScreen, StudyScreen]


@pytest.fixture(autouse=True)
def fenced(driver, title, monkeypatch):
    touch = driver.ui.touch

    def guarded(name, rect, enabled=True, first=False):
        return touch(name, rect, enabled and not name.startswith((*KEPT_FROM, "Host")), first)

    monkeypatch.setattr(driver.ui, "touch", guarded)


def name_of(place):
    return place.__name__


def is_at(screen, place):
    return place in (type(screen), type(getattr(screen, "stage", None)))


def pester(driver, title, place, arrive, meanwhile=lambda: None):
    """Goes back there whenever the monkey has found its way out."""
    dice = random.Random(f"{place.__name__}{SEED}")
    for step in range(STEPS // 2):
        is_lost = step % PATIENCE == 0 and not is_at(driver.top, place)
        if is_lost and driver.top is not title:
            driver.app.remove(driver.app.screens[1])
        if driver.top is title:
            arrive()
            assert is_at(driver.top, place)
        fidget(driver, dice)
        meanwhile()
        assert driver.app.screens[0] is title


@pytest.mark.parametrize("place", WAYS, ids=name_of)
def test_screens_of_one_computer(driver, title, tmp_path, place):
    pester(driver, title, place, lambda: WAYS[place](driver, tmp_path))


def visit(driver, session, place, advance, host_key=""):
    """Joins, and plays along until the top screen, or its stage, is of the kind `place`."""
    client = Client(session.port(), SERVER, Hello(name="Ada", host_key=host_key), session.network.now)
    driver.show(OnlineScreen(driver.app, client, Visit(SERVER), ACTIVITIES, clock=lambda: session.network.now))
    for _ in range(300):
        session.run(0.15)
        driver.frames(dt=0.15)
        stage = getattr(driver.top, "stage", None)
        if is_at(driver.top, place):
            return
        advance(client, stage)
    raise AssertionError(f"still on {driver.top}, which says:\n{driver.text}")


@pytest.mark.parametrize("place", ONLINE, ids=name_of)
def test_online_screens(driver, title, place):
    rules = rules_for(ARENA, teams=True, goal="captures", time_limit=3, sudden_death=False)

    def ready(client, _):
        if client.welcome:
            client.say(Choose("red", ready=True))
        if place is _OnlinePlayMenu and isinstance(driver.top, OnlinePlayScreen):
            driver.top.open_menu()

    with closing(SimulatedSession(Lobby(LobbySettings((rules,))), EntryRules(host_key="key"))) as session:
        pester(driver, title, place, lambda: visit(driver, session, place, ready, "key"), lambda: session.run(0.1))


@pytest.mark.parametrize("place", OF_A_STUDY, ids=name_of)
def test_a_studys_screens(driver, title, tmp_path, place):
    sessions = []

    def take_part(client, stage):
        if isinstance(stage, Signing):
            client.say(SignIn("Ada", "some").wrapped())
        elif isinstance(stage, Gathering | Between):
            client.say(Ready().wrapped())
        if place is OnlineMenu and isinstance(driver.top, StudyMatchScreen):
            driver.top.open_menu()

    def arrive():
        if sessions:
            sessions[-1].close()
        plan = {"mixes": (2,), "fighters": 3, "voting_time": 5, "repeats": 2 if place is Between else 1}
        sessions.append(SimulatedStudy(tmp_path / f"{len(sessions)}.csv", ["Bo"], **plan))
        visit(driver, sessions[-1], place, take_part)

    pester(driver, title, place, arrive, lambda: sessions[-1].run(0.05))
    sessions[-1].close()


def kinds_of(screen):
    return {screen}.union(*map(kinds_of, screen.__subclasses__()))


def test_every_screen_gets_random_input(title):
    """A new one needs an entry on the title screen, or a way to it in tests/rigs/ways_to_screens.py."""
    for module in pkgutil.walk_packages(game.client.__path__, "game.client."):
        if ".platforms." not in module.name:
            importlib.import_module(module.name)
    entries = [SETTINGS, *chain(*GROUPS.values())]
    from_the_title = [type(title), *(pkgutil.resolve_name(f"game.client.{entry.opener}") for entry in entries)]
    screens = {kind for kind in kinds_of(BaseScreen) if kind.__module__.startswith("game.")}
    bases = {base for kind in screens for base in kind.__bases__}
    assert screens - bases - {*from_the_title, *WAYS, *ONLINE, *OF_A_STUDY, *UNDER_THOSE} == set()
