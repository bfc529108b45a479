"""Nothing that reaches a judge tells a person from a bot, but how they play."""

from collections import Counter
from random import Random

from components.command import Command
from components.config import Seat
from game.net.messages import Choose, Say
from game.study.messages import Between, Playing, Voting
from game.study.trial import Judge, Trial
from systems import roster
from systems.ai.bot import Bot
from tests.rigs.network import POOR, Line
from tests.rigs.serving import (
    everything_sent,
)
from tools.bench.roamer import Roamer


class Rigged(Random):
    """Draws the given mix, picks people in the order they came, and seats the Judge first."""

    def __init__(self, mix):
        super().__init__()
        self.mix = mix

    def choice(self, options):
        return self.mix if self.mix in options else options[0]

    def random(self):
        return 0.0

    def shuffle(self, seats):
        seats.sort(key=lambda seat: seat.name != "Judge")

    def sample(self, options, count):
        return options[:count]

    def getrandbits(self, _):
        return 7


def test_a_judge_is_sent_the_same_bytes_whether_a_person_or_a_bot_plays_the_other_seat(
    open_study, tmp_path, monkeypatch
):
    """From the start of the match until after the ballot. The other person chats, lags, votes, sits out or leaves."""
    sent = everything_sent(monkeypatch)
    played = {}
    # From its first tick a bot repeats the person's commands, whose counts of presses must not start again.
    monkeypatch.setattr(Bot, "act", lambda _, snapshot: played.get(snapshot.tick + 1, Command()))
    monkeypatch.setattr(roster, "reset_buttons", lambda _: None)

    def stream(mix, line, leaves=False):
        session = open_study("Judge", path=tmp_path / f"{len(sent)}.csv", fighters=2, seconds=3, countdown=1, repeats=2)
        session.study._chance = Rigged(mix)
        [judge] = session.judges
        judge.votes = False
        judge.readies = False
        session.run(0.5)
        ada = session.admit("Ada", line, Roamer(5, fires=False, hooks=False), colour="#123456")
        session.run(3)
        heard = sent[session.member(judge.guest).link]
        heard.clear()
        judge.readies = True

        def note_the_persons_command():
            hosted = session.server.hosted
            if hosted and not hosted.match.bot(1):
                played[hosted.snapshot.tick] = hosted.snapshot.fighters[1].command

        session.after_tick.append(note_the_persons_command)
        session.run(2)
        if leaves:
            ada.client.close()
        else:
            ada.client.say(Say("I am a person"))
        ada.client.say(Choose("watch", ready=True))
        session.run(4)
        assert isinstance(judge.stage, Voting)
        judge.votes = True
        judge.readies = False
        session.run(2)
        assert isinstance(judge.stage, Between)
        return heard

    with_a_person = stream(2, POOR)
    assert len(with_a_person) > 100
    assert len({command.move for command in played.values()}) == 3
    assert with_a_person == stream(1, Line())
    assert with_a_person == stream(1, POOR, leaves=True)
    with_a_leaver = stream(2, POOR, leaves=True)  # if the farewell is lost, their fighter stands for a while
    assert with_a_leaver == stream(1, Line())


def test_someone_who_sits_out_sees_nothing_of_the_match(open_study):
    session = open_study("Ada", "Bo", mixes=(1,))
    session.until(lambda: any(judge.guest.snapshot for judge in session.judges))
    [idle] = [judge for judge in session.judges if not judge.client.match]
    watched = []
    session.after_tick.append(lambda: watched.append(idle.client.match))
    session.finish()
    assert not any(watched)
    assert not idle.client.lobby.people
    assert not idle.client.chat
    assert Playing(1, 1, seated=False, seconds_left=1) in idle.stages
    assert not any(isinstance(stage, Voting) for stage in idle.stages)


class SeatList(list):
    """Stands in for a hosted match, and notes each seat with its member."""

    def add(self, seat, member=None):
        self.append((seat, member))
        return len(self)


def test_names_seats_and_colours_are_dealt_evenly_to_people_and_bots():
    chance = Random(0)
    dealt = Counter()
    people = [Judge(name, name, "some") for name in ("first to join", "second")]
    for _ in range(2800):
        seats = SeatList()
        Trial(1, seats, people, [Seat("Ace", bot="ace")] * 2, chance)
        assert len({seat.colour for seat, _ in seats}) == 4
        dealt.update((look, member) for seat, member in seats for look in (seat.name, seat.colour))
    for (look, member), count in dealt.items():
        choices = 4 if look.startswith("Player") else 7
        seats_held = 1 if member else 2
        expected = 2800 / choices * seats_held
        assert abs(count - expected) < 4 * expected**0.5
    assert len(dealt) == 3 * (4 + 7)
