"""Whatever a server or a client is busy with, no one is dropped, and those who wait are told why."""

import time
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
from tests.rigs.arena import rules_for
from tests.rigs.replays import ARENA
from tools.bench.guest import Guest

PATIENCE = 60  # real seconds, for another thread


def map_called(name, **mode):
    rules = rules_for(ARENA, sudden_death=False, **mode)
    return rules.model_copy(update={"map": rules.map.model_copy(update={"name": name})})


@pytest.fixture
def learning_party(host, slow_learning):
    """A lobby whose bots are stuck in the first of two maps, with Ada in it."""
    party = host(map_called("Vast"), map_called("Other", tuning={"gravity": 30}), fighters=2)
    party.work_takes_time = True
    party.join(Hello(name="Ada"))
    party.run(0.5)
    assert slow_learning.begun.wait(PATIENCE)
    return party


def finish_learning(party, slow_learning):
    slow_learning.finish()
    party.server.next_match.wait()
    party.run(1)


def test_an_ordered_match_waits_for_the_bots_and_everyone_sees_how_far_they_are(learning_party, slow_learning):
    (ada,) = learning_party.guests
    learning_party.server.order(Order("start"))
    learning_party.run(3 * link.TIMEOUT)
    assert ada.client.farewell is None
    assert ada.client.preparing == Preparing("The bots are learning Vast", 40)
    assert ada.client.lobby.starts_in == 0
    assert ada.snapshot is None
    finish_learning(learning_party, slow_learning)
    assert len(ada.snapshot.players) == 2


def test_people_join_chat_and_leave_meanwhile(learning_party):
    (ada,) = learning_party.guests
    bo = learning_party.join(Hello(name="Bo"))
    learning_party.run(0.5)
    assert bo.client.preparing.percent == 40
    bo.client.say(Say("too slow for me"))
    learning_party.run(0.5)
    bo.client.close()
    learning_party.run(2)
    assert [said.text for _, said in ada.client.chat][-3:] == ["Bo joined", "too slow for me", "Bo left"]


def test_someone_who_stops_being_ready_meanwhile_is_not_thrown_into_the_match(learning_party, slow_learning):
    (ada,) = learning_party.guests
    for ready in (True, False):
        ada.client.say(Choose("", ready))
        learning_party.run(1)
    finish_learning(learning_party, slow_learning)
    assert learning_party.server.hosted is None


def test_end_takes_back_a_start_that_is_waiting(learning_party, slow_learning):
    for what in ("start", "end"):
        learning_party.server.order(Order(what))
        learning_party.run(1)
    finish_learning(learning_party, slow_learning)
    assert learning_party.server.hosted is None


def test_choosing_another_map_calls_the_work_off(learning_party, slow_learning):
    (ada,) = learning_party.guests
    learning_party.server.order(Order("start"))
    learning_party.server.order(Order("map", "Other"))
    learning_party.run(0.5)
    assert slow_learning.given_up.wait(PATIENCE)
    finish_learning(learning_party, slow_learning)
    assert ada.client.match.rules.map.name == "Other"


def test_closing_the_server_calls_the_work_off(learning_party, slow_learning):
    learning_party.server.close()
    assert slow_learning.given_up.wait(PATIENCE)


def test_the_terminal_is_told_of_the_progress(learning_party, caplog):
    caplog.set_level("INFO", "game.net")
    learning_party.run(6)
    assert "The bots are learning Vast: 40%" in caplog.messages


def test_the_next_map_is_learned_during_the_match_before_it(host, request):
    party = host(map_called("One", time_limit=1), map_called("Vast", tuning={"gravity": 30}), fighters=2)
    ada = party.join(Hello(name="Ada"))
    party.run(0.5)
    party.work_takes_time = True
    party.server.order(Order("start"))
    party.run(0.02)
    slow_learning = request.getfixturevalue("slow_learning")
    party.until(lambda: ada.snapshot)
    assert slow_learning.begun.wait(PATIENCE)
    party.until(lambda: ada.client.match is None)
    assert ada.client.preparing.doing == "The bots are learning Vast"


def hold_up(party, keep_alive, seconds):
    for _ in range(4 * seconds):
        party.run(0.25)
        keep_alive(party.network.now)


def test_a_server_that_is_held_up_keeps_its_players_and_lets_newcomers_wait(host):
    party = host()
    ada = party.join(Hello(name="Ada"))
    party.play()
    party.server_stalled = True
    bo = party.join(Hello(name="Bo"))
    ada.client.say(Say("still there?"))
    hold_up(party, party.server.keep_alive, seconds=30)
    party.server_stalled = False
    party.run(2)
    assert sorted(player.name for player in bo.snapshot.players.values()) == ["Ada", "Bo"]
    assert "still there?" in [said.text for _, said in ada.client.chat]


def test_a_client_that_is_held_up_keeps_its_seat(host):
    party = host()
    ada = party.join(Hello(name="Ada"))
    party.play()
    ada.stalled = True
    hold_up(party, ada.client.keep_alive, seconds=30)
    ada.stalled = False
    party.run(3)
    assert ada.client.farewell is None
    assert abs(ada.snapshot.tick - party.server.hosted.snapshot.tick) < 10


def test_a_real_server_answers_from_another_thread_while_its_own_is_held_up():
    with closing(RunningServer(Hosting(Director(), EntryRules(), LOOPBACK, 0))) as running:
        guest = Guest(dial(running.opened.address, Hello()))
        give_up = time.monotonic() + PATIENCE
        while not guest.client.fingerprint and time.monotonic() < give_up:
            guest.frame(time.monotonic(), 0)
            time.sleep(0.02)
        guest.client.close()
    assert guest.client.fingerprint == running.opened.fingerprint


def test_a_real_server_opens_before_it_has_learned_its_first_map(slow_learning):
    lobby = Lobby(LobbySettings((map_called("Vast"),), (load_content().seat("dummy"),), fighters=2))
    with closing(RunningServer(Hosting(lobby, EntryRules(), LOOPBACK, 0))) as running:
        guest = Guest(dial(running.opened.address, Hello()))
        give_up = time.monotonic() + PATIENCE

        def waiting():
            guest.frame(time.monotonic(), 0)
            return guest.client.preparing.percent != 40 and time.monotonic() < give_up

        running.run(waiting)
        guest.client.close()
    assert guest.client.preparing == Preparing("The bots are learning Vast", 40)
