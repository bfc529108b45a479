"""A client's commands on their way to the server, each marked with the tick that it is for."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from components.body import Motion
from components.command import AIM_STEPS, PRESS_WRAP, Command, counted
from components.units import ticks
from game.net.bits import MalformedError
from game.net.frames import ROUNDS
from systems.tick import MAX_LAG

REPEATS = 6  # each command is in this many datagrams, so that a lost one costs nothing
MAX_LEAD = ticks(1)
LET_GO_AFTER = ticks(0.5)  # of silence
LAG_DRIFT = 5  # ticks between changes of one tick in the rewind, so that it cannot be chosen shot by shot
LONGEST_BUFFER = 10  # ticks that a client may claim to show a frame after it had it

_HEAD = struct.Struct("<BIIB")
_COMMAND = struct.Struct("<BBBBBBH")
_NO_WEAPON = 255
# The bits of a command's first byte.
_MOVE = 3
_UP = 4
_DOWN = 8
_RESPAWN = 16


class CommandPacket(NamedTuple):
    acknowledged: int  # the latest frame that the client has
    tick: int  # of the last command
    lag: int  # how many ticks before that it is showing the others
    commands: Sequence[Command]


def write(round: int, orders: CommandPacket, weapons: Sequence[str]) -> bytes:
    parts = [_HEAD.pack(round % ROUNDS, orders.acknowledged, orders.tick, min(orders.lag, 255))]
    for move, up, down, jump, dash, hook, fire, weapon, aim, respawn in orders.commands:
        number = weapons.index(weapon) if weapon and weapon in weapons else _NO_WEAPON
        keys = move + 1 | up * _UP | down * _DOWN | respawn * _RESPAWN
        parts.append(_COMMAND.pack(keys, jump, dash, hook, fire, number, aim))
    return b"".join(parts)


def read(round: int, datagram: bytes, weapons: Sequence[str]) -> CommandPacket:
    count, spare = divmod(len(datagram) - _HEAD.size, _COMMAND.size)
    if spare or not 0 <= count <= REPEATS or datagram[0] != round % ROUNDS:
        raise MalformedError("wrong size, or another match")
    commands = []
    for keys, jump, dash, hook, fire, number, aim in _COMMAND.iter_unpack(datagram[_HEAD.size :]):
        if keys > _MOVE | _UP | _DOWN | _RESPAWN or keys & _MOVE == _MOVE or aim >= AIM_STEPS:
            raise MalformedError("impossible command")
        weapon = weapons[number] if number < len(weapons) else ""
        steering = (keys & _MOVE) - 1, bool(keys & _UP), bool(keys & _DOWN)
        commands.append(Command(*steering, jump, dash, hook, fire, weapon, aim, bool(keys & _RESPAWN)))
    _, acknowledged, tick, lag = _HEAD.unpack_from(datagram)
    return CommandPacket(acknowledged, tick, lag, commands)


class Inbox:
    """Gives the match exactly one command a tick, however many or few the client sends."""

    def __init__(self) -> None:
        self.heard = 0  # the latest tick that a command has come for
        self.heard_at: int | None = None
        self.lag = 0
        self._waiting: dict[int, Command] = {}
        self._command = Command()
        self._recount = Recount(Command(), Command())
        self._used = self._used_at = 0
        self._wanted_lag = 0

    def put(self, orders: CommandPacket, now: int) -> None:
        self.heard_at = now
        if not orders.commands or not now - MAX_LEAD <= orders.tick <= now + MAX_LEAD:
            return
        for tick, command in enumerate(orders.commands, orders.tick - len(orders.commands) + 1):
            if tick > self._used:
                self._waiting[tick] = command
        self._wanted_lag = max(min(orders.lag, orders.tick - orders.acknowledged + LONGEST_BUFFER, MAX_LAG), 0)
        if not self.heard:
            self.lag = self._wanted_lag
        self.heard = max(self.heard, orders.tick)

    def take(self, now: int) -> Command:
        """The command for this tick; failing that the latest one, since its counts hold any press that came late."""
        if now % LAG_DRIFT == 0:
            self.lag += (self._wanted_lag > self.lag) - (self._wanted_lag < self.lag)
        for tick in sorted(tick for tick in self._waiting if tick <= now):
            self._command = self._waiting.pop(tick)
            self._used = tick
            self._used_at = now
        return self._recount(self._command if now - self._used_at < LET_GO_AFTER else let_go(self._command))

    def take_seat(self, last: Command) -> None:
        """Carries on from the command that the fighter last obeyed."""
        self._recount = Recount(self._command, last)

    def as_counted_by_client(self, motion: Motion) -> Motion:
        jump, dash, hook, _ = self._recount.shifts
        if not jump | dash | hook:
            return motion
        return motion._replace(
            jump_count=(motion.jump_count - jump) % PRESS_WRAP,
            dash_count=(motion.dash_count - dash) % PRESS_WRAP,
            hook_count=(motion.hook_count - hook) % PRESS_WRAP,
        )


class Recount:
    """Shifts one source's button counts to follow on from another's, so that a change of hands presses nothing."""

    def __init__(self, first: Command, last: Command) -> None:
        self.shifts = [counted(old, new & 1 == 1) - new for new, old in zip(_counts(first), _counts(last), strict=True)]

    def __call__(self, command: Command) -> Command:
        if not any(self.shifts):
            return command
        jump, dash, hook, fire = (sum(pair) % PRESS_WRAP for pair in zip(_counts(command), self.shifts, strict=True))
        return command._replace(jump=jump, dash=dash, hook=hook, fire=fire)


def let_go(command: Command) -> Command:
    jump, dash, hook, fire = (counted(count, False) for count in _counts(command))
    return Command(jump=jump, dash=dash, hook=hook, fire=fire, aim=command.aim)


def _counts(command: Command) -> tuple[int, int, int, int]:
    return command.jump, command.dash, command.hook, command.fire
