"""Keeps a match full and its teams even: bots take the seats that people leave empty, and give them back."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from components.config import Seat
from components.snapshot import PlayerView
from components.units import MAX_FIGHTERS, TEAMS, Team
from game.common.text import unused_name
from game.net.hosted import HostedMatch
from game.net.member import Member
from game.net.messages import Side


class FormerSeat(NamedTuple):
    """What someone had when they left the match."""

    player: PlayerView
    side: Side  # the one that they had asked for


def arrange(
    hosted: HostedMatch,
    members: Sequence[Member],
    fighters: int,
    bots: Sequence[Seat],
    former: Mapping[Member, FormerSeat],
) -> None:
    """Changes as few seats as it can. Bots fill up to `fighters`; with 0 there are none, and people even the teams.

    A member with a `former` seat gets its team and score again, and its number unless someone else needs that.
    """
    sides = _sides(hosted, members, former, with_bots=fighters > 0)
    numbers = {member: former[member].player.player for member in sides if member in former}
    sizes = _sizes(hosted.rules.mode.teams, list(sides.values()), fighters)
    players = hosted.snapshot.players
    carriers = _carriers(hosted)
    staying = {hosted.player_of(member) for member, team in sides.items() if _team_of(hosted, member) == team}
    spare: list[int] = []
    wanted: list[tuple[Team, Member | None]] = []
    for team, size in sizes.items():
        people = [member for member, side in sides.items() if side == team]
        others = [number for number, player in players.items() if player.team == team and number not in staying]
        # The bots with least to lose give way first.
        robots = sorted(
            filter(hosted.match.bot, others),
            key=lambda n: (n not in carriers, n in numbers.values(), -players[n].kills, n),
        )
        kept = robots[: size - len(people)]
        leaving = [number for number in others if number not in kept]
        coming: list[Member | None] = [member for member in people if _team_of(hosted, member) != team]
        coming += [None] * (size - len(people) - len(kept))
        for number in leaving:
            if number in carriers and coming:  # the flag goes on with whoever takes the seat
                heir = coming.pop(0)
                if heir and (old := hosted.player_of(heir)) is not None and old not in spare:
                    spare.append(old)
                hosted.hand_over(number, _seat(hosted, team, heir, bots), heir)
            else:
                spare.append(number)
        wanted += [(team, member) for member in coming]
    held = {hosted.player_of(member) for member, team in sides.items() if _team_of(hosted, member) == team}
    for number in set(spare) - held:
        hosted.remove(number)
    for team, heir in sorted(wanted, key=lambda place: place[1] not in numbers):
        hosted.add(_seat(hosted, team, heir, bots), heir, numbers.get(heir) if heir else None)
    for member in members:
        hosted.watch(member)
        if member in former and (player := hosted.player_of(member)) is not None:
            hosted.match.restore_score(player, former[member].player)


def _carriers(hosted: HostedMatch) -> set[int | None]:
    return {flag.carrier for flag in hosted.snapshot.flags if flag.carrier is not None}


def _team_of(hosted: HostedMatch, member: Member) -> Team | None:
    player = hosted.player_of(member)
    return None if player is None else hosted.snapshot.players[player].team


def _sides(
    hosted: HostedMatch, members: Sequence[Member], former: Mapping[Member, FormerSeat], with_bots: bool
) -> dict[Member, Team]:
    """The team of each member who gets a seat. Flag carriers choose first, then those who are back, then the seated."""
    carriers = _carriers(hosted)
    playing = sorted(
        (member for member in members if member.side != "watch"),
        key=lambda member: (
            hosted.player_of(member) not in carriers,
            member not in former,
            hosted.player_of(member) is None,
        ),
    )[:MAX_FIGHTERS]
    if not hosted.rules.mode.teams:
        return dict.fromkeys(playing, "")
    room = MAX_FIGHTERS // 2 if with_bots else math.ceil(len(playing) / 2)
    sides: dict[Member, Team] = {}

    def count(team: Team) -> int:
        return list(sides.values()).count(team)

    def preference(member: Member) -> Team | None:
        if member in former and member.side in ("", former[member].side):
            return former[member].player.team
        return next((team for team in TEAMS if team == member.side), _team_of(hosted, member))

    for member in sorted(playing, key=lambda member: preference(member) is None):
        team = preference(member)
        sides[member] = team if team and count(team) < room else min(TEAMS, key=count)
    return sides


def _sizes(teams: bool, people: list[Team], fighters: int) -> dict[Team, int]:
    if not teams:
        return {"": max(fighters, len(people))}
    if not fighters:
        return {team: people.count(team) for team in TEAMS}
    return dict.fromkeys(TEAMS, max(math.ceil(fighters / 2), *map(people.count, TEAMS)))


def _seat(hosted: HostedMatch, team: Team, member: Member | None, bots: Sequence[Seat]) -> Seat:
    if member:
        return Seat(member.name, team, member.colour)
    players = hosted.snapshot.players.values()
    bot = min(bots, key=lambda seat: [player.bot for player in players].count(seat.bot) / bots.count(seat))
    return replace(bot, team=team, name=unused_name(bot.name, {player.name for player in players}))
