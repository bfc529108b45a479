"""What a client is not told."""

import random

from components.command import AIM_STEPS, Command, aim_steps
from components.config import Seat
from components.events import Died, Fired
from game.content import load_content
from game.net.director import Director
from game.net.messages import Extra, Hello
from tests.rigs.arena import rules_for
from tests.rigs.network import POOR, Line
from tests.rigs.replays import ARENA
from tests.rigs.serving import (
    events_shown,
    everything_sent,
)
from tools.bench.roamer import Roamer

LONG = "\n".join(["." * 120] * 3 + ["S" + "." * 100 + "+" + "." * 18, "#" * 110 + "^" * 10])


def test_enemies_shots_and_pickups_out_of_sight_are_left_out(staged):
    session, hosted, me, enemy = staged(rules_for(LONG, health=500, weapons=("grenade",)), Line(), Line())
    hosted.match.place(1, 101.5, 1.5)
    session.run(0.3)
    seen = []
    me.watchers.append(seen.append)
    enemy.command = Command(fire=1, aim=aim_steps(-1.57))
    session.run(1.5)
    assert hosted.snapshot.pickups == (False,)
    assert seen
    for snapshot in seen:
        assert list(snapshot.fighters) == [0]
        assert snapshot.projectiles == ()
        assert snapshot.events == ()
        assert snapshot.pickups == (True,)

    hosted.match.place(0, 80, 1.5)
    session.run(0.7)
    assert me.snapshot.pickups == (False,)
    assert any(isinstance(event, Fired) for snapshot in seen for event in snapshot.events)
    assert me.snapshot.fighters[1].health == 500
    assert enemy.snapshot.fighters[1].health < 500


def go_out(session, hosted, player):
    hosted.match.place(player, 115, 1.5)
    session.until(lambda: hosted.snapshot.players[player].lives == 0)
    session.run(0.7)


def test_one_who_is_out_is_sent_only_what_a_team_mate_sees(staged):
    session, hosted, me = staged(
        rules_for(LONG, teams=True, lives=1), Line(), teams=("red", "red", "blue", "blue"), extra=3
    )
    for player, x in ((1, 2), (2, 12), (3, 60)):
        hosted.match.place(player, x, 1.5)
    go_out(session, hosted, 0)
    assert sorted(me.snapshot.fighters) == [1, 2]


def test_one_who_is_out_with_no_team_mate_left_may_watch_anyone(staged):
    session, hosted, me = staged(rules_for(LONG, lives=1), Line(), extra=2)
    for player, x in ((1, 2), (2, 60)):
        hosted.match.place(player, x, 1.5)
    go_out(session, hosted, 0)
    assert sorted(me.snapshot.fighters) == [1, 2]


def test_a_distant_death_is_told_without_its_place(staged):
    session, hosted, me = staged(rules_for(LONG), Line(), extra=1)
    deaths = events_shown(me, Died)
    hosted.match.place(1, 115, 1.5)
    session.run(1)
    [death] = deaths
    assert death.player == 1
    assert death.weapon == "hazard"
    assert death.x == -1000


def test_a_distant_team_mate_is_placed_roughly_for_the_minimap(staged):
    session, hosted, me = staged(rules_for(LONG, teams=True), Line(), extra=2, teams=("red", "red", "blue"))
    hosted.match.place(1, 90.3, 1.5)
    hosted.match.place(2, 91, 1.5)
    session.run(0.5)
    assert me.snapshot.fighters[1].motion.x == 91
    assert 2 not in me.snapshot.fighters


def test_a_member_who_is_left_out_hears_only_what_the_director_says(host):
    class Asking(Director):
        def heard(self, member, message):
            member.send(Extra.of("echo", [message.read(int), message.read(str)]))

    session = host(director=Asking())
    client = session.join(Hello()).client
    session.run(0.3)
    session.server.start(rules_for(ARENA)).add(Seat("Someone"))
    client.say(Extra.of("number", 7))
    session.run(1)
    assert client.match is None
    assert client.lobby.people == ()
    assert [extra.read(list) for extra in client.extras] == [[7, None]]


class Puppeteer:
    """Stands in for a bot's mind, and plays given commands."""

    def __init__(self, commands):
        self.commands = commands

    def act(self, snapshot):
        return self.commands.get(snapshot.tick + 1, Command())


def disguised(commands):
    """The same play, but with other counts of the buttons, and with an aim that differs where that cannot be seen."""
    chance = random.Random(0)
    countdown = 50
    shown_step = 16
    changed = {}
    for tick, command in commands.items():
        if tick < countdown:
            aim = chance.randrange(AIM_STEPS)
        else:
            aim = (round(command.aim / shown_step) * shown_step + chance.randint(-7, 7)) % AIM_STEPS
        changed[tick] = command._replace(jump=command.jump + 40, dash=command.dash + 80, aim=aim)
    return changed


def test_an_anonymous_seat_is_byte_for_byte_the_same_for_a_person_and_a_bot_that_play_alike(host, monkeypatch):
    """The person joins first, on a poor line, and leaves halfway. The bot counts buttons and aims its own way."""
    rules = rules_for(ARENA, countdown=1)
    sent = everything_sent(monkeypatch)
    played = {}

    def start_with_a_judge(session, first_seat, member=None):
        judge = session.join(Hello(name="Judge"))
        session.run(0.5)
        hosted = session.server.start(rules, seed=1, anonymous=True)
        hosted.add(first_seat, member)
        hosted.add(Seat("Player2"), session.member(judge))
        return hosted, judge

    def sent_to(session, judge):
        shown = judge.snapshot.players[0]
        assert shown.name == "Player1"
        assert shown.team == ""
        assert shown.colour == "#ffffff"
        assert shown.bot == ""
        return sent[session.member(judge).link]

    def with_a_person():
        session = host(director=Director())
        person = session.join(Hello(name="Ada", colour="#123456"), POOR, Roamer(5, fires=False, hooks=False))
        session.run(2)
        hosted, judge = start_with_a_judge(session, Seat("Player1", colour="#ffffff"), session.member(person))
        session.after_tick.append(lambda: played.update({hosted.snapshot.tick: hosted.snapshot.fighters[0].command}))
        session.run(3)
        person.client.close()
        session.run(1)
        return sent_to(session, judge)

    def with_a_bot():
        session = host(director=Director())
        session.run(2)
        seat = Seat("Player1", colour="#ffffff", bot="dummy", spec=load_content().bot("dummy"))
        hosted, judge = start_with_a_judge(session, seat)
        monkeypatch.setattr(hosted.match.bot(0), "act", Puppeteer(disguised(played)).act)
        session.run(4)
        return sent_to(session, judge)

    of_person = with_a_person()
    of_bot = with_a_bot()
    assert of_person == of_bot
    assert len(of_bot) > 90
    assert {command.move for command in played.values()} == {-1, 0, 1}
