"""Modes of random rules are played, coached, recorded, taken over and served, and nothing breaks or grows."""

from contextlib import closing

import pytest

from components.command import Command
from components.config import MatchConfig, Seat
from game.coaching.advice import advice
from game.coaching.coach import Coach
from game.coaching.levels import ladder_of
from game.coaching.review import MatchReview
from game.coaching.takeover import Takeover
from game.match import Match
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Choose, Hello
from game.progress import ProgressStore
from game.replay.reader import Replay
from game.replay.recorder import Recorder
from game.replay.takeover_limits import why_not_take_over
from game.trials.records import RecordBook
from game.trials.run import TrialRun
from game.trials.trial import lay_out
from systems.objectives import objective_of
from tests.rigs.auditor import Auditor
from tests.rigs.fuzzing import dice_for, rounds
from tests.rigs.network import POOR, SimulatedSession
from tests.rigs.random_modes import random_play
from tools.bench.roamer import Roamer

pytestmark = pytest.mark.fuzz

TICKS = 300


def audited(match, hands):
    auditor = Auditor(match)
    for _ in range(TICKS):
        if match.snapshot.phase != "over":
            auditor.check(match.step({0: hands(match.snapshot, 0)}))
            yield match.snapshot


@pytest.mark.parametrize("seed", rounds(4))
def test_in_practice_and_in_its_replay(content, tmp_path, seed):
    dice = dice_for(seed)
    rules = random_play(content, dice)
    seats = (Seat("Ada"), content.seat("regular"), content.seat("rookie"))
    played = []
    with Match(MatchConfig(rules, seats), seed) as match, Recorder(tmp_path / "it.gdreplay", rules) as recorder:
        coach = Coach(match, 0, ladder_of(content), saved=False)
        review = MatchReview(0, rules)
        for snapshot in audited(match, Roamer(seed)):
            recorder.add(snapshot, match.unseen())
            review.watch(snapshot)
            coach.after_step(snapshot)
            played.append(snapshot)
        assert all(remark.examples for remark in advice(review, "regular", coach.remarks()))
    replay = Replay(recorder.path)
    for read, truth in zip(replay, played, strict=True):
        assert (read.players, read.fighters, read.round) == (truth.players, truth.fighters, truth.round)
    frame = dice.randrange(len(played))
    if not why_not_take_over(replay, frame, 0):
        with Takeover(replay, frame, 0, content).begin(seed) as match:
            assert list(audited(match, Roamer(seed)))


@pytest.mark.parametrize("seed", rounds(3))
def test_online(content, seed):
    rules = random_play(content, dice_for(f"online {seed}"))
    lobby = Lobby(LobbySettings((rules,), (content.seat("regular"),), fighters=3))
    with closing(SimulatedSession(lobby, seed=seed)) as session:
        guest = session.join(Hello(name="Ann"), POOR, Roamer(seed))
        session.until(lambda: guest.client.welcome)
        guest.client.say(Choose("", ready=True))
        session.until(lambda: guest.snapshot)
        session.run(5)
        assert guest.client.farewell is None


@pytest.mark.parametrize("seed", rounds(4))
def test_as_a_time_trial(content, seed):
    dice = dice_for(f"trial {seed}")
    while not objective_of((rules := random_play(content, dice)).mode).checkpoints:
        pass
    trial = lay_out(rules, [(4, 1, 4, 4), (9, 1, 4, 4)])
    book = RecordBook(ProgressStore("Ada", pytest.fail), pytest.fail)
    for seat in (Seat("Ada"), content.seat("runner")):
        with TrialRun(trial, seat) as run:
            for _ in range(TICKS // 2):
                run.step(Command(move=1))
            if run.state == "finished":
                best = book.enter(trial, run.ghost())
                assert book.ghost_of(trial.key, best).splits == best.splits
