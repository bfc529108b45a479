"""Judges each piece of a layer by what the map says of it and of the layer. `ground.py` then weighs the layers."""

from dataclasses import replace

from game.editor.tiled import properties
from game.editor.tiled.choices import GivenMeanings
from game.editor.tiled.clues import LayerClues, PieceClues
from game.editor.tiled.layers import MapLayer, Piece
from game.editor.tiled.verdicts import GroundEvidence, PieceVerdict
from game.editor.tiled.vocabulary import ImportVocabulary
from game.editor.tiled.words import (
    COLLISION,
    CONVEYOR,
    FOREGROUND,
    LEDGES,
    NOT_PLAYED,
    PLAIN_GROUND,
    SCENERY,
    TERRAIN,
    THINGS,
    words_in,
)
from game.editor.tiled.zones import label_in

_UNKNOWN = PieceVerdict("air", "unknown")
_SHAPELESS = PieceVerdict("air", "no collision shape, where most have one")
_NO_USE = "no part in this game"
_HIDDEN = "hidden"


class LayerJudge:
    def __init__(self, layer: MapLayer, vocabulary: ImportVocabulary, given: GivenMeanings) -> None:
        self._layer = LayerClues(layer, vocabulary)
        self._vocabulary = vocabulary
        self._given = given
        self._layer_given = given.of_layer(layer)

    def verdict(self, piece: Piece) -> PieceVerdict:
        if piece.shape and piece.shape.text is not None:
            return PieceVerdict("air", "text", is_scenery=True)
        if meaning := self._given.of_piece(piece, self._layer_given):
            return self._as_given(piece, meaning)
        clues = self._layer.pieces[piece]
        verdict = self._on_its_face(piece, clues)
        return self._doubted(piece, clues, verdict) or verdict

    def _as_given(self, piece: Piece, meaning: str) -> PieceVerdict:
        """It is as much evidence against other layers as it would have been, so that they stay as they were."""
        hint = self._layer.hint
        evidence = self._ground(piece, hint).evidence if hint in PLAIN_GROUND else GroundEvidence.PLAIN
        return PieceVerdict(meaning, "as you said", evidence if self._vocabulary.blocks(meaning) else None, given=True)

    def _doubted(self, piece: Piece, clues: PieceClues, verdict: PieceVerdict) -> PieceVerdict | None:
        """What it is instead, if its layer seems to be only for show."""
        layer = self._layer
        collides = verdict.evidence == GroundEvidence.COLLIDES
        if layer.has_parallax:
            return PieceVerdict("air", "it scrolls at another speed", is_scenery=True)
        if layer.hint == SCENERY:
            return _last_resort(verdict, "named as scenery", GroundEvidence.IN_FRONT if collides else None)
        if collides:
            return None
        if layer.hint == FOREGROUND and not (piece.shape and clues.has_class and clues.hint):
            return _last_resort(verdict, "named as foreground", None if piece.shape else GroundEvidence.IN_FRONT)
        # Layers of collisions, walls and hazards are often hidden or faint, and still count.
        is_plain = layer.hint in (None, THINGS)
        is_picture = layer.hint in (TERRAIN, LEDGES) and "wall" not in layer.words
        if layer.is_hidden and (is_plain or is_picture) and "zone" not in layer.words:
            return _last_resort(verdict, _HIDDEN, GroundEvidence.UNSEEN)
        if layer.is_faint and is_plain and piece.tile and verdict.meaning == "solid":
            return _last_resort(verdict, "see-through", GroundEvidence.UNSEEN)
        return None

    def _on_its_face(self, piece: Piece, clues: PieceClues) -> PieceVerdict:
        hint, why = self._best_hint(piece, clues)
        if zone := self._zone(piece, clues):
            return PieceVerdict("air", "", zone=zone)
        if hint and hint not in (*NOT_PLAYED, *PLAIN_GROUND):
            return self._special(piece, clues, hint, why)
        if piece.is_point:
            return _UNKNOWN
        collides = properties.collides(clues.properties)
        if collides:
            return PieceVerdict("solid", "its properties say that it collides", GroundEvidence.COLLIDES)
        if collides is False:
            return PieceVerdict("air", "its properties say that it is no wall")
        if hint in PLAIN_GROUND:
            return self._ground(piece, hint)
        if hint:
            return PieceVerdict("air", _NO_USE, is_scenery=hint != THINGS)
        return self._unnamed(piece, clues)

    def _best_hint(self, piece: Piece, clues: PieceClues) -> tuple[str | None, str]:
        """With where it came from."""
        of_layer = None if self._layer.hint in NOT_PLAYED else self._layer.hint
        is_special_layer = self._vocabulary.is_tile(of_layer)
        if clues.hint and not (is_special_layer and clues.hint in PLAIN_GROUND):
            return clues.hint, "by name or property"
        # Backdrops have pictures of walls too.
        if clues.picture_hint not in (None, *PLAIN_GROUND) and not is_special_layer and of_layer != COLLISION:
            return clues.picture_hint, "by its picture"
        return of_layer if self._follows_layer(piece, clues) else None, "by the layer's name"

    def _follows_layer(self, piece: Piece, clues: PieceClues) -> bool:
        """Where others in the layer say that they are what it is named for, one that says otherwise is not."""
        if self._layer.hint not in PLAIN_GROUND:
            is_described = bool(clues.names or (piece.tile and piece.shape))
            return not (is_described and self._layer.is_repeated_by_pieces)
        if piece.tile and clues.has_class:
            return not (piece.shape or self._layer.is_repeated_by_pieces)
        return True

    def _special(self, piece: Piece, clues: PieceClues, hint: str, why: str) -> PieceVerdict:
        layer = self._layer
        if hint == CONVEYOR:
            names = [*clues.names, piece.picture, *layer.names]
            hint = f"conveyor_{properties.direction(names, layer.properties | clues.properties)}"
            if hint not in self._vocabulary.meanings:
                return PieceVerdict("solid", "a conveyor that does not say which way")
        if hint not in self._vocabulary.meanings:
            return PieceVerdict("air", _NO_USE)
        if hint == "deadly" and not piece.tile and "moving" in layer.words:
            return PieceVerdict("air", "the track of a moving hazard")
        is_material = hint == "ice" or (hint == "unhookable" and not layer.words & {"unhookable", "nohook"})
        if not (is_material and piece.tile):
            return PieceVerdict(hint, why)
        collides = layer.hint == COLLISION or properties.collides(clues.properties)
        return PieceVerdict(hint, why, GroundEvidence.COLLIDES if collides else GroundEvidence.NAMED)

    def _ground(self, piece: Piece, hint: str | None) -> PieceVerdict:
        """Shapes are not drawn in a game, so those that are named as ground can only be what it collides with."""
        if COLLISION in (hint, self._layer.hint):
            return PieceVerdict("solid", "named as colliding", GroundEvidence.COLLIDES, is_ledge=hint == LEDGES)
        if self._lacks_shape(piece):
            return _SHAPELESS
        evidence = GroundEvidence.NAMED if piece.tile else GroundEvidence.COLLIDES
        return PieceVerdict("solid", "named as ground", evidence, is_ledge=hint == LEDGES)

    def _zone(self, piece: Piece, clues: PieceClues) -> str | None:
        shape = piece.shape
        if not shape or piece.tile or shape.polyline or piece.is_point:
            return None
        if self._layer.hint in PLAIN_GROUND or self._vocabulary.is_tile(self._layer.hint) or clues.hint:
            return None
        for name in (shape.name, shape.class_, self._layer.name.lower().removesuffix("s")):
            if label_in(name).zone in self._vocabulary.zones:
                return name
        is_called_zone = "zone" in self._layer.words | words_in(shape.class_)
        is_spare = self._layer.hint in (None, THINGS) and label_in(shape.name).zone
        return shape.name if is_called_zone and is_spare else None

    def _unnamed(self, piece: Piece, clues: PieceClues) -> PieceVerdict:
        if piece.shape:
            is_bare = not (piece.tile or clues.names or self._layer.words & {"zone", "enemy", "enemie"})
            return PieceVerdict("solid", "bare shapes", GroundEvidence.BARE_SHAPE) if is_bare else _UNKNOWN
        if self._layer.hint not in (None, SCENERY, FOREGROUND):
            return _UNKNOWN
        if self._lacks_shape(piece):
            return _SHAPELESS
        if piece.tile and piece.tile.has_collision_shape:
            return PieceVerdict("solid", "it has a collision shape", GroundEvidence.NAMED)
        return PieceVerdict("solid", "a guess, since nothing says what it is", GroundEvidence.PLAIN)

    def _lacks_shape(self, piece: Piece) -> bool:
        return self._layer.is_mostly_shaped and bool(piece.tile and not piece.tile.has_collision_shape)


def _last_resort(verdict: PieceVerdict, why: str, evidence: GroundEvidence | None) -> PieceVerdict:
    """Left out, but for ground that has some `evidence`, which is kept in case the map has no other."""
    if evidence is None or verdict.evidence is None:
        return PieceVerdict("air", why, is_scenery=why != _HIDDEN)
    return replace(verdict, why=why, evidence=evidence)
