"""One spell of copying a fighter's keys, and the reasons to stop."""

from collections import deque
from math import cos, sin

from components.body import HOOK_IDLE
from components.command import aim_radians
from components.observation import Contact
from components.snapshot import FighterView
from components.steering import Steering
from components.units import ticks
from systems.ai.brains.conditions.team import flag_duty
from systems.ai.mind import Mind

FAR_OFF = 1000  # tiles to a point that stands for a direction
LOOK_AHEAD = (0.0, 0.2, 0.45)  # seconds at which there must be ground below
STILL_FIRING = ticks(0.3)  # after a shot
IDLE_LIMIT = ticks(1)
WALL_LIMIT = ticks(0.15)
WALL_REACH = 0.3  # tiles

# An echo, in ticks.
ECHO_SPAN = 60  # that are compared
ECHO_SHORTEST_LAG = 8
ECHO_LONGEST_LAG = 150
ECHO_LEAST_EACH_WAY = 8  # since a key that is simply held repeats itself at any lag
ECHO_MOST_ERRORS = 3


class KeyHistory:
    """The left and right keys of a fighter, as a bit for each tick with the latest lowest."""

    def __init__(self) -> None:
        self._lefts = 0
        self._rights = 0
        self._length = 0

    def add(self, move: int) -> None:
        self._lefts = self._lefts << 1 | (move < 0)
        self._rights = self._rights << 1 | (move > 0)
        self._length += 1

    def echoes(self) -> bool:
        """A subject that mirrors the mirror repeats its own earlier keys, one round trip of reactions later."""
        latest = (1 << ECHO_SPAN) - 1
        lefts = self._lefts
        rights = self._rights
        if min((lefts & latest).bit_count(), (rights & latest).bit_count()) < ECHO_LEAST_EACH_WAY:
            return False
        for lag in range(ECHO_SHORTEST_LAG, min(ECHO_LONGEST_LAG, self._length - ECHO_SPAN)):
            differences = (lefts ^ (lefts >> lag)) | (rights ^ (rights >> lag))
            if (differences & latest).bit_count() <= ECHO_MOST_ERRORS:
                return True
        return False


class Copying:
    """`keys` are those that the bot is yet to press, one for each tick."""

    def __init__(self, mind: Mind, subject: Contact) -> None:
        self.mind = mind
        self.subject = subject
        self.spec = mind.spec.mirror
        self.keys = deque([Steering()] * ticks(self.spec.delay))
        self.fires = False
        self._started = mind.now
        self._active_at = mind.now  # when the subject last pressed anything
        self._free_at = mind.now  # when the bot was last not pushing at a wall
        self._health = mind.health
        self._move = 0
        self._history = KeyHistory()

    def watch(self) -> None:
        """Queues what the subject was seen to do since the last turn."""
        mind = self.mind
        for fighter in mind.senses.trail(self.subject.seen.player):
            steering = self._reflection(fighter)
            self.keys.append(steering)
            self._move = steering.move
            self._history.add(fighter.command.move)
            if steering.move or steering.jump or steering.hook:
                self._active_at = mind.now
        self.fires = mind.seen.tick - self.subject.fired_at < STILL_FIRING

    def reason_to_stop(self) -> str:
        mind = self.mind
        player = self.subject.seen.player
        if player in mind.memory.died:
            return "its subject died"
        if mind.memory.contacts.get(player) is not self.subject or not self.subject.in_view:
            return "lost sight of its subject"
        if mind.now - self._started >= ticks(self.spec.time_limit):
            return "time is up"
        if self._health - mind.health > self.spec.tolerance:
            return "it is getting hurt"
        if flag_duty(mind):
            return "a flag needs it"
        if mind.now - self._active_at > IDLE_LIMIT:
            return "its subject stands still"
        if near_a_drop(mind, self.keys[0].move if self.keys else self._move):
            return "a deadly drop"
        if self._against_a_wall():
            return "a wall"
        return "its subject copies it back" if self._history.echoes() else ""

    def _against_a_wall(self) -> bool:
        mind = self.mind
        move = mind.me.command.move
        if not move or mind.physics.fits(mind.x + WALL_REACH * move, mind.y):
            self._free_at = mind.now
        return mind.now - self._free_at > WALL_LIMIT

    def _reflection(self, fighter: FighterView) -> Steering:
        mind = self.mind
        command = fighter.command
        forbid = mind.spec.moves.forbid
        # An odd count is a held button.
        jump = command.jump % 2 == 1
        dash = command.dash % 2 == 1 and "dash" not in forbid
        hook = (command.hook % 2 == 1 or fighter.motion.hook != HOOK_IDLE) and "hook" not in forbid
        aim_at = None
        if hook:
            aim = aim_radians(command.aim)
            aim_at = mind.x - cos(aim) * FAR_OFF, mind.y + sin(aim) * FAR_OFF
        return Steering(-command.move, command.up, command.down, jump, dash, hook, aim_at)


def near_a_drop(mind: Mind, move: int) -> bool:
    """Whether carrying on, or turning the way of `move`, would leave it with nothing safe below."""
    speeds = (mind.me.motion.vx, move * mind.rules.tuning.run_speed)
    for x in {mind.x + speed * seconds for speed in speeds for seconds in LOOK_AHEAD}:
        if mind.survey.floor_under(x, mind.y) is None and mind.has_line((x, mind.y)):
            return True
    return False
