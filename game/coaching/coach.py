"""Watches one person through a practice match, to tell them their habits and keep their profile."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from weakref import WeakSet

from components.errors import UserError
from components.events import Event
from components.habits import HABITS, Notes
from components.snapshot import Snapshot
from components.specs.bot import BotSpec
from components.units import Point, ticks
from game.coaching.even_match import EvenMatch
from game.coaching.levels import level_words
from game.coaching.profiles import Profile, add_match, load_profile
from game.coaching.remarks import CoachMoment, CoachRemark, clearest
from game.coaching.rhythm import JumpRhythm
from game.coaching.tendencies import Tendency, tendencies
from game.match import Match
from systems.ai.habits.learner import Learner
from systems.ai.habits.spotting import Glance, Spotter
from systems.sight import are_friends

GLANCE_EVERY = ticks(0.1)
LEAST_PLAY = ticks(15)
MOST_REMARKS = 3
SMALLEST_TREND = 0.05  # levels


class Coach:
    """With a `ladder` of bots, the match is an even one. Unless `saved`, no profile is read or written."""

    def __init__(
        self,
        match: Match,
        player: int,
        ladder: Sequence[BotSpec] = (),
        saved: bool = True,
        characters: Mapping[str, BotSpec] | None = None,
    ) -> None:
        self.problem = ""  # why the profile could not be read or saved
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._seen_at: defaultdict[tuple[str, str], list[int]] = defaultdict(list)  # ticks, by habit and choice
        self._match = match
        self._player = player
        self._saved = saved
        self._name = match.snapshot.players[player].name
        profile = self._load_profile()
        self._notes = profile.notes
        self._briefed: WeakSet[Learner] = WeakSet()
        self._spotter = Spotter(player, match.arena.rules, match.arena.layout)
        self._rhythm = JumpRhythm(player)
        self._events: list[tuple[int, Event]] = []
        self._ticks_played = 0
        self._over = False
        last_level = profile.levels[-1] if profile.levels else None
        self._even = EvenMatch(match, player, ladder, last_level, characters) if ladder else None

    def after_step(self, snapshot: Snapshot) -> None:
        own = snapshot.players.get(self._player)
        if own is None or own.bot or snapshot.phase == "countdown" or self._over:
            return
        self._over = snapshot.phase == "over"  # the last tick still counts
        self._name = own.name  # which may be changed in the pause menu
        self._ticks_played += 1
        if self._even:
            self._even.after_step(snapshot)
        self._rhythm.watch(snapshot)
        self._events += [(snapshot.tick, event) for event in snapshot.events]
        if snapshot.tick % GLANCE_EVERY == 0:
            self._glance(snapshot)
            self._brief_learners(snapshot)

    def finish(self) -> None:
        """Adds the match to the profile, once."""
        saved = self._saved
        self._saved = False
        level = self._even.level if self._even and self._even.fights else None
        has_news = bool(self.counts) or level is not None
        if saved and has_news and self._ticks_played >= LEAST_PLAY:
            try:
                add_match(self._name, self.counts, self._fullest_notes(), level)
            except (UserError, OSError) as error:
                self.problem = f"Your profile was not saved: {error}"

    def level_news(self) -> list[str]:
        return [_level_remark(self._even)] if self._even and self._even.fights else []

    def remarks(self) -> list[CoachRemark]:
        """On the player's habits."""
        tuning = self._match.arena.rules.tuning
        standing_out = (each for each in tendencies(self.counts) if each.stands_out)
        habits = [each for each in standing_out if not self._rhythm.explains(each, tuning)]
        return [self._remark_on(habit) for habit in habits[:MOST_REMARKS]]

    def _remark_on(self, tendency: Tendency) -> CoachRemark:
        kind = HABITS[tendency.habit]
        text = f"{tendency.words} {tendency.count} times of {tendency.total}. {kind.advice}"
        examples = [CoachMoment(tick, f"{tendency.words}.") for tick in self._seen_at[tendency.habit, tendency.choice]]
        return CoachRemark(tendency.habit, kind.heading, text, clearest(examples), kind.drill)

    def _load_profile(self) -> Profile:
        """An empty one, if there is none to be had. One that cannot be read is not saved over."""
        if self._saved:
            try:
                return load_profile(self._name)
            except (UserError, OSError) as error:
                self.problem = str(error)
                self._saved = False
        return Profile(name="")

    def _glance(self, snapshot: Snapshot) -> None:
        arena = self._match.arena
        if self._spotter.rules is not arena.rules:
            self._spotter = Spotter(self._player, arena.rules, arena.layout)
        own_fighter = snapshot.fighters.get(self._player)
        role = snapshot.players[self._player].role if own_fighter else ""
        glance = Glance(snapshot.tick, own_fighter, self._enemy_positions(snapshot), snapshot.flags, self._events, role)
        for encounter in self._spotter.watch(glance):
            self.counts[encounter.habit][encounter.choice] += 1
            self._seen_at[encounter.habit, encounter.choice].append(snapshot.tick)
        self._events = []

    def _enemy_positions(self, snapshot: Snapshot) -> dict[int, Point]:
        team = snapshot.players[self._player].team
        positions = {}
        for number, fighter in snapshot.fighters.items():
            is_friend = number == self._player or are_friends(team, fighter.team)
            if not is_friend:
                positions[number] = fighter.motion.position
        return positions

    def _brief_learners(self, snapshot: Snapshot) -> None:
        """Gives learning bots the profile's notes. Also those that join later, or are rebuilt by a reload."""
        for number in snapshot.players:
            bot = self._match.bot(number)
            learner = bot.mind.learner if bot else None
            if learner and learner not in self._briefed:
                self._briefed.add(learner)
                learner.recall(self._player, self._notes)

    def _fullest_notes(self) -> Notes:
        """For each habit, those of the bot that saw most of it in this match."""
        known = [learner.opponents[self._player] for learner in self._briefed if self._player in learner.opponents]
        notes = {}
        for habit in HABITS:
            sightings = [opponent.seen[habit] for opponent in known]
            if any(sightings):
                fullest = known[sightings.index(max(sightings))]
                notes[habit] = list(fullest.habits[habit].choices)
        return notes


def _level_remark(even: EvenMatch) -> str:
    change = even.level - even.started_at
    direction = "up" if change > 0 else "down"
    trend = f", {direction} {abs(change):.1f}" if abs(change) >= SMALLEST_TREND else ""
    return f"Your level is {level_words(even.level)}{trend}."
