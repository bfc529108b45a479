"""Which team each member plays in, and how large the teams are."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from components.scoreboard import PlayerView
from components.units import MAX_FIGHTERS, TEAMS, Team
from game.net.hosted import HostedMatch
from game.net.member import Member
from game.net.messages import Side


class FormerSeat(NamedTuple):
    """What someone had when they left the match."""

    player: PlayerView
    side: Side  # the one that they had asked for


FormerSeats = Mapping[Member, FormerSeat]


def flag_carriers(hosted: HostedMatch) -> set[int]:
    return {flag.carrier for flag in hosted.snapshot.flags if flag.carrier is not None}


def choose_teams(
    hosted: HostedMatch, members: Sequence[Member], former: FormerSeats, with_bots: bool
) -> dict[Member, Team]:
    """The team of each member who gets a seat. Those with no preference even the teams out."""
    playing = _in_order_of_claim(hosted, members, former)[:MAX_FIGHTERS]
    if not hosted.rules.mode.teams:
        return dict.fromkeys(playing, "")
    room = MAX_FIGHTERS // 2 if with_bots else math.ceil(len(playing) / 2)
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


def team_sizes(has_teams: bool, people: Collection[Team], fighters: int) -> dict[Team, int]:
    """With the bots that fill up to `fighters`. `people` has the team of each person."""
    if not has_teams:
        return {"": max(fighters, len(people))}
    people_in = Counter(people)
    if not fighters:
        return {team: people_in[team] for team in TEAMS}
    most_people = max(people_in[team] for team in TEAMS)
    return dict.fromkeys(TEAMS, max(math.ceil(fighters / 2), most_people))


def _in_order_of_claim(hosted: HostedMatch, members: Sequence[Member], former: FormerSeats) -> list[Member]:
    """Those who want to play: flag carriers first, then those who are back, then the seated."""
    carriers = flag_carriers(hosted)

    def claim(member: Member) -> tuple[bool, ...]:
        player = hosted.player_of(member)
        return player in carriers, member in former, player is not None

    return sorted((member for member in members if member.side != "watch"), key=claim, reverse=True)


def _preferred_team(hosted: HostedMatch, member: Member, former: FormerSeat | None) -> Team | None:
    if former and member.side in ("", former.side):
        return former.player.team
    for team in TEAMS:
        if team == member.side:
            return team
    return hosted.team_of(member)
