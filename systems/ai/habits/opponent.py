"""All that a bot has learned of one opponent."""

from collections import Counter

from components.habits import HABITS
from components.snapshot import FighterView
from systems.ai.habits.footwork import ExpectedChoice, Footwork
from systems.ai.habits.habit import Habit
from systems.ai.habits.spotting import Glance, Spotter
from systems.ai.perception.senses import LONG_AGO

FOOTWORK_HABITS = ("dodge", "air_jump")  # those that bear on where it will be in a moment
SUREST = 0.95
MOVING = 1  # tiles a second
JUMP_KICK = 5  # tiles a second of rise, gained in one tick


class Opponent:
    def __init__(self, name: str, spotter: Spotter, half_life: float) -> None:
        self.name = name
        self.spotter = spotter
        self.habits = {habit: Habit(habit) for habit in HABITS}
        self.seen: Counter[str] = Counter()  # encounters in this match
        self.footwork = Footwork(FOOTWORK_HABITS, half_life)
        self.heading = 0  # -1 for left, 1 for right
        self.turned_at = LONG_AGO
        self.jumped_at = LONG_AGO
        self._last_vy = 0.0

    def watch(self, glance: Glance) -> None:
        for encounter in self.spotter.watch(glance):
            habit = self.habits[encounter.habit]
            habit.places[encounter.choice] = encounter.place
            habit.note([encounter.choice])
            self.seen[encounter.habit] += 1
            self.footwork.chose(encounter.habit, habit.names.index(encounter.choice))

    def follow(self, tick: int, fighter: FighterView) -> None:
        """Call it for each tick that the opponent was in view."""
        motion = fighter.motion
        self.footwork.follow(tick, motion.x, motion.y)
        heading = 0
        if motion.vx > MOVING:
            heading = 1
        elif motion.vx < -MOVING:
            heading = -1
        if heading != self.heading:
            self.heading = heading
            self.turned_at = tick
        if motion.vy > max(self._last_vy, 0) + JUMP_KICK:
            self.jumped_at = tick
        self._last_vy = motion.vy

    def expected_choices(self) -> dict[str, ExpectedChoice]:
        """For each habit of footwork that has a forecast."""
        expected = {}
        for name in FOOTWORK_HABITS:
            habit = self.habits[name]
            if habit.forecast:
                choice = habit.names.index(habit.forecast.choice)
                expected[name] = ExpectedChoice(choice, min(habit.forecast.chance, SUREST))
        return expected
