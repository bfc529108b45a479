"""Decides which of the layers that might be ground are, by weighing them against each other."""

from collections import defaultdict
from collections.abc import Iterable

from components.tiles import Mask
from game.editor.shapes import Box
from game.editor.tiled.grids import at_or_above, bottoms, breadth, is_strips_in_the_air, is_thin, mask_of, surfaces
from game.editor.tiled.layers import MapLayer
from game.editor.tiled.verdicts import GroundEvidence, MarkedCells
from game.editor.tiled.vocabulary import ImportVocabulary
from game.editor.tiled.words import says_collision

_FULL = 0.95  # of the map
_VAST = 0.4
_SKY = 0.25
_SKY_TILES = 3
_SCANT = 0.25  # of the map's width
_LAST_RESORTS = (GroundEvidence.BARE_SHAPE, GroundEvidence.IN_FRONT, GroundEvidence.BACKDROP, GroundEvidence.UNSEEN)
_DRAWN = (GroundEvidence.PLAIN, GroundEvidence.NAMED)

Marks = list[MarkedCells]


class GroundChooser:
    def __init__(self, marks: Marks, area: Box, vocabulary: ImportVocabulary) -> None:
        self._marks = {mark.piece: mark for mark in marks}
        self._area = area
        self._vocabulary = vocabulary

    def chosen(self) -> Marks:
        """The marks, with what is only a picture left out."""
        self._drop_pictures_of_collisions()
        self._doubt_backdrops()
        self._drop_traced_layers()
        self._drop_layers_on_the_ground()
        self._settle_last_resorts()
        self._clear_skies()
        self._open_ledges()
        return list(self._marks.values())

    def _drop_pictures_of_collisions(self) -> None:
        layers = {mark.layer for mark in self._ground(GroundEvidence.COLLIDES)}
        if any(says_collision(source.name) for layer in layers for source in layer.lineage):
            for marks in self._in_doubt(*_DRAWN):
                self._leave_out(marks, "only a picture, since collisions have a layer")

    def _doubt_backdrops(self) -> None:
        """A layer that fills the map, or a vast one with most of the objects inside it, is behind the play."""
        objects = self._mask(mark for mark in self._marks.values() if mark.is_in_play(self._vocabulary))
        backdrops = []
        for marks in self._in_doubt(*_DRAWN):
            layer = self._mask(marks)
            if layer.mean() >= _FULL:
                backdrops += [(mark, "it fills the map") for mark in marks]
            elif layer.mean() >= _VAST and (layer & objects).sum() > max(objects.sum() / 2, 1):
                backdrops += [(mark, "the map's objects are inside it") for mark in marks]
        other_ground = set(self._ground(GroundEvidence.NAMED)) - {mark for mark, _ in backdrops}
        for mark, why in backdrops:
            if other_ground or mark.verdict.evidence == GroundEvidence.PLAIN:
                self._put([mark.amended(evidence=GroundEvidence.BACKDROP, why=why)])

    def _drop_traced_layers(self) -> None:
        """Where collisions run along most of a layer that is named as ground, the rest of it is decoration."""
        colliding = self._mask(self._ground(GroundEvidence.COLLIDES))
        own_colliding = _by_layer(self._ground(GroundEvidence.COLLIDES))
        for marks in self._in_doubt(GroundEvidence.NAMED):
            layer = self._mask(marks + own_colliding[marks[0].layer])
            if 2 * breadth(layer & colliding) > breadth(layer):
                self._leave_out(marks, "only a picture, since what collides is marked")

    def _drop_layers_on_the_ground(self) -> None:
        """Unless collisions are marked, one that uses the ground's own tiles or looks like ledges is more ground."""
        better = self._ground(GroundEvidence.NAMED)
        ground = self._mask(better)
        over_ground = at_or_above(ground)
        ground_tiles = set(map(_tile_key, better))
        is_marked = 2 * breadth(self._mask(self._ground(GroundEvidence.COLLIDES))) > breadth(ground)
        for marks in self._in_doubt(GroundEvidence.PLAIN):
            layer = self._mask(marks)
            supported = (layer & ground) | (bottoms(layer) & over_ground)
            alike = self._mask(mark for mark in marks if _tile_key(mark) in ground_tiles)
            is_more_ground = 2 * alike.sum() > layer.sum() or is_strips_in_the_air(layer, ground)
            if 2 * breadth(supported) > breadth(layer) and (is_marked or not is_more_ground):
                self._leave_out(marks, "probably scenery, since other ground is under it")

    def _settle_last_resorts(self) -> None:
        for evidence in _LAST_RESORTS:
            marks = [mark for layer in self._in_doubt(evidence) for mark in layer]
            if marks and self._has_ground_better_than(evidence):
                self._put(mark.left_out(mark.verdict.why) for mark in marks)
            else:
                self._put(mark.amended(why=f"{mark.verdict.why}, but there is no other ground") for mark in marks)

    def _has_ground_better_than(self, evidence: GroundEvidence) -> bool:
        """A ladder or two are not enough."""
        marks = self._marks.values()
        kept = [mark for mark in marks if mark.verdict.evidence is None or mark.verdict.evidence > evidence]
        rock = self._mask(mark for mark in kept if self._vocabulary.blocks(mark.meaning) and not mark.verdict.is_coat)
        floors = self._mask(mark for mark in kept if self._vocabulary.is_floor(mark.meaning))
        return bool(rock.any()) or breadth(floors) >= _SCANT * self._area.width

    def _clear_skies(self) -> None:
        """Some maps have the sky in the same layer as the ground: a common tile that the bottom row mostly lacks."""
        for marks in self._in_doubt(GroundEvidence.BACKDROP, GroundEvidence.NAMED):
            if self._mask(marks).mean() < _FULL:
                continue
            commonest = sorted(marks, key=lambda mark: -len(mark.cells))[:_SKY_TILES]
            for mark in commonest:
                mask = self._mask([mark])
                if mask[-1].mean() < _SKY <= mask.mean():
                    self._put([mark.left_out("probably the sky")])

    def _open_ledges(self) -> None:
        rock = [mark for mark in self._marks.values() if self._vocabulary.blocks(mark.meaning)]
        other_floor = surfaces(self._mask(mark for mark in rock if not mark.verdict.is_ledge))
        for marks in _by_layer(mark for mark in rock if mark.verdict.is_ledge).values():
            ledges = self._mask(marks)
            if is_thin(ledges) and 2 * breadth(other_floor) >= breadth(ledges):
                self._put(mark.amended(meaning="platform", why="thin platforms, beside other ground") for mark in marks)

    def _ground(self, least: GroundEvidence) -> Marks:
        return [mark for mark in self._marks.values() if mark.has_evidence(least)]

    def _in_doubt(self, *evidence: GroundEvidence) -> list[Marks]:
        """Layer by layer."""
        marks = (mark for mark in self._marks.values() if mark.verdict.evidence in evidence and not mark.verdict.given)
        return list(_by_layer(marks).values())

    def _leave_out(self, marks: Marks, why: str) -> None:
        """A picture of ice or steel still says what the ground behind it is made of."""
        self._put(mark.left_out(why) for mark in marks if mark.meaning == "solid")
        coats = (mark for mark in marks if mark.meaning != "solid")
        self._put(mark.amended(evidence=None, is_coat=True, why="only where it is over ground") for mark in coats)

    def _put(self, marks: Iterable[MarkedCells]) -> None:
        self._marks.update((mark.piece, mark) for mark in marks)

    def _mask(self, marks: Iterable[MarkedCells]) -> Mask:
        return mask_of((mark.cells for mark in marks), self._area)


def _by_layer(marks: Iterable[MarkedCells]) -> defaultdict[MapLayer, Marks]:
    layers = defaultdict(list)
    for mark in marks:
        layers[mark.layer].append(mark)
    return layers


def _tile_key(mark: MarkedCells) -> tuple[str, int] | None:
    tile = mark.piece.tile
    return (tile.tileset.name, tile.own.id) if tile else None
