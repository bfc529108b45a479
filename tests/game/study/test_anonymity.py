"""Nothing that reaches a judge tells a person from a bot, but how they play."""

from collections import Counter
from random import Random
from types import SimpleNamespace

from components.command import Command
from components.config import Seat
from game.net.link import Link
from game.net.messages import Choose, Say
from game.study.messages import Between, Playing, Voting
from game.study.trial import Judge, Trial
from tests.rigs.network import POOR, Line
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


def test_a_judge_is_sent_the_same_bytes_whether_a_person_or_a_bot_plays_the_other_seat(sitting, tmp_path, monkeypatch):
    """From the start of the match until after the ballot. The other person chats, lags, votes, sits out or leaves."""
    sent = {}
    played = {}

    def noting(send):
        return lambda link, data: (sent.setdefault(link, []).append(data), send(link, data))

    for name in ("send_message", "send_datagram"):
        monkeypatch.setattr(Link, name, noting(getattr(Link, name)))

    def stream(mix, line, leaves=False):
        party = sitting("Judge", path=tmp_path / f"{len(sent)}.csv", fighters=2, seconds=3, countdown=1, repeats=2)
        party.study._chance = Rigged(mix)
        [judge] = party.judges
        judge.votes = judge.readies = False
        party.run(0.5)
        ada = party.admit("Ada", line, Roamer(5, False, False), colour="#123456")
        party.run(3)
        heard = sent[party.member(judge.guest).link] = []
        judge.readies = True

        def puppeteer():
            if not (hosted := party.server.hosted):
                return
            if bot := hosted.match.bot(1):
                bot.act = lambda snapshot: played.get(snapshot.tick + 1, Command())
            else:
                played[hosted.snapshot.tick] = hosted.snapshot.fighters[1].command

        party.after_tick.append(puppeteer)
        party.run(2)
        ada.client.close() if leaves else ada.client.say(Say("I am a person"))
        ada.client.say(Choose("watch", ready=True))
        party.run(4)
        assert isinstance(judge.stage, Voting)
        judge.votes = True
        judge.readies = False
        party.run(2)
        assert isinstance(judge.stage, Between)
        return heard

    with_a_person = stream(2, POOR)
    assert len(with_a_person) > 100
    assert len({command.move for command in played.values()}) == 3
    assert with_a_person == stream(1, Line())
    assert with_a_person == stream(1, POOR, leaves=True)
    assert with_a_person == stream(2, POOR, leaves=True)


def test_someone_who_sits_out_sees_nothing_of_the_match(sitting):
    party = sitting("Ada", "Bo", mixes=(1,))
    party.until(lambda: any(judge.guest.snapshot for judge in party.judges))
    [idle] = [judge for judge in party.judges if not judge.client.match]
    watched = []
    party.after_tick.append(lambda: watched.append(idle.client.match))
    party.finish()
    assert not any(watched)
    assert not idle.client.lobby.people
    assert not idle.client.chat
    assert Playing(1, 1, seated=False, seconds_left=1) in idle.stages
    assert not any(isinstance(stage, Voting) for stage in idle.stages)


def test_names_seats_and_colours_are_dealt_evenly_to_people_and_bots():
    chance = Random(0)
    dealt = Counter()
    people = [Judge(name, name, "some") for name in ("first to join", "second")]
    for _ in range(2800):
        seats = []
        hosted = SimpleNamespace(add=lambda seat, member=None, seats=seats: seats.append((seat, member)) or len(seats))
        Trial(1, hosted, people, [Seat("Ace", bot="ace")] * 2, chance)
        assert len({seat.colour for seat, _ in seats}) == 4
        dealt.update((look, member) for seat, member in seats for look in (seat.name, seat.colour))
    for (look, member), count in dealt.items():
        expected = 2800 / (4 if look.startswith("Player") else 7) * (1 if member else 2)
        assert abs(count - expected) < 4 * expected**0.5
    assert len(dealt) == 3 * (4 + 7)
