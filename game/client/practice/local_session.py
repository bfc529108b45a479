"""A match played in this process."""

import random
from collections.abc import Container, Mapping
from dataclasses import replace

from components.command import Command
from components.config import MatchConfig, Rules, Seat
from components.snapshot import UnseenRows
from components.specs.tactics import Order
from components.units import Team
from game.client.play.session import Session
from game.client.practice.plan import PracticePlan, Side
from game.common.text import unused_name
from game.match import Match
from systems.arena import Arena
from systems.players import players


def with_unique_name(seat: Seat, taken: Container[str]) -> Seat:
    return replace(seat, name=unused_name(seat.name, taken))


class LocalSession(Session):
    """Importing this loads numba, so screens import it only once `prepare` has run."""

    def __init__(self, plan: PracticePlan, person: Seat | None) -> None:
        self.rules = plan.played_rules
        seats = [person] if person else []
        first_bot = len(seats)
        seed = random.getrandbits(31) if plan.seed is None else plan.seed
        for bot in plan.bots:
            seats.append(with_unique_name(bot, {seat.name for seat in seats}))
        self.match = Match(MatchConfig(self.rules, tuple(seats)), seed)
        self.bots: dict[int, Seat] = dict(enumerate(plan.bots, first_bot))
        self.player = 0 if person else None
        self.refresh()

    @property
    def side(self) -> Side:
        """The person's."""
        return "spectate" if self.player is None else self.team_of(self.player)

    def tick(self, command: Command) -> None:
        commands = {} if self.player is None else {self.player: command}
        self.move_on(self.match.step(commands))

    def roles(self) -> Mapping[int, str]:
        if not self.rules.mode.teams:
            return {}
        roles = {}
        for player in self.bots:
            bot = self.match.bot(player)
            if bot and bot.role:
                roles[player] = bot.role
        return roles

    def unseen(self) -> UnseenRows:
        return self.match.unseen()

    def order(self, player: int, order: Order) -> None:
        bot = self.match.bot(player)
        if bot and self.player is not None:
            bot.order(order, self.player)

    def apply(self, rules: Rules) -> None:
        self.match.apply(rules)
        self.rules = rules
        self.refresh()

    def move_to(self, arena: Arena) -> None:
        """As `apply`, but each bot waits for `match.wake_bot`."""
        self.match.move_to(arena)
        self.rules = arena.rules
        self.snapshot = self.match.snapshot

    def seat_bot(self, player: int | None, seat: Seat | None) -> None:
        """Changes a bot, adds one if there is no `player`, or removes one if there is no `seat`."""
        names = {other.name for other in self.snapshot.players.values() if other.player != player}
        if seat and player is None:
            self.bots[self.match.add_player(with_unique_name(seat, names))] = seat
        elif seat and player is not None:
            self.match.change_seat(player, with_unique_name(seat, names))
            self.bots[player] = seat
        elif player is not None:
            self.match.remove_player(player)
            del self.bots[player]
        self.snapshot = self.match.snapshot  # `previous` stays, so that the others move on smoothly

    def seat_person(self, seat: Seat | None) -> None:
        """Joins, changes name or team, or with no `seat` leaves to watch."""
        if seat and self.player is None:
            self.player = self.match.add_player(seat)
        elif seat and self.player is not None:
            self.match.change_seat(self.player, seat)
        elif self.player is not None:
            self.match.remove_player(self.player)
            self.player = None
        self.refresh()

    def team_of(self, player: int) -> Team:
        return self.snapshot.players[player].team

    def bots_now(self) -> tuple[Seat, ...]:
        return tuple(replace(seat, team=self.team_of(player)) for player, seat in self.bots.items())

    def as_joined(self, plan: PracticePlan) -> PracticePlan:
        """With the bots as they are now, and everyone on the side that they joined, whatever the rules did since."""
        self.match.select()
        bots = tuple(replace(seat, team=players()[player].home_team) for player, seat in self.bots.items())
        return replace(plan, bots=bots, side="spectate" if self.player is None else players()[self.player].home_team)

    def refresh(self) -> None:
        """Shows a change made to the match between two ticks."""
        self.show(self.match.snapshot)

    def close(self) -> None:
        self.match.close()
