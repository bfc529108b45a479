"""Whatever a server or a client is busy with, no one is dropped, and those who wait are told why."""

from contextlib import closing

import pytest

from game.content import load_content
from game.net import link
from game.net.admission import EntryRules
from game.net.dialling import dial
from game.net.director import Director
from game.net.hosting import Hosting, RunningServer
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello, Order, Preparing, Say
from game.net.sockets import LOOPBACK
from tests.rigs.serving import map_called, play_until, serve_until
from tools.bench.guest import Guest

PATIENCE = 60  # real seconds, for another thread


@pytest.fixture
def learning(host, slow_learning):
    """A lobby whose bots are stuck in the first of two maps, with Ada in it."""
    session = host(map_called("Vast"), map_called("Other", tuning={"gravity": 30}), fighters=2)
    session.work_takes_time = True
    session.join(Hello(name="Ada"))
    session.run(0.5)
    assert slow_learning.begun.wait(PATIENCE)
    return session


def finish_learning(session, slow_learning):
    slow_learning.finish()
    session.server.next_match.wait()
    session.run(1)


def test_an_ordered_match_waits_for_the_bots_and_everyone_sees_how_far_they_are(learning, slow_learning):
    (ada,) = learning.guests
    learning.server.order(Order("start"))
    learning.run(3 * link.TIMEOUT)
    assert ada.client.farewell is None
    assert ada.client.preparing == Preparing("The bots are learning Vast", 40)
    assert ada.client.lobby.starts_in == 0
    assert ada.snapshot is None
    finish_learning(learning, slow_learning)
    assert len(ada.snapshot.players) == 2


def test_people_join_chat_and_leave_meanwhile(learning):
    (ada,) = learning.guests
    bo = learning.join(Hello(name="Bo"))
    learning.run(0.5)
    assert bo.client.preparing.percent == 40
    bo.client.say(Say("too slow for me"))
    learning.run(0.5)
    bo.client.close()
    learning.run(2)
    assert [said.text for _, said in ada.client.chat][-3:] == ["Bo joined", "too slow for me", "Bo left"]


def test_someone_who_stops_being_ready_meanwhile_is_not_thrown_into_the_match(learning, slow_learning):
    (ada,) = learning.guests
    for ready in (True, False):
        ada.client.say(Choose("", ready))
        learning.run(1)
    finish_learning(learning, slow_learning)
    assert learning.server.hosted is None


def test_end_takes_back_a_start_that_is_waiting(learning, slow_learning):
    for what in ("start", "end"):
        learning.server.order(Order(what))
        learning.run(1)
    finish_learning(learning, slow_learning)
    assert learning.server.hosted is None


def test_choosing_another_map_calls_the_work_off(learning, slow_learning):
    (ada,) = learning.guests
    learning.server.order(Order("start"))
    learning.server.order(Order("map", "Other"))
    learning.run(0.5)
    assert slow_learning.given_up.wait(PATIENCE)
    finish_learning(learning, slow_learning)
    assert ada.client.match.rules.map.name == "Other"


def test_closing_the_server_calls_the_work_off(learning, slow_learning):
    learning.server.close()
    assert slow_learning.given_up.wait(PATIENCE)


def test_the_terminal_is_told_of_the_progress(learning, caplog):
    caplog.set_level("INFO", "game.net")
    learning.run(6)
    assert "The bots are learning Vast: 40%" in caplog.messages


def test_the_next_map_is_learned_during_the_match_before_it(host, request):
    session = host(map_called("One", time_limit=1), map_called("Vast", tuning={"gravity": 30}), fighters=2)
    ada = session.join(Hello(name="Ada"))
    session.run(0.5)
    session.work_takes_time = True
    session.server.order(Order("start"))
    session.run(0.02)
    slow_learning = request.getfixturevalue("slow_learning")
    session.until(lambda: ada.snapshot)
    assert slow_learning.begun.wait(PATIENCE)
    session.until(lambda: ada.client.match is None)
    assert ada.client.preparing.doing == "The bots are learning Vast"


def hold_up(session, keep_alive, seconds):
    for _ in range(4 * seconds):
        session.run(0.25)
        keep_alive(session.network.now)


def test_a_server_that_is_held_up_keeps_its_players_and_lets_newcomers_wait(host):
    session = host()
    ada = session.join(Hello(name="Ada"))
    session.play()
    session.server_stalled = True
    bo = session.join(Hello(name="Bo"))
    ada.client.say(Say("still there?"))
    hold_up(session, session.server.keep_alive, seconds=30)
    session.server_stalled = False
    session.run(2)
    assert sorted(player.name for player in bo.snapshot.players.values()) == ["Ada", "Bo"]
    assert "still there?" in [said.text for _, said in ada.client.chat]


def test_a_client_that_is_held_up_keeps_its_seat(host):
    session = host()
    ada = session.join(Hello(name="Ada"))
    session.play()
    ada.stalled = True
    hold_up(session, ada.client.keep_alive, seconds=30)
    ada.stalled = False
    session.run(3)
    assert ada.client.farewell is None
    assert abs(ada.snapshot.tick - session.server.hosted.snapshot.tick) < 10


def test_a_real_server_answers_from_another_thread_while_its_own_is_held_up():
    with closing(RunningServer(Hosting(Director(), EntryRules(), LOOPBACK, 0))) as running:
        guest = Guest(dial(running.opened.address, Hello()))
        play_until(guest, lambda: guest.client.fingerprint)
        guest.client.close()
    assert guest.client.fingerprint == running.opened.fingerprint


def test_a_real_server_opens_before_it_has_learned_its_first_map(slow_learning):
    lobby = Lobby(LobbySettings((map_called("Vast"),), (load_content().seat("dummy"),), fighters=2))
    with closing(RunningServer(Hosting(lobby, EntryRules(), LOOPBACK, 0))) as running:
        guest = Guest(dial(running.opened.address, Hello()))
        serve_until(running, guest, lambda: guest.client.preparing.percent == 40)
        guest.client.close()
    assert guest.client.preparing == Preparing("The bots are learning Vast", 40)
