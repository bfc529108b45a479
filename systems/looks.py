"""Which colour each fighter wears, so that a bot can be told from its twin and from a person."""

from collections.abc import Collection

from components.colours import ALIKE, FIGHTER_COLOURS, ColourWish, colour_gap, least_like
from components.config import Seat
from components.world.player import Player
from systems.players import players


def dress(player: Player, seat: Seat) -> None:
    """Gives a fighter the look of its seat. A bot that it would be mistaken for gets another colour."""
    spec = seat.spec
    if seat.colour:
        player.colour_wish = ColourWish(seat.colour, "seat")
    elif spec and spec.colour:
        player.colour_wish = ColourWish(spec.colour, "bot")
    elif player.colour_wish is None or player.colour_wish.source == "bot":
        player.colour_wish = ColourWish(FIGHTER_COLOURS[player.number], "number")
    player.record = player.record._replace(crest=seat.crest or (spec and spec.crest) or "")
    _share_out_colours()


def _share_out_colours() -> None:
    """A seat's own colour always holds. Then bots have theirs, first come first served, and then the rest."""
    worn: dict[int, str] = {}
    chosen: list[str] = []  # the palette's colours need keep clear only of these, and not of each other
    for source in ("seat", "bot", "number"):
        for number, player in players().items():
            wish = player.colour_wish
            if wish and wish.source == source and (source == "seat" or colour_gap(wish.colour, chosen) >= ALIKE):
                worn[number] = wish.colour
                if source != "number":
                    chosen.append(wish.colour)
    for number, player in players().items():
        if number not in worn:
            worn[number] = _spare_colour(player.record.colour, list(worn.values()))
        if worn[number] != player.record.colour:
            player.record = player.record._replace(colour=worn[number])


def _spare_colour(present: str, taken: Collection[str]) -> str:
    if colour_gap(present, taken) >= ALIKE:
        return present
    return least_like(taken)
