"""Whose side a thing is on."""

from components.units import Team
from components.world.owner import Owner
from systems.sight import are_friends


def is_on_side_of(owner: Owner | None, player: int, team: Team) -> bool:
    """Whether a thing is the player's own, or a team-mate's. The seen row of an `Owner` serves too."""
    return owner is not None and (owner.player == player or are_friends(owner.team, team))
