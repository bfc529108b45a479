"""What one bot has learned of each opponent, from its own senses alone."""

from typing import TYPE_CHECKING

from components.body import HOOK_ON_WALL
from components.habits import HABITS, Notes
from components.observation import Contact, Observation
from components.snapshot import FighterView
from components.specs.bot import BotSpec
from components.units import TICK, ticks
from systems.ai.habits.footwork import SPAN, Situation, Traits
from systems.ai.habits.habit import CHOICES_KEPT, Forecast
from systems.ai.habits.opponent import Opponent
from systems.ai.habits.spotting import Glance, Spotter
from systems.ai.perception.senses import LONG_AGO, Senses
from systems.ai.prediction.best import fitted_prior
from systems.ai.tactics.survey import Survey

if TYPE_CHECKING:  # these load numba
    from systems.ai.tactics.imagination import Imagination
    from systems.arena import Arena

VOLLEY_GAP = ticks(0.7)  # between its own shots, past which they are of different volleys
FAR_FLOOR = 8  # tiles, past which it makes no difference
FAR_WALL = 6


class Learner:
    """Give it every observation."""

    def __init__(
        self, spec: BotSpec, arena: "Arena", senses: Senses, survey: Survey, imagination: "Imagination"
    ) -> None:
        self.opponents: dict[int, Opponent] = {}
        self._arena = arena
        self._senses = senses
        self._survey = survey
        self._imagination = imagination
        self._half_life = spec.learning.memory / spec.senses.turn  # in turns
        self._recalled: dict[int, Notes] = {}
        # Its own shots, which an opponent may have yet to answer.
        self._volley_began_at = LONG_AGO
        self._fired_at = LONG_AGO
        self._seen_until = -1
        fitted_prior()  # read now, not in the middle of a fight

    def recall(self, player: int, notes: Notes) -> None:
        """Starts from what was seen of a player in earlier matches."""
        self._recalled[player] = notes
        self.opponents.pop(player, None)

    def forecast(self, player: int, habit: str) -> Forecast | None:
        return self.opponents[player].habits[habit].forecast if player in self.opponents else None

    def watch(self, seen: Observation, target: Contact | None) -> None:
        """It sees everyone's choices, but has eyes for the footwork of its target alone."""
        self._note_own_fire()
        if seen.tick <= self._seen_until:
            return
        self._seen_until = seen.tick
        self._forget_leavers(seen)
        self._meet_newcomers(seen)
        in_view = {enemy.player: enemy for enemy in seen.enemies}
        own_side = {friend.player: friend.motion.position for friend in seen.friends}
        own_side[self._senses.player] = self._senses.centre
        for player, opponent in self.opponents.items():
            enemy = in_view.get(player)
            opponent.watch(Glance(seen.tick, enemy, own_side, seen.flags, seen.events, seen.players[player].role))
            if enemy and target and target.seen.player == player:
                self._watch_footwork(opponent, enemy, seen.tick)
            opponent.footwork.file_finished_paths(seen.tick)
        self._study_one_choice()

    def _note_own_fire(self) -> None:
        latest = self._senses.fired_at
        if latest > self._fired_at:
            if latest - self._fired_at > VOLLEY_GAP:
                self._volley_began_at = latest
            self._fired_at = latest

    def _forget_leavers(self, seen: Observation) -> None:
        """A number that has passed to someone else starts afresh."""
        for player, opponent in list(self.opponents.items()):
            if player not in seen.players or seen.players[player].name != opponent.name:
                del self.opponents[player]

    def _meet_newcomers(self, seen: Observation) -> None:
        in_view = [enemy.player for enemy in seen.enemies]
        for player in (*in_view, *self._recalled):
            if player in self.opponents or player not in seen.players:
                continue
            spotter = Spotter(player, self._arena.rules, self._arena.layout)
            opponent = Opponent(seen.players[player].name, spotter, self._half_life)
            for habit, choices in self._recalled.pop(player, {}).items():
                if habit in HABITS:
                    opponent.habits[habit].note(choices[-CHOICES_KEPT:])
            self.opponents[player] = opponent

    def _watch_footwork(self, opponent: Opponent, enemy: FighterView, now: int) -> None:
        trail = self._senses.trail(enemy.player)
        for tick, fighter in enumerate(trail, start=now - len(trail) + 1):
            opponent.follow(tick, fighter)
        opponent.footwork.add(self._situation(opponent, enemy, now))

    def _situation(self, opponent: Opponent, enemy: FighterView, now: int) -> Situation:
        motion = enemy.motion
        own_x, _ = self._senses.centre
        away = 1 if motion.x > own_x else -1
        heading = opponent.heading or away
        floor = self._survey.floor_under(motion.x, motion.y)
        to_floor = FAR_FLOOR if floor is None else min(FAR_FLOOR, motion.y - floor)
        wall = self._arena.physics.cast(motion.x, motion.y, heading, 0, FAR_WALL)
        to_wall = wall.distance if wall else FAR_WALL

        def seconds_since(then: int, longest: float) -> float:
            return min((now - then) * TICK, longest)

        traits = Traits(
            speed=abs(motion.vx) / 2,
            climb=motion.vy / 1.5,
            on_ground=1.5 if motion.on_ground else 0,
            hooked=2 if motion.hook == HOOK_ON_WALL else 0,
            has_air_jump=2 if motion.air_jumps > 0 else 0,
            to_floor=to_floor / 1.5,
            to_wall=to_wall / 1.6,
            leaving=0.7 * heading * away,
            since_turn=seconds_since(opponent.turned_at, 1.2),
            since_jump=seconds_since(opponent.jumped_at, 1.6) / 0.25,
            since_volley=seconds_since(self._volley_began_at, 0.6) / 0.07,
            since_shot=seconds_since(self._fired_at, 0.4) / 0.17,
        )
        return Situation(now, heading, self._imagination.course(enemy, SPAN), traits)

    def _study_one_choice(self) -> None:
        for opponent in self.opponents.values():
            for habit in opponent.habits.values():
                if habit.study():
                    return
