"""What a map says of a layer and of each piece in it, before any of that is weighed."""

from functools import cached_property
from typing import NamedTuple

from game.editor.tiled import properties
from game.editor.tiled.layers import MapLayer, Piece
from game.editor.tiled.vocabulary import ImportVocabulary
from game.editor.tiled.words import (
    ANYTHING,
    COLLISION,
    LEDGES,
    NOT_PLAYED,
    PLAIN_GROUND,
    SCENERY,
    TERRAIN,
    THINGS,
    hint_in,
    noun_hint,
    words_in,
)

_FAINT = 0.9  # opacity
_MOSTLY_SHAPED = 2 / 3  # some games give shapes only to the tiles that are not square
_OFTEN_ADJECTIVES = (TERRAIN, LEDGES, "unhookable", "ice", "water")


class PieceClues(NamedTuple):
    names: list[str]
    properties: dict[str, str]
    hint: str | None  # from its own properties, class or name
    picture_hint: str | None
    has_class: bool


class LayerClues:
    def __init__(self, layer: MapLayer, vocabulary: ImportVocabulary) -> None:
        self._layer = layer
        self._vocabulary = vocabulary
        self.name = layer.name
        self.names = [name for source in layer.lineage for name in (source.class_, source.name)]
        self.words = {word for name in self.names for word in words_in(name)}
        self.properties = properties.merged(layer.lineage)
        self.hint = self._layer_hint()
        self.is_hidden = not all(source.visible for source in layer.lineage)
        self.is_faint = any(source.opacity < _FAINT for source in layer.lineage)
        self.has_parallax = any(map(properties.has_parallax, layer.lineage))
        self.pieces = {piece: self._clues_of(piece) for piece in layer.pieces}

    @cached_property
    def is_repeated_by_pieces(self) -> bool:
        """Whether some piece says for itself that it is what the layer is named for."""
        return any(clues.hint == self.hint for clues in self.pieces.values())

    @cached_property
    def is_mostly_shaped(self) -> bool:
        pieces = self._layer.pieces
        shaped = sum(len(piece.cells) for piece in pieces if piece.tile and piece.tile.has_collision_shape)
        return shaped > _MOSTLY_SHAPED * sum(len(piece.cells) for piece in pieces)

    def _layer_hint(self) -> str | None:
        """A group's name counts where the layer's own says nothing, and always if it says scenery."""
        hints = [hint for name in self.names if (hint := self._vocabulary.layer_hint(name))]
        telling = (hint for hint in hints if hint != ANYTHING)
        hint = properties.switched_on(self.properties) or next(telling, THINGS if hints else None)
        collides = properties.collides(self.properties)
        if collides and hint in (None, *NOT_PLAYED, TERRAIN):
            return COLLISION
        if collides is False and hint in (None, *PLAIN_GROUND):
            return THINGS
        return SCENERY if SCENERY in hints and hint != COLLISION else hint

    def _clues_of(self, piece: Piece) -> PieceClues:
        own = properties.merged(piece.labels)
        classes = [label.class_ for label in piece.labels if label.class_] + properties.classes_in(own)
        names = [label.name for label in piece.labels if label.name]
        by_class = self._first_hint(piece, classes)
        by_name = self._first_hint(piece, names)
        if classes and by_name in (*PLAIN_GROUND, "platform") and self.hint not in PLAIN_GROUND:
            by_name = None  # a ferry may be named for the bridge that it leads to
        hint = properties.switched_on(own) or by_class or by_name
        if hint == "spawn" and properties.spawns_something_else(own):
            hint = THINGS
        of_picture = _if_meant(piece, piece.picture, hint_in(piece.picture))
        return PieceClues(classes + names, own, hint, of_picture, bool(classes))

    def _first_hint(self, piece: Piece, names: list[str]) -> str | None:
        hints = (_if_meant(piece, name, self._vocabulary.piece_hint(name)) for name in names)
        return next(filter(None, hints), None)


def _if_meant(piece: Piece, name: str, hint: str | None) -> str | None:
    """An object called `ice bat` or `floor lamp` is not ground."""
    if piece.shape and hint in _OFTEN_ADJECTIVES and noun_hint(name) not in (COLLISION, *_OFTEN_ADJECTIVES):
        return None
    return None if hint == ANYTHING else hint
