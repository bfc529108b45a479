import socket
from contextlib import closing

import pytest

from game.client.menus.host import HostScreen
from game.client.menus.join import ACTIVITIES, JoinScreen
from game.client.menus.title import TitleScreen
from game.client.online import connection as online
from game.client.online.connection import OnlineScreen, Visit
from game.client.online.lobby import LobbyScreen
from game.client.online.open_match import OnlinePlayScreen
from game.client.practice.screen import PracticeScreen
from game.client.shell.dialog import Dialog
from game.net import discovery
from game.net.admission import EntryRules
from game.net.client import Client
from game.net.discovery import Beacon, Listing
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello, Order, Preparing
from game.net.next_match import NextMatch
from game.replay import library
from game.replay.reader import Replay
from tests.rigs.arena import rules_for
from tests.rigs.network import SERVER, SimulatedPort, SimulatedSession
from tests.rigs.replays import ARENA


class Evening:
    """The window as one client of a server on a simulated network, with a friend as another."""

    def __init__(self, driver, monkeypatch):
        self.driver = driver
        self.trusted = True
        rules = rules_for(ARENA, teams=True, goal="captures", score_limit=1)
        self.session = SimulatedSession(Lobby(LobbySettings((rules,))), EntryRules("Friday", "pw", host_key="key"))
        self.friend = self.session.join(Hello(name="Bo", password="pw", side="blue"))
        monkeypatch.setattr(online, "join", lambda app, visit, activities: self.join(visit))
        driver.show(JoinScreen(driver.app))

    def join(self, visit, host_key=""):
        session = self.session
        hello = Hello(name="Ada", password=visit.password, host_key=host_key)
        client = Client(
            session.port(machine="203.0.113.7"),
            SERVER,
            hello,
            session.network.now,
            lambda it: self.trusted or it == visit.accept,
        )
        self.driver.app.push(
            OnlineScreen(self.driver.app, client, visit, ACTIVITIES, clock=lambda: session.network.now)
        )
        self.client = client

    def until(self, done, step=0.06):
        for _ in range(200):
            self.session.run(step)
            self.driver.frames(dt=step)
            if done():
                return self.driver.frames(dt=0)
        raise AssertionError(f"still on {self.driver.top}, which says:\n{self.driver.text}")

    def see(self, text, step=0.06):
        self.until(lambda: text in self.driver.text, step)

    def play(self, host_key=""):
        self.join(Visit(SERVER, "pw"), host_key)
        self.see("Bo")
        self.friend.client.say(Choose("blue", ready=True))
        self.driver.click("Ready")
        self.until(lambda: isinstance(self.driver.top, OnlinePlayScreen))
        return self.driver.top


@pytest.fixture
def evening(driver, monkeypatch):
    evening = Evening(driver, monkeypatch)
    with closing(evening.session):
        yield evening


def test_a_flag_match_from_the_lobby_to_its_results_and_back(driver, evening):
    screen = evening.play()
    hosted = evening.session.server.hosted
    me = screen.session.player
    driver.down("D")
    evening.until(lambda: hosted.snapshot.flags[1].carrier == me, step=0.1)
    driver.up("D")
    evening.session.run(1)
    driver.down("A")
    evening.see("Victory!", step=0.1)
    evening.until(lambda: "Continue" in driver.widgets and not evening.client.match, step=0.2)
    replay = Replay(library.saved()[0])
    assert replay.header.partial
    assert replay[-1].score == {"red": 1, "blue": 0}
    driver.click("Continue")
    assert isinstance(driver.top, LobbyScreen)
    driver.click("Leave")
    evening.until(lambda: len(evening.session.server.members) == 1)
    assert isinstance(driver.top, JoinScreen)


def test_chatting_in_a_match_moves_no_one(driver, evening):
    screen = evening.play()
    driver.down("D")
    driver.press("T")
    driver.down("A")
    driver.type("a good game")
    assert screen.session.snapshot.fighters[screen.session.player].command.move == 0
    driver.press("ENTER")
    evening.see("Ada: a good game")
    assert evening.friend.client.chat[-1][1].text == "a good game"
    assert not screen.writing


def test_from_the_menu_the_host_changes_side_kicks_and_ends_the_match(driver, evening):
    screen = evening.play(host_key="key")
    driver.press("ESCAPE")
    side = driver.rect("You")
    driver.click_at(side.cx - 20, side.cy)
    evening.until(lambda: screen.session.player is None)
    driver.click("Kick")
    driver.click("Kick")
    evening.until(lambda: evening.friend.client.farewell)
    driver.click("End the match")
    evening.until(lambda: isinstance(driver.top, LobbyScreen))
    assert evening.friend.client.farewell.trouble == "kicked"


def test_a_password_is_asked_for_until_it_is_right(driver, evening):
    evening.join(Visit(SERVER))
    for words, answer in (("needs a password", "wp"), ("is wrong", "pw")):
        evening.see(words)
        driver.type(answer)
        driver.press("ENTER")
    evening.see("Friday")


def test_a_changed_server_is_joined_only_if_the_player_says_so(driver, evening):
    evening.trusted = False
    evening.join(Visit(SERVER, "pw"))
    evening.see("The server has changed")
    driver.click("Trust it")
    evening.see("Friday")


def test_a_vanished_server_is_noticed_and_then_given_up(driver, evening):
    evening.play()
    evening.session.server_stalled = True
    evening.see("not answering", step=0.25)
    evening.see("connection to the server was lost", step=1)
    assert [type(screen) for screen in driver.app.screens] == [JoinScreen, Dialog]


@pytest.mark.parametrize("place", ["SPACE", "MOUSE_LEFT"])
def test_playing_on_when_the_host_ends_the_match_presses_nothing_in_the_lobby(driver, evening, place):
    evening.play()
    driver.point(driver.ui.stage.right - 100, driver.ui.stage.bottom - 50)
    driver.press(place)
    evening.session.server.order(Order("end"))
    for _ in range(8):
        driver.press(place)
        evening.session.run(0.25)
        driver.frames(dt=0.25)
        assert not any(person.ready for person in evening.client.lobby.people)
    assert isinstance(driver.top, LobbyScreen)


def test_after_a_drop_one_click_leads_back_into_the_match(driver, evening):
    player = evening.play().session.player
    line = evening.session.network.lines[evening.session.server.members[1].link.address]
    line.loss = 1
    evening.see("connection to the server was lost", step=1)
    driver.click("Join again")
    evening.until(lambda: isinstance(driver.top, OnlinePlayScreen))
    assert driver.top.session.player == player


def test_the_lobby_shows_what_the_server_is_busy_with(driver, evening, monkeypatch):
    monkeypatch.setattr(NextMatch, "news", Preparing("The bots are learning Vast", 40))
    evening.join(Visit(SERVER, "pw"))
    evening.see("The bots are learning Vast")
    assert "40%" in driver.text


def test_the_join_screen_lists_what_answers_and_explains_a_bad_address(driver, monkeypatch):
    with closing(SimulatedSession(Lobby(LobbySettings((rules_for(ARENA),))))) as session:
        monkeypatch.setattr(discovery, "calling_port", session.port)
        beacon = Beacon(
            SimulatedPort(session.network, discovery.BROADCAST), lambda: Listing(1, 47801, "Fri", locked=True)
        )
        driver.show(JoinScreen(driver.app))
        beacon.answer(1)
        driver.frames(2)
    assert {"Fri", "Password"} <= set(driver.ui.texts)
    assert driver.top.address.endswith(":47801")
    driver.click("Address")
    driver.type("x")
    driver.press("ENTER")
    assert "is not an address" in driver.text


def test_the_menu_and_practice_open_no_socket(driver, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    driver.show(TitleScreen(driver.app))
    driver.click("Quick play")
    driver.until(lambda: isinstance(driver.top, PracticeScreen))
    assert driver.top.session.snapshot.tick > 0


def test_hosting_on_a_taken_port_starts_a_real_server_that_ends_with_the_lobby(driver):
    with socket.socket(type=socket.SOCK_DGRAM) as squatter:
        squatter.bind(("127.0.0.1", 0))
        taken = squatter.getsockname()[1]
        driver.app.settings.remembered |= {"host.port": str(taken), "host.reach": "127.0.0.1", "host.fill": "0"}
        driver.show(HostScreen(driver.app))
        driver.click("Host")
        driver.until(lambda: "Start now" in driver.widgets)
    process = driver.top.online.process
    assert process.opened.address[1] != taken
    assert f"Port {taken} is taken" in driver.text
    driver.click("Start now")
    driver.until(lambda: isinstance(driver.top, OnlinePlayScreen))
    driver.press("ESCAPE")
    driver.click("Leave")
    assert isinstance(driver.top, HostScreen)
    driver.until(lambda: process._process.exitcode == 0, seconds=20)
