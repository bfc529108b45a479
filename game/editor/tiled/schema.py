"""The parts of Tiled's formats that an import reads, in the shape of its JSON, with the formats' own defaults.

No library opens enough maps: pytiled-parser refuses some that leave out what is optional, and PyTMX reads no JSON.
"""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from game.content.spelling import as_key

_FARTHEST = 10**8

Entry = TypeVar("Entry")
Many = Annotated[list[Entry], Field(fail_fast=True)]  # or a million bad entries would make a million errors
Pixels = Annotated[float, Field(ge=-_FARTHEST, le=_FARTHEST)]
Place = Annotated[int, Field(ge=-_FARTHEST, le=_FARTHEST)]
Count = Annotated[int, Field(ge=0, le=_FARTHEST)]
Alignment = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]


def _plain_properties(properties: Any) -> Any:
    """As text by key. They are a list since Tiled 1.2, and a table before. Those made of others are dropped."""
    if isinstance(properties, list) and all(isinstance(entry, dict) for entry in properties):
        properties = {str(entry.get("name")): entry.get("value", "") for entry in properties}
    if not isinstance(properties, dict):
        return properties or {}
    plain = {name: value for name, value in properties.items() if isinstance(value, str | int | float)}
    return {as_key(name): str(value).strip() for name, value in plain.items()}


class TiledPart(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)


class Labelled(TiledPart):
    name: str = ""
    class_: str = Field(default="", validation_alias=AliasChoices("class", "type"))  # only Tiled 1.9 writes `class`
    properties: Annotated[dict[str, str], BeforeValidator(_plain_properties)] = {}


class TiledPoint(TiledPart):
    x: Pixels = 0
    y: Pixels = 0


class TiledObject(Labelled):
    id: int = 0
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: float = 0
    gid: int = 0
    template: str = ""
    ellipse: bool = False
    polygon: Many[TiledPoint] = []
    polyline: Many[TiledPoint] = []
    text: Any = None


class TileBlock(TiledPart):
    """A whole layer of tiles, or one chunk of an infinite one."""

    width: Count = 0
    height: Count = 0
    data: str | Many[int] | None = None


class TiledChunk(TileBlock):
    x: Place = 0
    y: Place = 0


class TiledLayer(Labelled, TileBlock):
    class_: str = Field(default="", validation_alias="class")
    visible: bool = True
    opacity: float = 1
    offsetx: Pixels = 0
    offsety: Pixels = 0
    parallaxx: float = 1
    parallaxy: float = 1
    encoding: Literal["", "csv", "base64"] = ""
    compression: str = ""
    chunks: Many[TiledChunk] = []
    objects: Many[TiledObject] = []
    image: str = ""
    layers: Many[dict[str, Any]] = []  # a group's, which are read one level at a time


class CollisionShapes(TiledPart):
    objects: Many[TiledObject] = []


class TilesetTile(Labelled):
    id: int = 0
    image: str = ""
    width: Pixels = Field(default=0, validation_alias=AliasChoices("width", "imagewidth"))
    height: Pixels = Field(default=0, validation_alias=AliasChoices("height", "imageheight"))
    objectgroup: CollisionShapes | None = None


class Tileset(Labelled):
    class_: str = Field(default="", validation_alias="class")
    firstgid: int = 1
    source: str = ""
    tilewidth: Pixels = 0
    tileheight: Pixels = 0
    tileoffset: TiledPoint | None = None
    tilerendersize: str = "tile"
    objectalignment: Alignment = "unspecified"
    tiles: Many[TilesetTile] = []

    @model_validator(mode="before")
    @classmethod
    def _with_tiles_listed(cls, entry: Any) -> Any:
        """Before Tiled 1.2, JSON had a table of tiles by id, and another of their properties."""
        if not isinstance(entry, dict):
            return entry
        tiles = entry.get("tiles", {})
        properties = entry.get("tileproperties", {})
        if not (isinstance(tiles, dict) and isinstance(properties, dict)):
            return entry
        listed = {key: {"id": key, "properties": own} for key, own in properties.items()}
        for key, tile in tiles.items():
            listed[key] = listed.get(key, {"id": key}) | tile if isinstance(tile, dict) else tile
        return entry | {"tiles": list(listed.values())}


class ObjectTemplate(TiledPart):
    object: TiledObject
    tileset: Tileset | None = None


class TiledMap(TiledPart):
    orientation: str = "orthogonal"
    tilewidth: float = Field(ge=1, le=_FARTHEST)
    tileheight: float = Field(ge=1, le=_FARTHEST)
    width: Count
    height: Count
    infinite: bool = False
    tilesets: Many[Tileset] = []
    layers: Many[dict[str, Any]] = []
