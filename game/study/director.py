"""Runs a study with no operator: gather, play, vote, and again until the plan is done."""

import logging
import math
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Literal

from game.common.text import plain_text
from game.content.provenance import mods_text
from game.net.director import Director
from game.net.member import Member
from game.net.messages import MAX_CHAT, MAX_NAME, Choose, Extra, Order, Say
from game.replay import library
from game.study import messages, schedule
from game.study.ballot_box import BallotBox
from game.study.figures import scores
from game.study.messages import EXPERIENCE, HandIn, Ready, SignIn, Stage, VoteCast
from game.study.plan import StudyPlan
from game.study.rooms import FIRST_ROOM, take_room
from game.study.trial import Judge, Trial
from game.study.vote_rows import tidy_name
from game.study.votes import last_match, save_votes

LAST_LOOK = 2.5  # seconds at the end of a match
PATIENCE = 60.0  # the wait for the rest, once half are ready

log = logging.getLogger(__name__)


class Study(Director):
    """Once play has begun, a judge is told nothing of anyone else, but that the study waits for someone."""

    activity = "study"

    def __init__(self, plan: StudyPlan, votes: Path, seed: int | None = None) -> None:
        self.plan = plan
        self._mods = mods_text(plan.mods)
        self._room = ExitStack()  # holds this run's room in the votes file
        self._resume(votes, FIRST_ROOM)
        self.phase: Literal["gathering", "playing", "between", "finished"] = "gathering"
        self._chance = Random(seed)
        self._planned = len(plan.spec.matches)
        self._wanted = max(plan.spec.matches)  # people
        self._most_judges = 0  # at one time, since play began
        self._stalled = False  # too few are here and ready for any match that is left
        self._judges: dict[Member, Judge] = {}
        self._refused_names: dict[Member, str] = {}
        self._told: dict[Member, Stage] = {}
        self._trial: Trial | None = None  # from the start of a match until its voting closes
        self._ends_at = math.inf  # the match, or the voting
        self._waits_until = math.inf  # for those who are not ready

    @property
    def is_over(self) -> bool:
        """Finished, and with every vote saved."""
        return self.phase == "finished" and not self.box.problem

    def prepare(self) -> None:
        path = self.box.path
        room = self._room.enter_context(take_room(path, self.plan.spec))
        self._resume(path, room)
        save_votes(path, ())  # a place that cannot be written fails now, before anyone has played

    def leave_room(self) -> None:
        """Lets another run go on with what is left of its matches."""
        self._room.close()

    def describe(self) -> str:
        return "Turing test"

    def refusal(self, member: Member) -> str:
        return "This study is over." if self.phase == "finished" else ""

    def returned(self, member: Member) -> None:
        self._told.pop(member, None)

    def left(self, member: Member, player: int | None) -> None:
        self._told.pop(member, None)
        self._refused_names.pop(member, None)
        judge = self._judges.pop(member, None)
        trial = self._trial
        if trial and judge in trial.seats:
            trial.leave(judge, self._chance.choice(self.plan.bots))
            if trial.in_play and not trial.seats:
                self._end_match()
                self._close_ballots()

    def heard(self, member: Member, message: Choose | Say | Extra) -> None:
        said = messages.from_judge(message) if isinstance(message, Extra) else None
        judge = self._judges.get(member)
        if judge is None:
            if isinstance(said, SignIn):
                self._sign_in(member, said)
        elif self.phase != "playing":
            self._hear_judge(judge, said)

    def ordered(self, order: Order) -> None:
        if order.what == "end" and self.phase != "finished":
            self.server.stop()
            self._finish()

    def tick(self) -> None:
        self.box.save(self.server.now)
        self.server.offer_looks(self.plan.looks)
        prepared = self.server.next_match.prepare(self.plan.rules, bots=True)
        if self._trial:
            self._follow(self._trial)
        elif prepared and self.phase != "finished" and not self.box.problem:
            self._go_on()
        self._tell_stages()

    def _resume(self, votes: Path, room: str) -> None:
        self.box = BallotBox(votes, room, self._mods)
        self.mixes = schedule.remaining(self.plan.spec, self.box.votes)
        # As judges are told: even a match with no vote counts.
        self._played = len(self.plan.spec.matches) - len(self.mixes)
        self._number = last_match(vote.match for vote in self.box.votes)

    def _sign_in(self, member: Member, form: SignIn) -> None:
        """By a name of their own choosing, which finds their earlier votes after a crash."""
        name = tidy_name(form.name, MAX_NAME) or tidy_name(member.name)
        if any(judge.name.casefold() == name.casefold() for judge in self._judges.values()):
            self._refused_names[member] = name
        elif form.experience in EXPERIENCE:
            judge = Judge(member, name, form.experience)
            self._judges[member] = judge
            if self._trial:
                self._trial.come_back(judge)
            if self._most_judges:
                self._most_judges = max(self._most_judges, len(self._judges))

    def _hear_judge(self, judge: Judge, said: messages.FromJudge | None) -> None:
        trial = self._trial
        match said:
            case Ready():
                judge.choice = said
            case VoteCast() if trial:
                if vote := trial.vote(judge, said):
                    self.box.cast(vote)
            case HandIn(number) if trial and number == trial.number:
                trial.seats.pop(judge, None)

    # From one match to the next.

    def _follow(self, trial: Trial) -> None:
        """Ends its match, and then its voting, when each is due."""
        now = self.server.now
        if self.phase == "playing":
            if trial.in_play:
                self._ends_at = now + LAST_LOOK
            elif now >= self._ends_at:
                self._end_match()
        elif not trial.awaits_ballots or now >= self._ends_at:
            self._close_ballots()

    def _go_on(self) -> None:
        """With no match or voting under way: starts the next, waits for people, or finishes."""
        # Those who chose to begin with too few for the largest mixes have played all that they meant to.
        if not self.mixes or 0 < self._most_judges < min(self.mixes):
            self._finish()
        elif self._judges:
            self._start_when_due()
        elif self.phase != "gathering":
            self.phase = "gathering"
            self._waits_until = math.inf
            self._stall()

    def _start_when_due(self) -> None:
        ready = [judge for judge in self._judges.values() if judge.choice.ready]
        due = self._waited_for(ready) and self._gathered(ready)
        if due and len(ready) >= min(self.mixes):
            self._start(ready)
        elif due:
            self.phase = "between"
            self._stall()
        elif len(self._judges) >= min(self.mixes):
            self._stalled = False

    def _gathered(self, ready: list[Judge]) -> bool:
        """Play begins with enough people for the largest mix, or once all agree to fewer."""
        if self.phase != "gathering" or len(ready) >= self._wanted:
            return True
        return all(judge.choice.short_handed for judge in self._judges.values())

    def _stall(self) -> None:
        if not self._stalled:
            log.info("The study waits for people who have left or are not ready. To stop with these votes, type: end")
        self._stalled = True

    def _waited_for(self, ready: list[Judge]) -> bool:
        """Whether everyone is ready, or the wait for the rest is over."""
        if len(ready) * 2 >= len(self._judges):
            self._waits_until = min(self._waits_until, self.server.now + PATIENCE)
        else:
            self._waits_until = math.inf
        return len(ready) == len(self._judges) or self.server.now >= self._waits_until

    def _start(self, ready: list[Judge]) -> None:
        plan = self.plan
        votes = self.box.votes
        chance = self._chance
        mix = chance.choice([mix for mix in self.mixes if mix <= len(ready)])
        chosen = schedule.choose_people([judge.name for judge in ready], mix, votes, chance)
        people = [judge for judge in ready if judge.name in chosen]
        bots = schedule.choose_bots(plan.bots, plan.spec.fighters - mix, votes, mix, chance)
        recording = library.Recording(plan.rules, mods=plan.mods, starred=True) if plan.spec.record else None
        hosted = self.server.start(plan.rules, chance.getrandbits(31), anonymous=True, recorder=recording)
        self._number += 1
        self._trial = Trial(self._number, hosted, people, bots, chance)
        self.phase = "playing"
        self._waits_until = math.inf
        self._stalled = False
        self._most_judges = max(self._most_judges, len(self._judges))
        for judge in self._judges.values():
            judge.choice = Ready(False)
        log.info("Match %d begins", self._number)

    def _end_match(self) -> None:
        self.server.stop()
        self.phase = "between"
        self._ends_at = self.server.now + self.plan.spec.voting_time

    def _close_ballots(self) -> None:
        self._trial = None
        self._played += 1
        self.mixes = schedule.remaining(self.plan.spec, self.box.votes)
        log.info("Voting on match %d is over; %d votes so far", self._number, len(self.box.votes))

    def _finish(self) -> None:
        if self._trial:
            self._close_ballots()
        self.phase = "finished"
        self.leave_room()
        log.info("The study is over")

    # What each member is shown.

    def _tell_stages(self) -> None:
        for member in self.server.members:
            stage = self._stage(member)
            if stage != self._told.get(member):
                self._told[member] = stage
                member.send(stage.wrapped())

    def _stage(self, member: Member) -> Stage:
        judge = self._judges.get(member)
        if self.is_over:
            told = self._told.get(member)
            return told if isinstance(told, messages.Finished) else self._results(member, judge)
        if not judge:
            return messages.Signing(self._refused_names.get(member, ""))
        played = min(self._played, self._planned - 1)  # matches that are played again can make it more than planned
        if self.phase == "gathering":
            seconds = round(self.plan.spec.seconds)
            return messages.Gathering(len(self._judges), self._wanted, played, self._planned, seconds, judge.choice)
        if self._trial and self.phase == "playing":
            seated = judge in self._trial.seats
            return messages.Playing(played + 1, self._planned, seated, 0 if seated else self._trial.seconds_left)
        if self._trial and judge in self._trial.seats:
            return self._ballot(judge, self._trial, played + 1)
        return self._waiting(judge, played)

    def _ballot(self, judge: Judge, trial: Trial, place: int) -> messages.Voting:
        seconds_left = max(math.ceil(self._ends_at - self.server.now), 0)
        return messages.Voting(trial.number, place, self._planned, trial.seats[judge], trial.candidates, seconds_left)

    def _waiting(self, judge: Judge, played: int) -> Stage:
        if self.box.problem:
            return messages.VotesUnsaved(self.box.problem)
        if self._stalled and judge.choice.ready:
            return messages.Stalled(played, self._planned)
        if self._trial:  # others are still voting, but for this judge it has been played
            was_the_last = len(self.mixes) == 1
            played = self._planned if was_the_last else min(played + 1, self._planned - 1)
        return messages.Between(played, self._planned, judge.choice.ready)

    def _results(self, member: Member, judge: Judge | None) -> messages.Finished:
        votes = self.box.votes
        own = [vote for vote in votes if judge and vote.judge.casefold() == judge.name.casefold()]
        return messages.Finished(
            scores=scores(votes),
            right=sum(vote.right for vote in own),
            cast=len(own),
            votes_file=str(self.box.path) if member.is_host else "",
            mods=plain_text(self._mods, MAX_CHAT),
        )
