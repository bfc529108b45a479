"""Scripted judges, and a short study for them. Their votes mean nothing outside a test."""

from functools import cache

from components.config import MatchConfig, Seat
from components.units import ticks
from game.content import load_content
from game.match import Match
from game.net.messages import Hello
from game.study.director import Study
from game.study.messages import Between, Gathering, HandIn, Ready, SignIn, Signing, VoteCast, Voting, stage_in
from game.study.plan import PlanSpec, plan_from
from tests.rigs.arena import rules_for
from tests.rigs.network import SimulatedSession
from tests.rigs.replays import ARENA, record
from tools.bench.roamer import Roamer

SHORT = {"map": "belfry", "bots": ("dummy",), "seconds": 1, "countdown": 0, "repeats": 1, "record": False}


def short_plan(**changes):
    return plan_from(PlanSpec(**SHORT | changes), load_content())


class ScriptedJudge:
    """Signs in, is always ready, and calls every fighter human. Each of these can be switched off."""

    def __init__(self, guest, name, experience="some"):
        self.guest = guest
        self.client = guest.client
        self.name = name
        self.experience = experience
        self.readies = True
        self.votes = True
        self.short_handed = False
        self.stages = []
        self._answered = None

    @property
    def stage(self):
        return self.stages[-1] if self.stages else None

    def say(self, said):
        self.client.say(said.wrapped())

    def attend(self):
        while self.client.extras:
            self.stages.append(stage_in(self.client.extras.popleft()))
        stage = self.stage
        if stage is self._answered or self.client.farewell:
            return
        match stage:
            case Signing(refused=""):
                self.say(SignIn(self.name, self.experience))
            case Gathering(choice=Ready(ready=False)) | Between(ready=False) if self.readies:
                self.say(Ready(short_handed=self.short_handed))
            case Voting() if self.votes:
                for player in self.others:
                    self.say(VoteCast(stage.match, player, "human"))
                self.say(HandIn(stage.match))
            case _:
                return
        self._answered = stage

    @property
    def others(self):
        return [fighter.player for fighter in self.stage.fighters if fighter.player != self.stage.own]


class SimulatedStudy(SimulatedSession):
    """A study on the simulated network."""

    def __init__(self, path, names=(), seed=0, entry_rules=None, **plan):
        self.study = Study(short_plan(**plan), path, seed)
        super().__init__(self.study, entry_rules)
        self.judges = [self.admit(name) for name in names]

    def admit(self, name, line=None, script=None, **hello):
        judge = ScriptedJudge(self.join(Hello(name=name, **hello), line, script), name)
        self.after_tick.append(judge.attend)
        return judge

    def finish(self, seconds=120):
        self.until(lambda: self.study.phase == "finished", seconds)
        self.run(0.5)


@cache
def _mixed_match():
    rules = rules_for(ARENA, time_limit=62, sudden_death=False)
    seats = Seat("Ada", colour="#123456"), Seat("Ace", bot="ace"), Seat("Dummy", bot="dummy")
    scripts = {player: Roamer(player) for player in (0, 1)}
    snapshots = []
    with Match(MatchConfig(rules, seats), 1) as match:
        for _ in range(ticks(61)):
            commands = {player: script(match.snapshot, player) for player, script in scripts.items()}
            snapshots.append(match.step(commands))
    return rules, snapshots


def record_mixed_match(path, **options):
    """Four clips' worth of Ada, a seat that is labelled as the bot `ace`, and a dummy that stands still."""
    rules, snapshots = _mixed_match()
    return record(path, rules, snapshots, **options)
