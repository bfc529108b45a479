"""Gives each piece of a Tiled map its verdict and its cells."""

import numpy as np

from components.errors import UserError
from game.editor.shapes import Box, cells_of
from game.editor.tiled.choices import GivenMeanings
from game.editor.tiled.grids import mask_of, rim
from game.editor.tiled.layers import MapLayer, Piece
from game.editor.tiled.limits import MAX_LAYER_TILES, ImportAllowance
from game.editor.tiled.meanings import LayerJudge
from game.editor.tiled.objects import Cells, Corners, box_round, covered_cells, middle_cell
from game.editor.tiled.reading import damaged
from game.editor.tiled.schema import TiledMap
from game.editor.tiled.verdicts import GroundEvidence, MarkedCells, PieceVerdict
from game.editor.tiled.vocabulary import ImportVocabulary
from systems.layout import check_size

_ROOM_SHARE = 0.8  # a shape round so much of the map is its outline


def marked(
    tiled: TiledMap, layers: list[MapLayer], vocabulary: ImportVocabulary, given: GivenMeanings
) -> tuple[list[MarkedCells], Box]:
    """With the area that they lie in, in Tiled's own cells, whose rows count from the top."""
    judged = []
    for layer in layers:
        judge = LayerJudge(layer, vocabulary, given)
        judged += [(layer, piece, judge.verdict(piece)) for piece in layer.pieces]
    area = Box(0, 0, tiled.width, tiled.height)
    if tiled.infinite:
        area = _area_round([(piece, verdict) for _, piece, verdict in judged if verdict.meaning != "air"]) or area
    try:
        check_size(area.width, area.height)
    except UserError as error:
        raise UserError(f"{error}; crop it in Tiled") from None
    if not (area.width and area.height):
        raise damaged(f"it is {area.width}x{area.height}")
    allowance = ImportAllowance(MAX_LAYER_TILES, "tiles under its shapes and large tiles")
    marks = []
    for layer, piece, verdict in judged:
        if not vocabulary.is_tile(verdict.meaning):
            cells = middle_cell(piece.corners) if piece.shape else piece.cells
        elif piece.shape:
            cells = _object_cells(piece, verdict, vocabulary, area, allowance)
        else:
            cells = _tile_cells(piece, tiled, allowance)
        marks.append(MarkedCells(layer, piece, verdict, cells))
    return marks, area


def _area_round(kept: list[tuple[Piece, PieceVerdict]]) -> Box | None:
    """Ground of the last resort counts only if there is nothing else."""
    surer = [piece for piece, verdict in kept if verdict.evidence is None or verdict.evidence >= GroundEvidence.PLAIN]
    has_ground = any((verdict.evidence or 0) >= GroundEvidence.PLAIN for _, verdict in kept)
    pieces = surer if has_ground else [piece for piece, _ in kept]
    if not pieces:
        return None
    cells = np.concatenate([_extremes(piece) for piece in pieces])
    return Box.between(cells.min(axis=0).tolist(), cells.max(axis=0).tolist())


def _extremes(piece: Piece) -> Cells:
    if not piece.shape:
        return piece.cells
    if piece.is_point:
        return middle_cell(piece.corners)
    box = box_round(piece.corners)
    return np.vstack([(box.left, box.bottom), (box.right - 1, box.top - 1), middle_cell(piece.corners)])


def _object_cells(
    piece: Piece, verdict: PieceVerdict, vocabulary: ImportVocabulary, area: Box, allowance: ImportAllowance
) -> Cells:
    assert piece.shape
    is_slab = vocabulary.is_floor(verdict.meaning) and not piece.shape.polyline
    corners = _hung_from_top(piece.corners) if is_slab else piece.corners
    cells = covered_cells(piece.shape, corners, area, allowance)
    width, height = np.ptp(corners, axis=0)
    if verdict.meaning == "platform" and width >= height:  # a taller one is a ladder
        return _top_edge(cells)
    is_room = len(cells) > _ROOM_SHARE * area.width * area.height
    if is_room and vocabulary.blocks(verdict.meaning) and not (piece.tile or verdict.given):
        return cells_of(rim(mask_of([cells], area))) + np.array([area.left, area.bottom])
    return cells


def _hung_from_top(corners: Corners) -> Corners:
    """A floor that is under a tile thick is made a whole one, with its surface where it was."""
    top = corners[:, 1].min()
    height = np.ptp(corners[:, 1])
    if not 0 < height < 1:
        return corners
    return np.column_stack([corners[:, 0], top + (corners[:, 1] - top) / height])


def _top_edge(cells: Cells) -> Cells:
    from_the_top = cells[cells[:, 1].argsort()]
    _, firsts = np.unique(from_the_top[:, 0], return_index=True)
    return from_the_top[firsts]


def _tile_cells(piece: Piece, tiled: TiledMap, allowance: ImportAllowance) -> Cells:
    """A large tile reaches up and to the right. A size or an offset that is not whole cells is only an overhang."""
    assert piece.tile
    tileset = piece.tile.tileset
    cell = np.array([tiled.tilewidth, tiled.tileheight])
    cells = piece.cells
    if tileset.tileoffset:
        shift, rest = np.divmod((tileset.tileoffset.x, tileset.tileoffset.y), cell)
        cells = cells if rest.any() else cells + shift.astype(np.int64)
    size, rest = np.divmod(piece.tile.size, cell)
    if rest.any() or size.min() < 1 or size.max() == 1 or tileset.tilerendersize == "grid":
        return cells
    columns, rows = map(int, size)
    allowance.spend(len(cells) * columns * rows)
    steps = cells_of(np.ones((rows, columns), bool)) * (1, -1)
    return (cells[:, None] + steps).reshape(-1, 2)
