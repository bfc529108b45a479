"""`adaptive` against a scripted player who has habits and never fires."""

from collections.abc import Sequence
from dataclasses import replace

from components.config import MatchConfig, Seat
from components.events import Hurt
from components.units import ticks
from game.content import Content
from game.match import Match
from tests.rigs.scripted_players import HALL, ScriptedPlayer

# With the usual 100, a good part of each minute goes on waiting for the player to come back.
SPARRING_HEALTH = 1000

Spell = tuple[str | None, float]  # the player's habit, and for how many seconds


def damage(
    content: Content, learning: bool, spells: Sequence[Spell], seed: int, health: int = SPARRING_HEALTH
) -> list[int]:
    """What the bot deals in each spell."""
    rules = content.rules(HALL, "dm").with_mode(countdown=0, time_limit=0, health=health)
    seats = Seat("Scripted"), _adaptive_seat(content, learning)
    player = ScriptedPlayer(0, None, seed)
    dealt = []
    with Match(MatchConfig(rules, seats), seed) as match:
        for habit, seconds in spells:
            player.habit = habit
            dealt.append(_damage_within(match, player, seconds))
    return dealt


def _adaptive_seat(content: Content, learning: bool) -> Seat:
    bot = content.bot("adaptive")
    switched = bot.learning.model_copy(update={"enabled": learning})
    return replace(content.seat("adaptive"), spec=bot.model_copy(update={"learning": switched}))


def _damage_within(match: Match, player: ScriptedPlayer, seconds: float) -> int:
    total = 0
    for _ in range(ticks(seconds)):
        snapshot = match.step({player.player: player.act(match.snapshot)})
        total += sum(event.damage for event in snapshot.events if isinstance(event, Hurt))
    return total
