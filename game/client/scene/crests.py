"""What a fighter wears on its head."""

from collections.abc import Callable
from typing import NamedTuple

from components.units import Team
from game.client.scene.bounds import Bounds

# These are drawn round the body, behind it, and dyed as it is. Any other sprite is a hat.
PLAIN_CRESTS = ("crest_cat", "crest_hare", "crest_quiff", "crest_feelers")
TEAM_CRESTS = ("crest_red", "crest_blue")
SHIPPED_HATS = (
    *("crest_banana", "crest_bristles", "crest_crown", "crest_feathers", "crest_helmet"),
    *("crest_mortarboard", "crest_plume", "crest_shell", "crest_toadstool", "crest_top_hat"),
)

# In heights of the body's picture.
HAT_WIDTH = 0.44
HAT_HEIGHT = 0.33
HAT_BASE = 0.15  # above its middle


class Headwear(NamedTuple):
    crests: tuple[str, ...]
    hat: str = ""


def crest_of(team: Team, player: int) -> str:
    """For one with no crest of its own: horns for red, round ears for blue."""
    return f"crest_{team}" if team else PLAIN_CRESTS[player % len(PLAIN_CRESTS)]


def headwear(team: Team, player: int, own: str, is_sprite: Callable[[str], object]) -> Headwear:
    """A team's crest shows beside a fighter's `own`, so that sides never differ by colour alone."""
    usual = crest_of(team, player)
    if not own or not is_sprite(own) or (team and own in TEAM_CRESTS):
        return Headwear((usual,))
    of_team = (usual,) if team else ()
    if own in (*PLAIN_CRESTS, *TEAM_CRESTS):
        return Headwear((own, *of_team))
    return Headwear(of_team, hat=own)


def hat_box(width: float, height: float) -> Bounds:
    """Where a hat of these proportions sits, from the middle of the body's picture."""
    scale = min(HAT_WIDTH / width, HAT_HEIGHT / height)
    return Bounds(-width * scale / 2, HAT_BASE, width * scale / 2, HAT_BASE + height * scale)
