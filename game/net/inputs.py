"""A client's commands on their way to the server, each marked with the tick that it is for."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from components.body import Motion
from components.command import AIM_STEPS, PRESS_WRAP, Command, counted
from components.units import MAX_LAG, ticks
from game.net.bits import MalformedError
from game.net.frames import ROUNDS

REPEATS = 6  # each command is in this many datagrams, so that a lost one costs nothing
MAX_LEAD = ticks(1)
LET_GO_AFTER = ticks(0.5)  # of silence
LAG_DRIFT = 5  # ticks between changes of one tick in the rewind, so that it cannot be chosen shot by shot
LONGEST_BUFFER = 10  # ticks that a client may claim to show a frame after it had it

_HEAD = struct.Struct("<BIIB")  # round, acknowledged, tick, lag
_COMMAND = struct.Struct("<BBBBBBH")  # keys, jump, dash, hook, fire, weapon, aim
_MOST_LAG = 255  # that fits in the head
_NO_WEAPON = 255
# The bits of a command's keys.
_MOVE = 3  # holds move + 1, so never both bits
_UP = 4
_DOWN = 8
_RESPAWN = 16
_ALL_KEYS = _MOVE | _UP | _DOWN | _RESPAWN


class CommandPacket(NamedTuple):
    acknowledged: int  # the latest frame that the client has
    tick: int  # of the last command
    lag: int  # how many ticks before that it is showing the others
    commands: Sequence[Command]


def write(round: int, packet: CommandPacket, weapons: Sequence[str]) -> bytes:
    head = _HEAD.pack(round % ROUNDS, packet.acknowledged, packet.tick, min(packet.lag, _MOST_LAG))
    return head + b"".join(_packed(command, weapons) for command in packet.commands)


def read(round: int, datagram: bytes, weapons: Sequence[str], heard: int = 0) -> CommandPacket:
    """Without the commands for ticks up to `heard`, which have come before."""
    count, spare = divmod(len(datagram) - _HEAD.size, _COMMAND.size)
    if spare or not 0 <= count <= REPEATS:
        raise MalformedError("wrong size")
    its_round, acknowledged, tick, lag = _HEAD.unpack_from(datagram)
    if its_round != round % ROUNDS:
        raise MalformedError("another match")
    repeated = max(count - (tick - heard), 0)
    fresh = datagram[_HEAD.size + repeated * _COMMAND.size :]
    commands = []
    for keys, jump, dash, hook, fire, number, aim in _COMMAND.iter_unpack(fresh):
        if keys > _ALL_KEYS or keys & _MOVE == _MOVE or aim >= AIM_STEPS:
            raise MalformedError("impossible command")
        move = (keys & _MOVE) - 1
        up = keys & _UP != 0
        down = keys & _DOWN != 0
        respawn = keys & _RESPAWN != 0
        weapon = weapons[number] if number < len(weapons) else ""
        commands.append(Command(move, up, down, jump, dash, hook, fire, weapon, aim, respawn))
    return CommandPacket(acknowledged, tick, lag, commands)


def _packed(command: Command, weapons: Sequence[str]) -> bytes:
    keys = command.move + 1
    if command.up:
        keys |= _UP
    if command.down:
        keys |= _DOWN
    if command.respawn:
        keys |= _RESPAWN
    wants_weapon = command.weapon and command.weapon in weapons
    weapon = weapons.index(command.weapon) if wants_weapon else _NO_WEAPON
    return _COMMAND.pack(keys, command.jump, command.dash, command.hook, command.fire, weapon, command.aim)


class Inbox:
    """Gives the match exactly one command a tick, however many or few the client sends."""

    def __init__(self) -> None:
        self.heard = 0  # the latest tick that a command has come for
        self.heard_at: int | None = None
        self.lag = 0
        self._waiting: dict[int, Command] = {}
        self._command = Command()
        self._recount = Recount(Command(), Command())
        self._used = 0  # the tick that the command in hand was for
        self._used_at = 0  # and the one at which it was taken
        self._wanted_lag = 0

    def put(self, packet: CommandPacket, acknowledged: int, now: int) -> None:
        """`acknowledged` is the latest frame that the client is believed to have."""
        self.heard_at = now
        if not packet.commands or not now - MAX_LEAD <= packet.tick <= now + MAX_LEAD:
            return
        first_tick = packet.tick - len(packet.commands) + 1
        for tick, command in enumerate(packet.commands, first_tick):
            if tick > self._used:
                self._waiting[tick] = command
        believable_lag = packet.tick - acknowledged + LONGEST_BUFFER
        self._wanted_lag = max(min(packet.lag, believable_lag, MAX_LAG), 0)
        if not self.heard:
            self.lag = self._wanted_lag
        self.heard = max(self.heard, packet.tick)

    def take(self, now: int) -> Command:
        """The command for this tick; failing that the latest one, since its counts hold any press that came late."""
        if now % LAG_DRIFT == 0 and self.lag != self._wanted_lag:
            self.lag += 1 if self._wanted_lag > self.lag else -1
        for tick in sorted(self._waiting):
            if tick > now:
                break
            self._command = self._waiting.pop(tick)
            self._used = tick
            self._used_at = now
        if now - self._used_at >= LET_GO_AFTER:
            return self._recount(let_go(self._command))
        return self._recount(self._command)

    def take_seat(self, last: Command) -> None:
        """Carries on from the command that the fighter last obeyed."""
        self._recount = Recount(self._command, last)

    def as_counted_by_client(self, motion: Motion) -> Motion:
        """With its button counts shifted back, so that the client's prediction can go on from it."""
        recount = self._recount
        if not (recount.jump or recount.dash or recount.hook):
            return motion
        return motion._replace(
            jump_count=(motion.jump_count - recount.jump) % PRESS_WRAP,
            dash_count=(motion.dash_count - recount.dash) % PRESS_WRAP,
            hook_count=(motion.hook_count - recount.hook) % PRESS_WRAP,
        )


class Recount:
    """Shifts one source's button counts to follow on from another's, so that a change of hands presses nothing."""

    def __init__(self, first: Command, last: Command) -> None:
        """From the new source's `first` command, and the old one's `last`."""
        self.jump = _shift(first.jump, last.jump)
        self.dash = _shift(first.dash, last.dash)
        self.hook = _shift(first.hook, last.hook)
        self.fire = _shift(first.fire, last.fire)

    def __call__(self, command: Command) -> Command:
        if not (self.jump or self.dash or self.hook or self.fire):
            return command
        return command._replace(
            jump=(command.jump + self.jump) % PRESS_WRAP,
            dash=(command.dash + self.dash) % PRESS_WRAP,
            hook=(command.hook + self.hook) % PRESS_WRAP,
            fire=(command.fire + self.fire) % PRESS_WRAP,
        )


def let_go(command: Command) -> Command:
    """With every key and button released."""
    return Command(
        jump=counted(command.jump, held=False),
        dash=counted(command.dash, held=False),
        hook=counted(command.hook, held=False),
        fire=counted(command.fire, held=False),
        aim=command.aim,
    )


def _shift(new_count: int, old_count: int) -> int:
    held = new_count % 2 == 1
    return counted(old_count, held) - new_count
