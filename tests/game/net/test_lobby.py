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

FLAGS = rules_for(ARENA, teams=True, goal="captures", time_limit=0)


def named(name, **mode):
    rules = rules_for(ARENA, sudden_death=False, **mode)
    return rules.model_copy(update={"map": rules.map.model_copy(update={"name": name})})


def teams(party):
    """Each team's people by name, with "bot" for each bot."""
    players = party.server.hosted.snapshot.players.values()
    return [sorted("bot" if it.bot else it.name for it in players if it.team == team) for team in TEAMS]


def test_a_match_starts_when_every_player_is_ready_whatever_the_spectators_do(host):
    party = host()
    ada, bo, fan = (party.join(Hello(name=name, side=side)) for name, side in [("A", ""), ("B", ""), ("F", "watch")])
    party.run(0.5)
    ada.client.say(Choose("", ready=True))
    party.run(1)
    assert not party.server.hosted
    assert {it.name: it.ready for it in fan.client.lobby.people} == {"A": True, "B": False, "F": False}
    bo.client.say(Choose("", ready=True))
    party.until(lambda: fan.snapshot)
    assert fan.client.match.player is None
    assert len(fan.snapshot.fighters) == len(fan.snapshot.players) == 2


def test_those_who_never_press_ready_hold_no_one_up_for_long(host):
    party = host()
    ada, bo, *_ = (party.join(Hello()) for _ in range(4))
    party.run(0.5)
    for guest, wait in ((ada, 59), (bo, 19)):
        guest.client.say(Choose("", ready=True))
        party.run(1.5)
        assert ada.client.lobby.starts_in == wait
    party.run(19)
    assert ada.snapshot


def test_maps_come_in_turn_and_the_host_can_choose(host, caplog):
    caplog.set_level("INFO", lobby.log.name)
    party = host(*(named(name, time_limit=1) for name in ("One", "Two", "Three")), door=EntryRules(host_key="key"))
    client = party.join(Hello(host_key="key")).client
    played = []
    for choice in ("", "", "one"):
        client.say(Order("map", choice)) if choice else None
        party.play()
        played.append(client.match.rules.map.name)
        party.until(lambda: client.match.snapshot.phase == "over")
        party.until(lambda: client.match is None)
    assert played == ["One", "Two", "One"]
    assert "The next map is one" in caplog.messages


def test_the_servers_own_rules_reach_the_client_even_on_the_largest_map(host):
    rules = rules_for("\n".join(["." * 600] * 248 + ["S" + "+" * 599, "#" * 600]), tuning={"gravity": 11})
    party = host(rules)
    client = party.join(Hello()).client
    party.play()
    assert client.match.rules == rules


def test_rules_that_fail_validation_are_refused_with_a_reason(host):
    rules = rules_for(ARENA)
    party = host(rules.model_copy(update={"tuning": rules.tuning.model_copy(update={"hook_speed": 1e9})}))
    client = party.join(Hello()).client
    party.run(0.5)
    client.say(Choose("", ready=True))
    party.until(lambda: client.farewell)
    assert "tuning.hook_speed" in client.farewell.text


def test_chat_is_plain_text_at_a_limited_rate_and_team_chat_stays_in_the_team(host):
    party = host(FLAGS)
    ada, mate, foe = (party.join(Hello(name=side, side=side)).client for side in ("red", "red", "blue"))
    party.play()
    ada.say(Say("left\x1b[2J\r\nside " + "x" * 999, to_team=True))
    for _ in range(20):
        ada.say(Say("spam"))
    party.run(0.5)
    heard = [[said.text for _, said in client.chat if said.name] for client in (mate, foe)]
    assert heard == [[("left[2J side " + "x" * 999)[:160], *["spam"] * 4], ["spam"] * 4]
    assert "too quickly" in ada.chat[-1][1].text


def test_bots_give_way_to_people_and_come_back(host):
    party = host(FLAGS, fighters=4)
    party.join(Hello(name="Ada", side="red"))
    party.play()
    assert teams(party) == [["Ada", "bot"], ["bot", "bot"]]
    late = party.join(Hello(name="Bo"))
    party.until(lambda: late.snapshot)
    assert teams(party) == [["Ada", "bot"], ["Bo", "bot"]]
    assert late.snapshot.players[late.client.match.player].name == "Bo"
    late.client.close()
    party.run(1)
    assert teams(party) == [["Ada", "bot"], ["bot", "bot"]]


def test_the_flag_goes_on_with_whoever_takes_its_carriers_seat(host):
    party = host(FLAGS, fighters=2)
    party.join(Hello(name="Ada", side="red"))
    party.play()
    hosted = party.server.hosted
    bot = next(it.player for it in hosted.snapshot.players.values() if it.bot)
    red_flag = next(flag for flag in hosted.snapshot.flags if flag.team == "red")
    hosted.match.place(bot, red_flag.x, red_flag.y)

    def carrier():
        return hosted.snapshot.players[next(flag.carrier for flag in hosted.snapshot.flags if flag.team == "red")]

    late = party.join(Hello(name="Bo"))
    party.until(lambda: late.snapshot)
    assert (teams(party), carrier().name) == ([["Ada"], ["Bo"]], "Bo")
    late.client.close()
    party.run(1)
    assert (teams(party), carrier().bot) == ([["Ada"], ["bot"]], "dummy")


@pytest.mark.parametrize("fighters", [0, 4, 16])
def test_teams_stay_even_through_any_joins_drops_and_changes_of_side(host, fighters, monkeypatch):
    monkeypatch.setattr(lobby, "SIDE_CHANGES", RateLimit(per_second=100, at_once=100))
    party = host(FLAGS, fighters=fighters)
    chance = random.Random(fighters)
    party.join(Hello())
    party.play()
    hosted = party.server.hosted
    sides = ["", "red", "red", "blue", "watch"]
    for _ in range(24):
        clients = [guest.client for guest in party.guests[1:] if guest.client.match]
        roll = chance.random()
        if roll < 0.4 or not clients:
            party.join(Hello(side=chance.choice(sides)))
        elif roll < 0.6:
            chance.choice(clients).close()
        else:
            chance.choice(clients).say(Choose(chance.choice(sides), ready=False))
        if hosted.snapshot.fighters:
            flag = chance.choice(hosted.snapshot.flags)
            hosted.match.place(chance.choice(list(hosted.snapshot.fighters)), flag.x, flag.y)
        party.run(0.1)
        red, blue = teams(party)
        playing = [member for member in party.server.members if member.side != "watch"]
        assert abs(len(red) - len(blue)) <= (fighters == 0)
        assert len(red + blue) >= fighters
        assert sorted(name for name in red + blue if name != "bot") == sorted(member.name for member in playing)
        assert all(hosted.snapshot.players[hosted.player_of(member)].name == member.name for member in playing)


def test_a_server_that_everyone_has_left_ends_its_match_and_keeps_the_replay(host):
    party = host(director=lobby.Lobby(lobby.LobbySettings((FLAGS,), record=True)))
    guest = party.join(Hello(name="Ada"))
    party.play()
    party.run(4)
    guest.client.close()
    party.until(lambda: not party.server.hosted)
    assert Replay(library.saved()[0])[-1].players[0].name == "Ada"


def test_a_servers_replay_names_its_mods(host):
    mods = [UsedMod("nerf", "mod", "0a1b2c3d", ())]
    party = host(director=lobby.Lobby(lobby.LobbySettings((FLAGS,), record=True, mods=mods)))
    party.join(Hello(name="Ada"))
    party.play()
    party.run(4)
    party.server.order(Order("end"))
    party.until(lambda: not party.server.hosted)
    assert Replay(library.saved()[0]).header.mods == ["nerf (mod 0a1b2c3d)"]


def test_the_server_says_when_a_replay_could_not_be_saved(host, home, caplog):
    caplog.set_level("INFO", "game.net")
    home.mkdir(exist_ok=True)
    library.folder().write_text("a file where the folder should be")
    party = host(director=lobby.Lobby(lobby.LobbySettings((FLAGS,), record=True)))
    guest = party.join(Hello(name="Ada"))
    party.play()
    guest.client.close()
    party.until(lambda: not party.server.hosted)
    assert caplog.messages[-1].startswith("The replay was not saved")


@pytest.mark.parametrize("stay", [0.3, 0.5, 1, 2])
def test_someone_who_leaves_a_quiet_lobby_is_gone_at_once(host, stay):
    party = host()
    guest = party.join(Hello())
    party.run(stay)
    guest.client.close()
    party.run(1)
    assert party.server.members == []
