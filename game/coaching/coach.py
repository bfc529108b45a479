"""Watches one person through a practice match, to tell them their habits and keep their profile."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from weakref import WeakSet

from components.errors import UserError
from components.events import Event
from components.habits import HABITS, Notes
from components.snapshot import Snapshot
from components.specs.bot import BotSpec
from components.units import ticks
from game.coaching.even_match import EvenMatch
from game.coaching.levels import level_words
from game.coaching.profiles import Profile, add_match, load_profile
from game.coaching.rhythm import JumpRhythm
from game.coaching.tendencies import tendencies
from game.match import Match
from systems.ai.habits.learner import Learner
from systems.ai.habits.spotting import Glance, Spotter

GLANCE_EVERY = ticks(0.1)
LEAST_PLAY = ticks(15)
MOST_REMARKS = 3


class Coach:
    """With a `ladder` of bots, the match is an even one. Unless `saved`, no profile is read or written."""

    def __init__(self, match: Match, player: int, ladder: Sequence[BotSpec] = (), saved: bool = True) -> None:
        self.problem = ""  # why the profile could not be read or saved
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._match = match
        self._player = player
        self._saved = saved
        self._name = match.snapshot.players[player].name
        profile = Profile(name="")
        try:
            profile = load_profile(self._name) if saved else profile
        except (UserError, OSError) as error:
            self.problem = str(error)
            self._saved = False
        self._notes = profile.notes
        self._briefed: WeakSet[Learner] = WeakSet()
        self._spotter = Spotter(player, match.arena.rules, match.arena.layout)
        self._rhythm = JumpRhythm(player)
        self._events: list[tuple[int, Event]] = []
        self._played = 0
        self._over = False
        self.even = EvenMatch(match, player, ladder, profile.levels[-1] if profile.levels else None) if ladder else None

    def after_step(self, snapshot: Snapshot) -> None:
        own = snapshot.players.get(self._player)
        if own is None or own.bot or snapshot.phase == "countdown" or self._over:
            return
        self._over = snapshot.phase == "over"  # the last tick still counts
        self._played += 1
        if self.even:
            self.even.after_step(snapshot)
        self._rhythm.watch(snapshot)
        self._events += [(snapshot.tick, event) for event in snapshot.events]
        if snapshot.tick % GLANCE_EVERY == 0:
            self._glance(snapshot)
            self._brief_learners(snapshot)

    def finish(self) -> None:
        """Adds the match to the profile, once."""
        saved = self._saved
        self._saved = False
        level = self.even.level if self.even and self.even.fights else None
        if saved and self._played >= LEAST_PLAY and (self.counts or level is not None):
            try:
                add_match(self._name, self.counts, self._fullest_notes(), level)
            except (UserError, OSError) as error:
                self.problem = f"Your profile was not saved: {error}"

    def remarks(self) -> list[str]:
        tuning = self._match.arena.rules.tuning
        habits = [
            f"{each.words} {each.count} times of {each.total}. {HABITS[each.habit].advice}"
            for each in tendencies(self.counts)
            if each.stands_out and not self._rhythm.explains(each, tuning)
        ]
        level = []
        if self.even and self.even.fights:
            change = self.even.level - self.even.started_at
            trend = "" if abs(change) < 0.05 else f", {'up' if change > 0 else 'down'} {abs(change):.1f}"
            level = [f"Your level is {level_words(self.even.level)}{trend}."]
        return level + habits[:MOST_REMARKS]

    def _glance(self, snapshot: Snapshot) -> None:
        arena = self._match.arena
        if self._spotter.rules is not arena.rules:
            self._spotter = Spotter(self._player, arena.rules, arena.layout)
        team = snapshot.players[self._player].team
        foes = {
            number: fighter.motion.position
            for number, fighter in snapshot.fighters.items()
            if number != self._player and not (team and fighter.team == team)
        }
        glance = Glance(snapshot.tick, snapshot.fighters.get(self._player), foes, snapshot.flags, self._events)
        for encounter in self._spotter.watch(glance):
            self.counts[encounter.habit][encounter.choice] += 1
        self._events = []

    def _brief_learners(self, snapshot: Snapshot) -> None:
        """Also those that join later, or are rebuilt by a reload."""
        for number in snapshot.players:
            bot = self._match.bot(number)
            if bot and (learner := bot.mind.learner) and learner not in self._briefed:
                self._briefed.add(learner)
                learner.recall(self._player, self._notes)

    def _fullest_notes(self) -> Notes:
        """For each habit, those of the bot that saw most of it in this match."""
        known = [learner.opponents[self._player] for learner in self._briefed if self._player in learner.opponents]
        return {
            habit: list(max(known, key=lambda opponent: opponent.seen[habit]).habits[habit].choices)
            for habit in HABITS
            if any(opponent.seen[habit] for opponent in known)
        }
