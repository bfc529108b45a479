"""The lobby: starting matches, maps, chat, seats and replays."""

import random

import pytest

from components.units import TEAMS
from game.content.provenance import UsedMod
from game.net import lobby
from game.net.admission import EntryRules
from game.net.budget import RateLimit
from game.net.messages import Choose, Hello, Order, Say
from game.replay import library
from game.replay.reader import Replay
from tests.rigs.arena import rules_for
from tests.rigs.replays import ARENA
from tests.rigs.serving import (
    map_called,
)

FLAGS = rules_for(ARENA, teams=True, goal="captures", time_limit=0)


def teams(session):
    """Each team's people by name, with "bot" for each bot."""
    names = {team: [] for team in TEAMS}
    for player in session.server.hosted.snapshot.players.values():
        names[player.team].append("bot" if player.bot else player.name)
    return [sorted(names[team]) for team in TEAMS]


def chat_heard(client):
    """From people, and not from the server."""
    return [said.text for _, said in client.chat if said.name]


def test_a_match_starts_when_every_player_is_ready_whatever_the_spectators_do(host):
    session = host()
    ada = session.join(Hello(name="A"))
    bo = session.join(Hello(name="B"))
    fan = session.join(Hello(name="F", side="watch"))
    session.run(0.5)
    ada.client.say(Choose("", ready=True))
    session.run(1)
    assert not session.server.hosted
    assert {person.name: person.ready for person in fan.client.lobby.people} == {"A": True, "B": False, "F": False}
    bo.client.say(Choose("", ready=True))
    session.until(lambda: fan.snapshot)
    assert fan.client.match.player is None
    assert len(fan.snapshot.fighters) == 2
    assert len(fan.snapshot.players) == 2


def test_those_who_never_press_ready_hold_no_one_up_for_long(host):
    session = host()
    ada, bo, _, _ = (session.join(Hello()) for _ in range(4))
    session.run(0.5)
    for guest, wait in ((ada, 59), (bo, 19)):
        guest.client.say(Choose("", ready=True))
        session.run(1.5)
        assert ada.client.lobby.starts_in == wait
    session.run(19)
    assert ada.snapshot


def test_maps_come_in_turn_and_the_host_can_choose(host, caplog):
    caplog.set_level("INFO", lobby.log.name)
    rotation = [map_called(name, time_limit=1) for name in ("One", "Two", "Three")]
    session = host(*rotation, entry_rules=EntryRules(host_key="key"))
    client = session.join(Hello(host_key="key")).client
    played = []
    for choice in ("", "", "one"):
        if choice:
            client.say(Order("map", choice))
        session.play()
        played.append(client.match.rules.map.name)
        session.until(lambda: client.match.snapshot.phase == "over")
        session.until(lambda: client.match is None)
    assert played == ["One", "Two", "One"]
    assert "The next map is one" in caplog.messages


def test_the_servers_own_rules_reach_the_client_even_on_the_largest_map(host):
    rules = rules_for("\n".join(["." * 600] * 248 + ["S" + "+" * 599, "#" * 600]), tuning={"gravity": 11})
    session = host(rules)
    client = session.join(Hello()).client
    session.play()
    assert client.match.rules == rules


def test_rules_that_fail_validation_are_refused_with_a_reason(host):
    rules = rules_for(ARENA)
    session = host(rules.model_copy(update={"tuning": rules.tuning.model_copy(update={"hook_speed": 1e9})}))
    client = session.join(Hello()).client
    session.run(0.5)
    client.say(Choose("", ready=True))
    session.until(lambda: client.farewell)
    assert "tuning.hook_speed" in client.farewell.text


def test_chat_is_plain_text_at_a_limited_rate_and_team_chat_stays_in_the_team(host):
    session = host(FLAGS)
    ada, mate, foe = (session.join(Hello(name=side, side=side)).client for side in ("red", "red", "blue"))
    session.play()
    ada.say(Say("left\x1b[2J\r\nside " + "x" * 999, to_team=True))
    for _ in range(20):
        ada.say(Say("spam"))
    session.run(0.5)
    team_line = ("left[2J side " + "x" * 999)[:160]
    assert chat_heard(mate) == [team_line, "spam", "spam", "spam", "spam"]
    assert chat_heard(foe) == ["spam", "spam", "spam", "spam"]
    _, last_line = ada.chat[-1]
    assert "too quickly" in last_line.text


def test_bots_give_way_to_people_and_come_back(host):
    session = host(FLAGS, fighters=4)
    session.join(Hello(name="Ada", side="red"))
    session.play()
    assert teams(session) == [["Ada", "bot"], ["bot", "bot"]]
    late = session.join(Hello(name="Bo"))
    session.until(lambda: late.snapshot)
    assert teams(session) == [["Ada", "bot"], ["Bo", "bot"]]
    assert late.snapshot.players[late.client.match.player].name == "Bo"
    late.client.close()
    session.run(1)
    assert teams(session) == [["Ada", "bot"], ["bot", "bot"]]


def test_the_flag_goes_on_with_whoever_takes_its_carriers_seat(host):
    session = host(FLAGS, fighters=2)
    session.join(Hello(name="Ada", side="red"))
    session.play()
    hosted = session.server.hosted
    bot = next(number for number, player in hosted.snapshot.players.items() if player.bot)
    red_flag = next(flag for flag in hosted.snapshot.flags if flag.team == "red")
    hosted.match.place(bot, red_flag.x, red_flag.y)

    def carrier():
        return hosted.snapshot.players[next(flag.carrier for flag in hosted.snapshot.flags if flag.team == "red")]

    late = session.join(Hello(name="Bo"))
    session.until(lambda: late.snapshot)
    assert teams(session) == [["Ada"], ["Bo"]]
    assert carrier().name == "Bo"
    late.client.close()
    session.run(1)
    assert teams(session) == [["Ada"], ["bot"]]
    assert carrier().bot == "dummy"


@pytest.mark.parametrize("fighters", [0, 4, 16])
def test_teams_stay_even_through_any_joins_drops_and_changes_of_side(host, fighters, monkeypatch):
    monkeypatch.setattr(lobby, "SIDE_CHANGES", RateLimit(per_second=100, at_once=100))
    session = host(FLAGS, fighters=fighters)
    chance = random.Random(fighters)
    session.join(Hello())
    session.play()
    hosted = session.server.hosted
    sides = ["", "red", "red", "blue", "watch"]
    for _ in range(24):
        clients = [guest.client for guest in session.guests[1:] if guest.client.match]
        roll = chance.random()
        if roll < 0.4 or not clients:
            session.join(Hello(side=chance.choice(sides)))
        elif roll < 0.6:
            chance.choice(clients).close()
        else:
            chance.choice(clients).say(Choose(chance.choice(sides), ready=False))
        if hosted.snapshot.fighters:
            flag = chance.choice(hosted.snapshot.flags)
            hosted.match.place(chance.choice(list(hosted.snapshot.fighters)), flag.x, flag.y)
        session.run(0.1)
        red, blue = teams(session)
        playing = [member for member in session.server.members if member.side != "watch"]
        assert abs(len(red) - len(blue)) <= (0 if fighters else 1)
        assert len(red + blue) >= fighters
        assert sorted(name for name in red + blue if name != "bot") == sorted(member.name for member in playing)
        assert all(hosted.snapshot.players[hosted.player_of(member)].name == member.name for member in playing)


def test_a_server_that_everyone_has_left_ends_its_match_and_keeps_the_replay(host):
    session = host(director=lobby.Lobby(lobby.LobbySettings((FLAGS,), record=True)))
    guest = session.join(Hello(name="Ada"))
    session.play()
    session.run(4)
    guest.client.close()
    session.until(lambda: not session.server.hosted)
    assert Replay(library.saved()[0])[-1].players[0].name == "Ada"


def test_a_servers_replay_names_its_mods(host):
    mods = [UsedMod("nerf", "mod", "0a1b2c3d", ())]
    session = host(director=lobby.Lobby(lobby.LobbySettings((FLAGS,), record=True, mods=mods)))
    session.join(Hello(name="Ada"))
    session.play()
    session.run(4)
    session.server.order(Order("end"))
    session.until(lambda: not session.server.hosted)
    assert Replay(library.saved()[0]).header.mods == ["nerf (mod 0a1b2c3d)"]


def test_the_server_says_when_a_replay_could_not_be_saved(host, home, caplog):
    caplog.set_level("INFO", "game.net")
    home.mkdir(exist_ok=True)
    library.folder().write_text("a file where the folder should be")
    session = host(director=lobby.Lobby(lobby.LobbySettings((FLAGS,), record=True)))
    guest = session.join(Hello(name="Ada"))
    session.play()
    guest.client.close()
    session.until(lambda: not session.server.hosted)
    assert caplog.messages[-1].startswith("The replay was not saved")


@pytest.mark.parametrize("stay", [0.3, 0.5, 1, 2])
def test_someone_who_leaves_a_quiet_lobby_is_gone_at_once(host, stay):
    session = host()
    guest = session.join(Hello())
    session.run(stay)
    guest.client.close()
    session.run(1)
    assert session.server.members == []


def test_chat_keeps_the_joiners_that_spell_a_word_and_a_name_does_not(host):
    word = "\u0645\u06cc\N{ZERO WIDTH NON-JOINER}\u0631\u0648\u0645"
    session = host(FLAGS)
    ada = session.join(Hello(name="A\N{ZERO WIDTH JOINER}da")).client
    session.run(0.5)
    ada.say(Say("\N{RIGHT-TO-LEFT OVERRIDE}" + word))
    session.run(0.5)
    _, said = ada.chat[-1]
    assert said.name == "Ada"
    assert said.text == word
