"""Who may come in to a server."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass

from game.net.budget import Budgets, RateLimit
from game.net.member import Member
from game.net.messages import MAX_MEMBERS, VERSION, Farewell, Hello

KICK_TIME = 300.0
PASSWORD_TRIES = RateLimit(per_second=0.1, at_once=5)  # from each machine
MAX_FROM_ONE_MACHINE = 8
THIS_MACHINE = ("127.0.0.1", "::1")


@dataclass(frozen=True)
class EntryRules:
    title: str = "Go Dash"
    password: str = ""
    capacity: int = MAX_MEMBERS  # players and spectators together
    host_key: str = ""  # a secret that marks the host's own client


class Admission:
    """Applies the entry rules, and remembers kicks and wrong passwords."""

    def __init__(self, rules: EntryRules) -> None:
        self._rules = rules
        self._barred_until: dict[str, float] = {}
        self._password_tries = Budgets(PASSWORD_TRIES)

    def is_host(self, hello: Hello) -> bool:
        return bool(self._rules.host_key) and _same(hello.host_key, self._rules.host_key)

    def bar(self, machine: str, now: float) -> None:
        self._barred_until = {other: until for other, until in self._barred_until.items() if until > now}
        self._barred_until[machine] = now + KICK_TIME

    def refusal(self, hello: Hello, machine: str, now: float) -> Farewell | None:
        """Why someone may not come in, even if there is room."""
        if hello.version != VERSION:
            return Farewell("version", "The server runs another version of Go Dash. You both need the same one.")
        if self.is_host(hello):
            return None
        if self._barred_until.get(machine, now) > now:
            return Farewell("kicked", "The host removed you from this server. You can come back in a few minutes.")
        return self._password_refusal(hello.password, machine, now)

    def lack_of_room(self, machine: str, members: Sequence[Member]) -> Farewell | None:
        if len(members) >= min(self._rules.capacity, MAX_MEMBERS):
            return Farewell("full", "The server is full.")
        neighbours = sum(member.link.machine == machine for member in members)
        if neighbours >= MAX_FROM_ONE_MACHINE and machine not in THIS_MACHINE:
            return Farewell("full", f"The server takes at most {MAX_FROM_ONE_MACHINE} players from one address.")
        return None

    def _password_refusal(self, given: str, machine: str, now: float) -> Farewell | None:
        if not self._rules.password:
            return None
        if not given:
            return Farewell("password", "This server needs a password.")
        tries = self._password_tries[machine]
        if not tries.has_room(now):
            return Farewell("password", "Too many wrong passwords. Wait ten seconds, then try again.")
        if not _same(given.strip(), self._rules.password.strip()):
            tries.spend(now)
            return Farewell("password", "That password is wrong.")
        return None


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
