"""Kinds of tile beyond plain ground: pads, teleporters, ice, water and whatever else their properties can make."""

from typing import Any, Literal, Self

from pydantic import field_serializer, model_validator

from components.specs.applicability import false, only
from components.specs.base import Colour, Named, quantity, setting
from components.specs.movement import TuningSpec

Dress = Literal["plain", "slab", "ice", "mud", "belt", "pad", "gate", "liquid", "wind"]

_NEED_ROOM = ("teleports", "drag", "buoyancy", "swim_speed")  # these act on what is inside a tile


class TileSpec(Named):
    """A kind of tile. A map names it in its `legend`. With no keys it is air."""

    blocks: bool = setting(False, "It is a wall: it stops fighters, shots, sight and the hook.")
    floor: bool = setting(False, "It can be stood on, as every wall can. Alone, it makes a one-way platform.")
    holds_hook: bool = setting(False, "The hook catches on it.")
    kills: bool = setting(False, "It kills whoever is in it. A wall kills whoever touches it.")
    teleports: bool = setting(False, "The two places that have its symbol lead to each other. Speed is kept.")

    launch_x: float = quantity(0, -150, 150, "tiles/s", "Speed to the right, given at once to whatever touches it.")
    launch_y: float = quantity(0, -150, 150, "tiles/s", "Likewise upward.")
    push_x: float = quantity(0, -3000, 3000, "tiles/s²", "A steady push to the right on what is in it or stands on it.")
    push_y: float = quantity(0, -3000, 3000, "tiles/s²", "Likewise upward.")
    carry: float = quantity(0, -50, 50, "tiles/s", "How fast it moves to the right, as a belt or a stream does.")

    drag: float = quantity(0, 0, 1, "share", "Speed lost each tick inside it.")
    buoyancy: float = quantity(0, 0, 5, "times", "Lift inside it, against gravity. Above 1, bodies float.")
    swim_speed: float = quantity(0, 0, 50, "tiles/s", "Speed of swimming up or down. Above 0, jumps never run out.")

    tuning: TuningSpec = setting(TuningSpec.model_construct(), "Movement figures that differ in it or on it.")
    colour: Colour = setting("#8fa3b8", "Its colour in the world, on the minimap and in the editor.")
    look: Dress | None = setting(None, "How it is drawn, if not as its other keys suggest.")
    sprite: str | None = setting(None, "Its picture, by its name in sprites/.", max_length=60)

    applicability = (
        only(" ".join(_NEED_ROOM), false("blocks")),
        only("teleports swim_speed tuning", false("kills"), "a tile that kills does so at once"),
    )

    @field_serializer("tuning")
    def _only_what_differs(self, tuning: TuningSpec) -> dict[str, Any]:
        """Written out in full, a replay's tile would replace every one of a fighter's figures."""
        return tuning.model_dump(exclude_unset=True)

    @model_validator(mode="after")
    def _has_room_to_act(self) -> Self:
        for key in _NEED_ROOM:
            if self.blocks and getattr(self, key):
                raise ValueError(f"nothing can be inside a tile that `blocks`, so `{key}` would never act; remove one")
        return self
