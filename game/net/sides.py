"""Which team each member plays in, and how large the teams are.

A team here is the one that a player joined, whatever the rules have done since. Where the rules give out the sides,
everyone is in the team "".
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from components.units import TEAMS, Team
from components.world.flag import Carried
from game.net.hosted import HostedMatch
from game.net.member import Member
from game.net.messages import Side
from systems.comebacks import Plight


class FormerSeat(NamedTuple):
    """What someone had when they left their seat."""

    plight: Plight
    team: Team
    side: Side  # the one that they had asked for

    @classmethod
    def of(cls, hosted: HostedMatch, member: Member, player: int) -> "FormerSeat":
        return cls(hosted.match.plight_of(player), hosted.team_joined(player), member.side)

    @property
    def number(self) -> int:
        return self.plight.line.player


FormerSeats = Mapping[Member, FormerSeat]


def carriers(hosted: HostedMatch) -> set[int]:
    return {carried.by for carried in hosted.snapshot.things.of(Carried).values()}


def choose_teams(
    hosted: HostedMatch, members: Sequence[Member], former: FormerSeats, with_bots: bool
) -> dict[Member, Team]:
    """The team of each member who gets a seat. Those with no preference even the teams out."""
    claimants = _in_order_of_claim(hosted, members, former)
    seats = hosted.match.arena.objective.most_players
    if not hosted.match.arena.objective.players_pick_sides:
        return dict.fromkeys(claimants[:seats], "")
    playing = claimants[: seats // 2 * 2]
    room = seats // 2 if with_bots else math.ceil(len(playing) / 2)
    preferences = {member: _preferred_team(hosted, member, former.get(member)) for member in playing}
    teams: dict[Member, Team] = {}
    sizes: Counter[Team] = Counter()
    for member in sorted(playing, key=lambda member: preferences[member] is None):
        team = preferences[member]
        if not team or sizes[team] >= room:
            team = min(TEAMS, key=lambda team: sizes[team])
        teams[member] = team
        sizes[team] += 1
    return teams


def team_sizes(hosted: HostedMatch, people: Collection[Team], fighters: int) -> dict[Team, int]:
    """With the bots that fill up to `fighters`. `people` has the team of each person."""
    if not hosted.match.arena.objective.players_pick_sides:
        return {"": max(fighters, len(people))}
    seats = hosted.match.arena.objective.most_players
    people_in = Counter(people)
    if not fighters:
        return {team: people_in[team] for team in TEAMS}
    most_people = max(people_in[team] for team in TEAMS)
    return dict.fromkeys(TEAMS, max(min(math.ceil(fighters / 2), seats // 2), most_people))


def _in_order_of_claim(hosted: HostedMatch, members: Sequence[Member], former: FormerSeats) -> list[Member]:
    """Those who want to play: carriers first, then those who are back, then the seated."""
    carrying = carriers(hosted)

    def claim(member: Member) -> tuple[bool, ...]:
        player = hosted.player_of(member)
        return player in carrying, member in former and former[member].side != "watch", player is not None

    return sorted((member for member in members if member.side != "watch"), key=claim, reverse=True)


def _preferred_team(hosted: HostedMatch, member: Member, former: FormerSeat | None) -> Team | None:
    if former and member.side in ("", former.side):
        return former.team
    for team in TEAMS:
        if team == member.side:
            return team
    return hosted.team_of(member)
