"""Coming and going where the rules deal the sides, bring in bots, or put players out."""

import pytest

from components.world.effects import effects_of
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello
from systems import health
from systems.players import player_entities, players
from tests.rigs.arena import rules_for
from tests.rigs.replays import ARENA


class Party:
    """People on a server, whose empty seats are filled with bots that stand still."""

    def __init__(self, host, content, mode, names, fighters=0, **figures):
        rules = content.rules(rules_for(ARENA).map, mode).with_mode(countdown=0, **figures)
        self.session = host(director=Lobby(LobbySettings((rules,), (content.seat("dummy"),), fighters)))
        self.guests = {}
        for name in names:
            self.arrive(name)
        self.session.play()
        self.hosted = self.session.server.hosted

    @property
    def seated(self):
        return {line.name: line for line in self.hosted.snapshot.players.values() if not line.extra}

    def effects_on(self, name):
        return list(effects_of(self.hosted.snapshot.things, self.seated[name].player))

    def kill(self, name):
        """In the middle, away from the others."""
        number = self.seated[name].player
        self.hosted.match.place(number, 15.5, 1.4375)
        tick = self.hosted.match.select()
        health.kill(tick, player_entities()[number], players()[number], number, "blaster")
        self.session.run(0.2)

    def arrive(self, name):
        self.guests[name] = self.session.join(Hello(name=name), secret=name.encode())
        self.session.run(0.5)

    def quit(self, name):
        self.guests.pop(name).client.close()
        self.session.run(0.5)

    def choose(self, name, side):
        self.guests[name].client.say(Choose(side, ready=False))
        self.session.run(0.3)

    def go_and_come_back(self, name, how):
        if how == "quits":
            self.quit(name)
            self.arrive(name)
        else:
            self.choose(name, "watch")
            self.choose(name, "")


@pytest.fixture
def party(host, content):
    return lambda *arguments, **options: Party(host, content, *arguments, **options)


FOUR = ("Ann", "Bo", "Cy", "Di")
ESCAPES = pytest.mark.parametrize(("how", "fighters"), [("quits", 0), ("quits", 6), ("watches", 0), ("watches", 6)])


@ESCAPES
def test_one_who_is_out_stays_out(party, how, fighters):
    game = party("survival", FOUR, fighters)
    game.kill("Ann")
    game.go_and_come_back("Ann", how)
    assert (game.seated["Ann"].lives, game.seated["Ann"].deaths) == (0, 1)
    assert game.seated["Ann"].player not in game.hosted.snapshot.fighters


@ESCAPES
def test_one_who_is_frozen_stays_frozen_where_they_were(party, how, fighters):
    game = party("freeze", FOUR, fighters)
    game.kill("Ann")
    game.go_and_come_back("Ann", how)
    assert game.effects_on("Ann") == ["frozen"]
    assert game.hosted.snapshot.fighters[game.seated["Ann"].player].motion.x == 15.5


@ESCAPES
def test_one_who_is_infected_stays_infected(party, how, fighters):
    game = party("infection", FOUR[:2], fighters)
    game.kill("Ann")
    game.go_and_come_back("Ann", how)
    assert (game.seated["Ann"].team, game.seated["Ann"].role) == ("red", "infected")


def test_a_new_round_frees_one_who_left_while_out(party):
    game = party("survival", FOUR[:3], round_break=0.1)
    game.kill("Ann")
    game.quit("Ann")
    game.kill("Bo")
    game.arrive("Ann")
    assert game.hosted.snapshot.round.number == 2
    assert game.seated["Ann"].lives == 1


@pytest.mark.parametrize(("mode", "names"), [("survival", FOUR[:3]), ("freeze", FOUR)])
def test_a_round_ends_when_the_last_of_a_side_leaves(party, mode, names):
    game = party(mode, names)
    game.kill("Ann")
    game.quit("Cy")
    assert game.hosted.snapshot.round.has_ended
    assert game.seated["Bo"].player in game.hosted.snapshot.round.winners


def test_a_newcomer_takes_over_from_a_bot_that_is_out_and_has_none_of_its_score(party):
    game = party("survival", ["Ann"], fighters=4)
    bot = game.hosted.snapshot.players[1].name
    game.kill(bot)
    game.arrive("Bo")
    assert (game.seated["Bo"].player, game.seated["Bo"].lives, game.seated["Bo"].deaths) == (1, 0, 0)
    assert len(game.hosted.snapshot.fighters) == 3


def test_an_arrival_leaves_the_sides_that_the_rules_have_made(party):
    game = party("infection", FOUR[:2], fighters=4)
    game.kill("Ann")
    game.arrive("Cy")
    assert {name: line.team for name, line in game.seated.items() if line.team == "red"} == {"Ann": "red"}
    assert len(game.seated) == 4
    assert not game.guests["Ann"].client.lobby.teams


def test_a_change_of_team_in_a_round_keeps_the_teams_full(party):
    game = party("freeze", FOUR[:2], fighters=4)
    game.choose("Bo", "red")
    assert game.seated["Bo"].team == "red"
    assert sorted(line.team for line in game.seated.values()) == ["blue", "blue", "red", "red"]


def test_extras_neither_fill_seats_nor_lose_theirs_to_an_arrival(party):
    game = party("waves", ["Ann"], fighters=2, spawn_protection=30)
    game.session.run(2)
    game.arrive("Bo")
    assert sorted(game.seated) == ["Ann", "Bo"]
    assert sum(line.extra for line in game.hosted.snapshot.players.values()) == 3


def test_a_full_server_keeps_a_place_for_the_rules_own_bots(party):
    game = party("waves", ["Ann"], fighters=16)
    game.session.run(0.5)
    assert (len(game.seated), len(game.hosted.snapshot.players)) == (15, 16)
    assert game.guests["Ann"].client.lobby.fighters == 15


def test_team_mates_stay_together_when_someone_arrives_after_a_swap_of_sides(party):
    game = party("freeze", FOUR[:2], swap_sides_every=1, round_break=0.1)
    game.choose("Ann", "red")
    game.kill("Ann")
    game.arrive("Cy")
    assert game.hosted.snapshot.round.number == 2
    assert [game.seated[name].team for name in ("Ann", "Bo", "Cy")] == ["blue", "red", "blue"]
