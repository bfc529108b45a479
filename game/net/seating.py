"""Keeps a match full and its teams even: bots take the seats that people leave empty, and give them back."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from components.config import Seat
from components.scoreboard import PlayerView
from components.units import Team
from game.common.text import unused_name
from game.net.hosted import HostedMatch
from game.net.member import Member
from game.net.sides import FormerSeat, FormerSeats, carriers, choose_teams, team_sizes

NO_SCORE = PlayerView(0, "", "", "")


class _Arrival(NamedTuple):
    """Someone who needs a seat in a team."""

    team: Team
    member: Member | None  # None for a bot


def arrange(
    hosted: HostedMatch, members: Sequence[Member], fighters: int, bots: Sequence[Seat], former: FormerSeats
) -> dict[Member, FormerSeat]:
    """Changes as few seats as it can. Bots fill up to `fighters`; with 0 there are none, and people even the teams.

    A member with a `former` seat gets its team and score again, and its number unless someone else needs that.
    Returns the former seats of those who now have none.
    """
    teams = choose_teams(hosted, members, former, with_bots=fighters > 0)
    former = {**former, **_seats_given_up(hosted, members, teams)}
    changes = _SeatChanges(hosted, teams, bots, former)
    for team, size in team_sizes(hosted, teams.values(), fighters).items():
        changes.resize_team(team, size)
    changes.remove_spare_fighters()
    changes.seat_arrivals()
    for member in members:
        hosted.watch(member)
        player = hosted.player_of(member)
        if member in former and player is not None:
            hosted.match.restore_score(player, former[member].plight.line)
    return {member: seat for member, seat in former.items() if hosted.player_of(member) is None}


def _seats_given_up(hosted: HostedMatch, members: Sequence[Member], teams: dict[Member, Team]) -> FormerSeats:
    """By those who are about to change teams, or to watch."""
    seats = {}
    for member in members:
        player = hosted.player_of(member)
        if player is not None and hosted.team_of(member) != teams.get(member):
            seats[member] = FormerSeat.of(hosted, member, player)
    return seats


class _SeatChanges:
    """Takes a match from the seats that it has to those in `teams`. The bots that rules bring in have none."""

    def __init__(
        self, hosted: HostedMatch, teams: dict[Member, Team], bots: Sequence[Seat], former: FormerSeats
    ) -> None:
        self._hosted = hosted
        self._teams = teams
        self._bots = bots
        self._former = former
        self._former_numbers: dict[Member | None, int] = {
            member: former[member].number for member in teams if member in former
        }
        self._fighters_stay = hosted.match.arena.objective.book.has_rounds or hosted.rules.mode.limits_lives
        # As they are before any change.
        self._players = {number: line for number, line in hosted.snapshot.players.items() if not line.extra}
        self._joined = {number: hosted.team_joined(number) for number in self._players}
        self._carriers = carriers(hosted)
        self._staying = self._rightly_seated()
        # What is left to do.
        self._spare: set[int] = set()
        self._arrivals: list[_Arrival] = []

    def resize_team(self, team: Team, size: int) -> None:
        """Notes who leaves it and who comes.

        A carrier's fighter changes hands at once, as it stands. So does any other where there are rounds or lives,
        so that coming and going does not decide a round.
        """
        people = [member for member in self._teams if self._teams[member] == team]
        others = [number for number, joined in self._joined.items() if joined == team and number not in self._staying]
        bot_seats = size - len(people)
        kept_bots = self._bots_most_worth_keeping(others)[:bot_seats]
        arrivals = [_Arrival(team, member) for member in people if self._hosted.team_of(member) != team]
        arrivals += [_Arrival(team, None) for _ in range(bot_seats - len(kept_bots))]
        for number in others:
            if number in kept_bots:
                continue
            if arrivals and (self._fighters_stay or number in self._carriers):
                self._hand_over(number, arrivals.pop(0))
            else:
                self._spare.add(number)
        self._arrivals += arrivals

    def remove_spare_fighters(self) -> None:
        for number in self._spare - self._rightly_seated():
            self._hosted.remove(number)

    def seat_arrivals(self) -> None:
        """Those who are back go first, so that no one else is given their numbers."""
        for arrival in sorted(self._arrivals, key=lambda arrival: arrival.member not in self._former_numbers):
            member = arrival.member
            player = self._hosted.add(self._seat_for(arrival), member, self._former_numbers.get(member))
            if member and member in self._former:
                self._hosted.match.restore_plight(player, self._former[member].plight)

    def _rightly_seated(self) -> set[int | None]:
        """The players of those members who are in the team that they should be in."""
        hosted = self._hosted
        return {hosted.player_of(member) for member, team in self._teams.items() if hosted.team_of(member) == team}

    def _bots_most_worth_keeping(self, numbers: list[int]) -> list[int]:
        """The bots among those players. The last has least to lose."""

        def readiness_to_go(number: int) -> tuple[int, ...]:
            line = self._players[number]
            carries_nothing = number not in self._carriers
            number_is_wanted = number in self._former_numbers.values()
            return carries_nothing, number_is_wanted, line.lives == 0, -line.points, -line.kills, number

        return sorted(filter(self._hosted.match.bot, numbers), key=readiness_to_go)

    def _hand_over(self, number: int, arrival: _Arrival) -> None:
        old_number = self._hosted.player_of(arrival.member) if arrival.member else None
        if old_number is not None:
            self._spare.add(old_number)
        self._spare.discard(number)
        self._hosted.hand_over(number, self._seat_for(arrival), arrival.member)
        if number not in self._carriers:
            self._hosted.match.restore_score(number, NO_SCORE)

    def _seat_for(self, arrival: _Arrival) -> Seat:
        """A bot is of the kind that has least of its share of the seats."""
        if arrival.member:
            return Seat(arrival.member.name, arrival.team, arrival.member.colour)
        players = self._hosted.snapshot.players.values()
        seated = Counter(player.bot for player in players if not player.extra)
        bot = min(self._bots, key=lambda seat: seated[seat.bot] / self._bots.count(seat))
        name = unused_name(bot.name, {player.name for player in players})
        return replace(bot, team=arrival.team, name=name)
