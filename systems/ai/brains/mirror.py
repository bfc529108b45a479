"""The mirror: two states over a tree. Like MirrorBot (Polceanu, 2013), it passes for human by playing one back."""

from collections import deque
from math import cos, sin

from components.body import HOOK_IDLE
from components.command import Command, aim_radians
from components.observation import Contact
from components.steering import Steering
from components.units import ticks
from systems.ai.brains.conditions import flag_duty
from systems.ai.brains.library import brain
from systems.ai.brains.tree import Tree
from systems.ai.mind import Mind

FAR_OFF = 1000  # tiles to a point that stands for a direction
LOOK_AHEAD = (0.0, 0.2, 0.45)  # seconds at which there must be ground below
IDLE_LIMIT = ticks(1)
WALL_LIMIT = ticks(0.15)
ECHO_SPAN, ECHO_LONGEST, ECHO_ERRORS = 60, 150, 8  # ticks
SHORT_REST = 1.0  # seconds before it copies anyone else


def reflected(command: Command) -> tuple[int, float, float]:
    aim = aim_radians(command.aim)
    return -command.move, -cos(aim), sin(aim)


class Imitation:
    """One spell of copying one fighter."""

    def __init__(self, mind: Mind, subject: Contact) -> None:
        self.mind = mind
        self.subject = subject
        self.spec = mind.spec.mirror
        self.keys = deque([Steering()] * ticks(self.spec.delay))
        self.fires = False
        self._started = self._active_at = self._free_at = mind.now
        self._health = mind.health
        self._move = 0
        self._lefts = self._rights = self._length = 0  # the subject's keys, a bit a tick, the latest lowest

    def watch(self) -> None:
        """Queues what the subject was seen to do since the last turn."""
        mind = self.mind
        self.fires = False
        for fighter in mind.senses.trail(self.subject.seen.player):
            command = fighter.command
            self._move, dx, dy = reflected(command)
            jump, dash, hook = (bool(count & 1) for count in (command.jump, command.dash, command.hook))
            forbid = mind.spec.moves.forbid
            hook = (hook or fighter.motion.hook != HOOK_IDLE) and "hook" not in forbid
            aim_at = (mind.x + dx * FAR_OFF, mind.y + dy * FAR_OFF) if hook else None
            self.keys.append(
                Steering(self._move, command.up, command.down, jump, dash and "dash" not in forbid, hook, aim_at)
            )
            self._lefts, self._rights = self._lefts << 1 | (command.move < 0), self._rights << 1 | (command.move > 0)
            self._length += 1
            if command.move or jump or hook:
                self._active_at = mind.now
        self.fires = mind.seen.tick - self.subject.fired_at < ticks(0.3)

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
        return "its subject copies it back" if self._hears_an_echo() else ""

    def _against_a_wall(self) -> bool:
        mind = self.mind
        move = mind.me.command.move
        if not move or mind.physics.fits(mind.x + 0.3 * move, mind.y):
            self._free_at = mind.now
        return mind.now - self._free_at > WALL_LIMIT

    def _hears_an_echo(self) -> bool:
        """A subject that mirrors the mirror repeats its own earlier keys, one round trip of reactions later."""
        span = (1 << ECHO_SPAN) - 1
        lefts = self._lefts
        rights = self._rights
        if min((lefts & span).bit_count(), (rights & span).bit_count()) < ECHO_ERRORS:
            return False
        return any(
            (((lefts ^ lefts >> lag) | (rights ^ rights >> lag)) & span).bit_count() < ECHO_ERRORS // 2
            for lag in range(ECHO_ERRORS, min(ECHO_LONGEST, self._length - ECHO_SPAN))
        )


def near_a_drop(mind: Mind, move: int) -> bool:
    """Whether carrying on, or turning the way of `move`, would leave it with nothing safe below."""
    speeds = (mind.me.motion.vx, move * mind.rules.tuning.run_speed)
    for x in {mind.x + speed * seconds for speed in speeds for seconds in LOOK_AHEAD}:
        if mind.survey.floor_under(x, mind.y) is None and mind.has_line((x, mind.y)):
            return True
    return False


@brain("mirror")
class Mirror:
    """Copies an enemy's movements, late and reflected, and follows its `tree` the rest of the time."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.tree = Tree(mind)
        self.imitation: Imitation | None = None

    def think(self) -> None:
        mind = self.mind
        if self.imitation is None and (subject := self._choose_subject()):
            self.imitation = Imitation(mind, subject)
            self.tree.reset()
        if imitation := self.imitation:
            imitation.watch()
            if reason := imitation.reason_to_stop():
                self._break_off(imitation, reason)
            else:
                self._copy(imitation)
                return
        self.tree.think()

    def reset(self) -> None:
        self.imitation = None
        self.tree.reset()

    def _copy(self, imitation: Imitation) -> None:
        mind = self.mind
        mind.target = imitation.subject
        mind.intent.keys = imitation.keys
        mind.intent.hurry = True
        mind.intent.shoot = imitation.spec.shoots or imitation.fires
        mind.diary.note(mind.now, "mirroring", f"saw {mind.seen.players[imitation.subject.seen.player].name}")
        mind.diary.errand = "copying"

    def _break_off(self, imitation: Imitation, reason: str) -> None:
        mind = self.mind
        self.imitation = None
        # The rest is uneven, so that two mirrors do not start on each other in step again.
        mind.rest((Mirror, imitation.subject.seen.player), imitation.spec.rest * mind.chance.uniform(0.5, 1.5))
        mind.rest(Mirror, SHORT_REST)
        if mind.diary.activity == "mirroring":
            mind.diary.note(mind.now, "broke off", reason)
            mind.nav.reset()

    def _choose_subject(self) -> Contact | None:
        mind = self.mind
        if mind.target is None or not mind.rested(Mirror) or flag_duty(mind) or mind.health < 0.4:
            return None
        players = mind.seen.players
        picky = mind.spec.mirror.prefers_people
        choices = [
            (picky and bool(players[player].bot), mind.distance(contact.seen.motion.position), player)
            for player, contact in mind.memory.contacts.items()
            if contact.in_view and contact.seen.command.move and mind.rested((Mirror, player))
        ]
        if not choices or near_a_drop(mind, 0):
            return None
        return mind.memory.contacts[min(choices)[2]]
