"""Whom a bot would keep company with, of those whose whereabouts it knows."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from components.observation import Contact
from components.units import Point, ticks
from components.world.flag import Carried
from systems.ai.mind import Mind

Who = Literal["commander", "friend", "person", "leader", "carrier", "enemy"]

A_MOMENT = ticks(0.24)
STROLL = 2  # tiles a second
LOYALTY = 0.5  # what the distance to its present companion counts for, so that it does not dither between two


class Companion(NamedTuple):
    player: int
    place: Point  # where it believes them to be by now
    heading_for: Point  # where they will be in a moment, if they keep on
    is_seen: bool  # in view or on the minimap, and not only remembered
    is_still: bool


def companion(mind: Mind, who: Who, name: str = "", present: int | None = None) -> Companion | None:
    """The nearest who fits, and a team-mate before an enemy. A `name` counts in place of `who`."""
    fitting = _called(mind, name) if name else _fitting(mind, who)
    friends = [Contact(friend, mind.seen.tick) for friend in mind.seen.friends if friend.player in fitting]
    enemies = [enemy for player, enemy in mind.memory.contacts.items() if player in fitting and not enemy.searched]
    known = [_as_companion(mind, contact) for contact in friends or enemies]

    def remoteness(other: Companion) -> tuple[bool, float]:
        return not other.is_seen, mind.distance(other.place) * (LOYALTY if other.player == present else 1)

    return min(known, key=remoteness, default=None)


def _as_companion(mind: Mind, contact: Contact) -> Companion:
    motion = contact.seen.motion
    is_still = bool(motion.on_ground) and abs(motion.vx) < STROLL
    heading_for = mind.foresight.place_at(contact, mind.now + A_MOMENT)
    return Companion(contact.seen.player, mind.where(contact), heading_for, contact.in_view, is_still)


def _called(mind: Mind, name: str) -> Collection[int]:
    wanted = name.casefold().split()
    return [number for number, player in mind.seen.players.items() if player.name.casefold().split() == wanted]


def _fitting(mind: Mind, who: Who) -> Collection[int]:
    seen = mind.seen
    match who:
        case "commander":
            return [mind.team_play.leader]
        case "friend":
            return [friend.player for friend in seen.friends]
        case "person":
            return [number for number, player in seen.players.items() if not player.bot]
        case "leader":
            return _leaders(mind)
        case "carrier":
            return [carried.by for carried in seen.things.of(Carried).values()]
        case "enemy":
            return mind.memory.contacts.keys() - {friend.player for friend in seen.friends}


def _leaders(mind: Mind) -> Collection[int]:
    """Those at the top of the scoreboard, leaving itself out."""
    others = [player for player in mind.seen.players.values() if player.player != mind.player]
    most = max((player.points for player in others), default=0)
    return [player.player for player in others if player.points == most]
