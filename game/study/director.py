"""Runs a study with no operator: gather, play, vote, and again until the plan is done."""

import logging
import math
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Literal

from game.navigation import graph_for
from game.net.director import Director
from game.net.member import Member
from game.net.messages import MAX_NAME, Choose, Extra, Order, Say
from game.replay import library
from game.study import messages, schedule
from game.study.ballot_box import BallotBox
from game.study.figures import scores
from game.study.messages import EXPERIENCE, HandIn, Mark, Ready, SignIn, Stage
from game.study.plan import Plan
from game.study.trial import Judge, Trial
from game.study.votes import save_votes, tidy_name
from game.warm_up import warm_up

LAST_LOOK = 2.5  # seconds at the end of a match
PATIENCE = 60.0  # the wait for the rest, once half are ready

log = logging.getLogger(__name__)


class Study(Director):
    """Once play has begun, what a judge is told depends on their own acts and matches, and on no one else."""

    activity = "study"

    def __init__(self, plan: Plan, votes: Path, seed: int | None = None) -> None:
        self.plan, self.box = plan, BallotBox(votes)
        self.phase: Literal["gathering", "playing", "between", "finished"] = "gathering"
        self.mixes = schedule.remaining(plan.spec, self.box.votes)
        self._chance = Random(seed)
        self._planned, self._wanted = len(plan.spec.matches), max(plan.spec.matches)
        self._played = self._planned - len(self.mixes)  # as judges are told: even a match with no vote counts
        self._number = schedule.last_match(self.box.votes)
        self._judges: dict[Member, Judge] = {}
        self._refused: dict[Member, str] = {}
        self._told: dict[Member, Stage] = {}
        self._trial: Trial | None = None
        self._ends_at = self._patient_until = math.inf  # of the match or the voting; of the wait for Ready

    def prepare(self) -> None:
        save_votes(self.box.path, ())  # a place that cannot be written fails now, before anyone has played
        warm_up()
        graph_for(self.plan.rules)

    def describe(self) -> str:
        return "Turing test"

    def refusal(self, member: Member) -> str:
        return "This study is over." if self.phase == "finished" else ""

    def left(self, member: Member, player: int | None) -> None:
        self._told.pop(member, None)
        self._refused.pop(member, None)
        judge, trial = self._judges.pop(member, None), self._trial
        if judge and trial and trial.seats.pop(judge, None) is not None and player is not None:
            if not trial.seats:
                self._end_match()
            elif trial.hosted.snapshot.phase != "over":
                trial.stand_in(player, self._chance.choice(self.plan.bots))

    def heard(self, member: Member, message: Choose | Say | Extra) -> None:
        said = messages.from_judge(message) if isinstance(message, Extra) else None
        judge, voting = self._judges.get(member), self._trial if self.phase == "between" else None
        match said:
            case SignIn() if not judge:
                self._sign_in(member, said)
            case Ready() if judge and self.phase != "playing":
                judge.choice = said
            case Mark() if judge and voting and (vote := voting.vote(judge, said)):
                self.box.cast(vote)
            case HandIn(number) if judge and voting and number == voting.number:
                voting.seats.pop(judge, None)

    def ordered(self, order: Order) -> None:
        if order.what == "end" and self.phase == "between":
            self._finish()

    def tick(self) -> None:
        now, trial = self.server.now, self._trial
        self.box.save(now)
        if self.phase == "playing":
            if trial and trial.hosted.snapshot.phase != "over":
                self._ends_at = now + LAST_LOOK
            elif now >= self._ends_at:
                self._end_match()
        elif trial:
            if not trial.seats or now >= self._ends_at:
                self._close_ballots()
        elif self.phase != "finished" and not self.box.problem:
            self._go_on()
        for member in self.server.members:
            if (stage := self._stage(member)) != self._told.get(member):
                self._told[member] = stage
                member.send(stage.wrapped())

    def _sign_in(self, member: Member, form: SignIn) -> None:
        """By a name of their own choosing, which finds their earlier votes after a crash."""
        name = tidy_name(form.name, MAX_NAME) or tidy_name(member.name)
        if any(judge.name.casefold() == name.casefold() for judge in self._judges.values()):
            self._refused[member] = name
        elif form.experience in EXPERIENCE:
            self._judges[member] = Judge(member, name, form.experience)

    def _go_on(self) -> None:
        judges = list(self._judges.values())
        ready = [judge for judge in judges if judge.choice.ready]
        enough = len(ready) >= self._wanted or all(judge.choice.short_handed for judge in judges)
        if not self.mixes:
            self._finish()
        elif not judges:
            self.phase, self._patient_until = "gathering", math.inf
        elif self._waited_for(ready) and (enough or self.phase != "gathering"):
            if len(judges) < min(self.mixes):
                self._finish()
            else:
                self._start(ready)

    def _waited_for(self, ready: list[Judge]) -> bool:
        half = len(ready) * 2 >= len(self._judges)
        self._patient_until = min(self._patient_until, self.server.now + PATIENCE) if half else math.inf
        return len(ready) == len(self._judges) or self.server.now >= self._patient_until

    def _start(self, ready: list[Judge]) -> None:
        plan, votes, chance = self.plan, self.box.votes, self._chance
        possible = [mix for mix in self.mixes if mix <= len(ready)]
        if not possible:
            return
        mix = chance.choice(possible)
        chosen = schedule.choose_people([judge.name for judge in ready], mix, votes, chance)
        bots = schedule.choose_bots(plan.bots, plan.spec.fighters - mix, votes, mix, chance)
        recording = library.Recording(plan.rules) if plan.spec.record else None
        if recording:
            with suppress(OSError):
                library.star(recording.path)
        hosted = self.server.start(plan.rules, chance.getrandbits(31), anonymous=True, recorder=recording)
        self._number += 1
        self._trial = Trial(self._number, hosted, [judge for judge in ready if judge.name in chosen], bots, chance)
        self.phase, self._patient_until = "playing", math.inf
        for judge in self._judges.values():
            judge.choice = Ready(False)
        log.info("Match %d begins", self._number)

    def _end_match(self) -> None:
        self.server.stop()
        self.phase, self._ends_at = "between", self.server.now + self.plan.spec.voting_time

    def _close_ballots(self) -> None:
        self._trial, self._played = None, self._played + 1
        self.mixes = schedule.remaining(self.plan.spec, self.box.votes)
        log.info("Voting on match %d is over; %d votes so far", self._number, len(self.box.votes))

    def _finish(self) -> None:
        if self._trial:
            self._close_ballots()
        self.phase = "finished"
        log.info("The study is over")

    def _stage(self, member: Member) -> Stage:
        judge, trial, spec, planned = self._judges.get(member), self._trial, self.plan.spec, self._planned
        played = min(self._played, planned - 1)
        own = trial.seats.get(judge) if trial and judge else None
        if self.phase == "finished" and not self.box.problem:
            told = self._told.get(member)
            return told if isinstance(told, messages.Finished) else self._results(member, judge)
        if not judge:
            return messages.Signing(self._refused.get(member, ""))
        if self.phase == "gathering":
            here = len(self._judges)
            return messages.Gathering(here, self._wanted, played, planned, round(spec.seconds), judge.choice)
        if trial and self.phase == "playing":
            return messages.Playing(played + 1, planned, own is not None, trial.seconds_left if own is None else 0)
        if trial and own is not None:
            left = max(math.ceil(self._ends_at - self.server.now), 0)
            return messages.Voting(trial.number, played + 1, planned, own, trial.candidates, left)
        if self.box.problem:
            return messages.Unsaved(self.box.problem)
        if trial:
            played = planned if len(self.mixes) == 1 else min(played + 1, planned - 1)
        return messages.Between(played, planned, judge.choice.ready)

    def _results(self, member: Member, judge: Judge | None) -> messages.Finished:
        votes = self.box.votes
        own = [vote.right for vote in votes if judge and vote.judge.casefold() == judge.name.casefold()]
        return messages.Finished(scores(votes), sum(own), len(own), str(self.box.path) if member.is_host else "")
