"""What a client is not told."""

import random

from components.command import Command, aim_steps
from components.config import Seat
from components.events import Died, Fired
from game.content import load_content
from game.net.director import Director
from game.net.link import Link
from game.net.messages import Extra, Hello
from tests.rigs.arena import rules_for
from tests.rigs.network import POOR, Line
from tests.rigs.replays import ARENA
from tools.bench.roamer import Roamer

LONG = "\n".join(["." * 120] * 3 + ["S" + "." * 100 + "+" + "." * 18, "#" * 110 + "^" * 10])


def test_enemies_shots_and_pickups_out_of_sight_are_left_out(staged):
    party, hosted, me, enemy = staged(rules_for(LONG, health=500, weapons=("grenade",)), Line(), Line())
    hosted.match.place(1, 101.5, 1.5)
    party.run(0.3)
    seen = []
    me.watchers.append(seen.append)
    enemy.command = Command(fire=1, aim=aim_steps(-1.57))
    party.run(1.5)
    assert hosted.snapshot.pickups == (False,)
    assert {(tuple(it.fighters), it.projectiles, it.events, it.pickups) for it in seen} == {((0,), (), (), (True,))}

    hosted.match.place(0, 80, 1.5)
    party.run(0.7)
    assert me.snapshot.pickups == (False,)
    assert any(isinstance(event, Fired) for it in seen for event in it.events)
    assert me.snapshot.fighters[1].health == 500 > enemy.snapshot.fighters[1].health


def test_a_distant_death_is_told_without_its_place(staged):
    party, hosted, me = staged(rules_for(LONG), Line(), extra=1)
    events = []
    me.watchers.append(lambda snapshot: events.extend(snapshot.events))
    hosted.match.place(1, 115, 1.5)
    party.run(1)
    assert [(event.player, event.weapon, event.x) for event in events if isinstance(event, Died)] == [
        (1, "hazard", -1000)
    ]


def test_a_distant_team_mate_is_placed_roughly_for_the_minimap(staged):
    party, hosted, me = staged(rules_for(LONG, teams=True), Line(), extra=2, teams=("red", "red", "blue"))
    hosted.match.place(1, 90.3, 1.5)
    hosted.match.place(2, 91, 1.5)
    party.run(0.5)
    assert {number: it.motion.x for number, it in me.snapshot.fighters.items() if number} == {1: 91}


def test_a_member_who_is_left_out_hears_only_what_the_director_says(host):
    class Asking(Director):
        def heard(self, member, message):
            member.send(Extra.of("echo", [message.read(int), message.read(str)]))

    party = host(director=Asking())
    client = party.join(Hello()).client
    party.run(0.3)
    party.server.start(rules_for(ARENA)).add(Seat("Someone"))
    client.say(Extra.of("number", 7))
    party.run(1)
    assert (client.match, client.lobby.people, [it.read(list) for it in client.extras]) == (None, (), [[7, None]])


class Puppeteer:
    """Stands in for a bot's mind, and plays given commands."""

    def __init__(self, commands):
        self.commands = commands

    def act(self, snapshot):
        return self.commands.get(snapshot.tick + 1, Command())


def test_an_anonymous_seat_is_byte_for_byte_the_same_for_a_person_and_a_bot_that_play_alike(host, monkeypatch):
    """The person joins first, on a poor line, and leaves halfway. The bot counts buttons and aims its own way."""
    rules = rules_for(ARENA, countdown=1)
    sent = {}
    played = {}

    def noting(send):
        return lambda link, data: (sent.setdefault(link, []).append(data), send(link, data))

    for name in ("send_message", "send_datagram"):
        monkeypatch.setattr(Link, name, noting(getattr(Link, name)))

    def judged(by_a_person):
        party = host(director=Director())
        person = party.join(Hello(name="Ada", colour="#123456"), POOR, Roamer(5, False, False)) if by_a_person else None
        party.run(2)
        judge = party.join(Hello(name="Judge"))
        party.run(0.5)
        hosted = party.server.start(rules, seed=1, anonymous=True)
        bot = Seat("Player1", colour="#ffffff", bot="dummy", spec=load_content().bot("dummy"))
        hosted.add(Seat("Player1", colour="#ffffff"), party.member(person)) if person else hosted.add(bot)
        hosted.add(Seat("Player2"), party.member(judge))
        if person:
            party.after_tick.append(lambda: played.update({hosted.snapshot.tick: hosted.snapshot.fighters[0].command}))
        else:
            monkeypatch.setattr(hosted.match.bot(0), "act", Puppeteer(disguised(played)).act)
        party.run(3)
        if person:
            person.client.close()
        party.run(1)
        assert judge.snapshot.players[0][1:5] == ("Player1", "", "#ffffff", "")
        return sent[party.member(judge).link]

    def disguised(commands):
        chance = random.Random(0)
        return {
            tick: it._replace(
                jump=it.jump + 40,
                dash=it.dash + 80,
                aim=chance.randrange(4096) if tick < 50 else (round(it.aim / 16) * 16 + chance.randint(-7, 7)) % 4096,
            )
            for tick, it in commands.items()
        }

    of_person = judged(by_a_person=True)
    of_bot = judged(by_a_person=False)
    assert of_person == of_bot
    assert len(of_bot) > 90
    assert len({it.move for it in played.values()}) == 3
