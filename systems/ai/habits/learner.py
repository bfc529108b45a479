"""What one bot has learned of each opponent, from its own senses alone."""

from collections import Counter
from typing import TYPE_CHECKING

from components.body import HOOK_ON_WALL
from components.habits import HABITS, Notes
from components.observation import Contact, Observation
from components.snapshot import FighterView
from components.units import TICK, Point, ticks
from systems.ai.habits.footwork import SPAN, Footwork, Situation
from systems.ai.habits.habit import CHOICES_KEPT, Forecast, Habit
from systems.ai.habits.spotting import Glance, Spotter
from systems.ai.prediction.best import fitted_prior
from systems.ai.tactics.aiming import anticipate, keep_course

if TYPE_CHECKING:
    from systems.ai.mind import Mind

FOOTWORK_HABITS = ("dodge", "air_jump")
TRAITS = 12
VOLLEY_GAP = ticks(0.7)
LONG_AGO = -1000
SUREST = 0.95


class Opponent:
    def __init__(self, name: str, player: int, mind: "Mind") -> None:
        self.name = name
        self.spotter = Spotter(player, mind.rules, mind.layout)
        self.habits = {habit: Habit(habit) for habit in HABITS}
        self.seen: Counter[str] = Counter()  # encounters in this match
        self.footwork = Footwork(TRAITS, FOOTWORK_HABITS, mind.spec.learning.memory / mind.spec.senses.turn)
        self._heading = 0
        self._turned_at = LONG_AGO
        self._jumped_at = LONG_AGO
        self._rising = 0.0

    def watch(self, glance: Glance) -> None:
        for habit, choice, place in self.spotter.watch(glance):
            self.seen[habit] += 1
            self.habits[habit].places[choice] = place
            self.habits[habit].note([choice])
            self.footwork.chose(habit, self.habits[habit].names.index(choice))

    def follow(self, tick: int, fighter: FighterView) -> None:
        """Each tick of it that was in view."""
        motion = fighter.motion
        self.footwork.follow(tick, motion.x, motion.y)
        heading = (motion.vx > 1) - (motion.vx < -1)
        if heading != self._heading:
            self._heading = heading
            self._turned_at = tick
        if motion.vy > max(self._rising, 0) + 5:
            self._jumped_at = tick
        self._rising = motion.vy

    def moment(self, mind: "Mind", fighter: FighterView, volley: tuple[int, int]) -> Situation:
        """`volley` is the ticks of its own first and latest shots, which they may have yet to answer."""
        motion = fighter.motion
        tick = mind.seen.tick
        away = 1 if motion.x > mind.senses.centre[0] else -1
        heading = self._heading or away
        floor = mind.survey.floor_under(motion.x, motion.y)
        wall = mind.physics.cast(motion.x, motion.y, heading, 0, 6)

        def since(then: int, longest: float) -> float:
            return min((tick - then) * TICK, longest)

        traits = (
            abs(motion.vx) / 2,
            motion.vy / 1.5,
            1.5 * motion.on_ground,
            2 * (motion.hook == HOOK_ON_WALL),
            2 * (motion.air_jumps > 0),
            min(8, 8 if floor is None else motion.y - floor) / 1.5,
            (wall.distance if wall else 6) / 1.6,
            0.7 * heading * away,
            since(self._turned_at, 1.2) / 1,
            since(self._jumped_at, 1.6) / 0.25,
            since(volley[0], 0.6) / 0.07,
            since(volley[1], 0.4) / 0.17,
        )
        return Situation(tick, heading, mind.imagination.course(fighter, SPAN), traits)


class Learner:
    def __init__(self, mind: "Mind") -> None:
        self.opponents: dict[int, Opponent] = {}
        self._mind = mind
        self._recalled: dict[int, Notes] = {}
        self._volley = LONG_AGO, LONG_AGO
        self._seen_until = -1
        self._drift: Point = 0, 0
        trust = mind.spec.learning.trust
        self._doubt = (1 - trust) / max(trust, 1e-9)
        fitted_prior()  # read now, not in the middle of a fight
        mind.watchers.append(self._watch)

    def recall(self, player: int, notes: Notes) -> None:
        """Starts from what was seen of a player in earlier matches."""
        self._recalled[player] = notes
        self.opponents.pop(player, None)

    def forecast(self, player: int, habit: str) -> Forecast | None:
        return self.opponents[player].habits[habit].forecast if player in self.opponents else None

    def foresee(self, mind: "Mind", contact: Contact, tick: float) -> Point:
        x, y = anticipate(mind, contact, tick)
        self._drift = (0, 0)
        opponent = self.opponents.get(contact.seen.player)
        if not (opponent and opponent.footwork.latest and opponent.footwork.latest.tick == contact.tick):
            return x, y
        expected = {
            name: (habit.names.index(habit.forecast.choice), min(habit.forecast.chance, SUREST))
            for name in FOOTWORK_HABITS
            if (habit := opponent.habits[name]).forecast
        }
        if found := opponent.footwork.recall(tick - contact.tick, self._doubt, expected):
            (dx, dy), drift = found
            if mind.physics.clear_line(x, y, x + dx, y + dy):  # the remembered paths may have met no wall
                self._drift = drift
                return x + dx, y + dy
        return x, y

    def drift(self, mind: "Mind", contact: Contact) -> Point:
        """Of the place foreseen last."""
        x, y = keep_course(mind, contact)
        return x + self._drift[0], y + self._drift[1]

    def _watch(self, seen: Observation) -> None:
        mind = self._mind
        if mind.senses.fired_at > self._volley[1]:
            latest = mind.senses.fired_at
            self._volley = latest if latest - self._volley[1] > VOLLEY_GAP else self._volley[0], latest
        if seen.tick <= self._seen_until:
            return
        self._seen_until = seen.tick
        in_view = {enemy.player: enemy for enemy in seen.enemies}
        self._meet(seen)
        ours = {friend.player: friend.motion.position for friend in seen.friends} | {mind.player: mind.senses.centre}
        for player, opponent in self.opponents.items():
            enemy = in_view.get(player)
            opponent.watch(Glance(seen.tick, enemy, ours, seen.flags, seen.events))
            # It sees everyone's choices, but has eyes for the footwork of its target alone.
            if enemy and mind.target and mind.target.seen.player == player:
                trail = mind.senses.trail(player)
                for tick, fighter in enumerate(trail, seen.tick - len(trail) + 1):
                    opponent.follow(tick, fighter)
                opponent.footwork.add(opponent.moment(mind, enemy, self._volley))
            opponent.footwork.ripen(seen.tick)
        for habit in (habit for opponent in self.opponents.values() for habit in opponent.habits.values()):
            if habit.study():
                break

    def _meet(self, seen: Observation) -> None:
        """A number that has passed to someone else starts afresh."""
        for player, opponent in list(self.opponents.items()):
            if player not in seen.players or seen.players[player].name != opponent.name:
                del self.opponents[player]
        for player in (*(enemy.player for enemy in seen.enemies), *self._recalled):
            if player not in self.opponents and player in seen.players:
                self.opponents[player] = opponent = Opponent(seen.players[player].name, player, self._mind)
                for habit, choices in self._recalled.pop(player, {}).items():
                    if habit in HABITS:
                        opponent.habits[habit].note(choices[-CHOICES_KEPT:])


def learner_of(mind: "Mind") -> Learner | None:
    """A bot starts to learn when its brain first asks."""
    if mind.learner is None and mind.spec.learning.enabled:
        mind.learner = Learner(mind)
    return mind.learner
