"""Makes a playable map of a Tiled one."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from components.errors import UserError
from components.specs.map import DEFAULT_LEGEND
from game.common.text import printable
from game.content import dump_yaml
from game.content.mods import LONGEST_TITLE
from game.content.problems import quoted
from game.editor.draft import Draft
from game.editor.shapes import Box
from game.editor.tiled.choices import GivenMeanings, ImportChoices
from game.editor.tiled.grids import mask_of, within
from game.editor.tiled.ground import GroundChooser
from game.editor.tiled.layers import LayerReader, MapLayer
from game.editor.tiled.marking import marked
from game.editor.tiled.objects import box_round
from game.editor.tiled.painting import painted
from game.editor.tiled.reading import TiledFiles
from game.editor.tiled.report import layer_lines, off_map_lines
from game.editor.tiled.spawns import with_spawns
from game.editor.tiled.verdicts import MarkedCells
from game.editor.tiled.vocabulary import ImportVocabulary
from game.editor.tiled.zones import label_in, with_zones
from game.editor.zone_boxes import with_zones_written
from systems.layout import FLAGS

_MOST_LAYERS_NAMED = 12


class Imported(NamedTuple):
    draft: Draft
    notes: list[str]  # what became of each layer, and what was added or left out

    def yaml(self) -> str:
        entries: dict[str, Any] = {"name": self.draft.name}
        legend = {symbol: meaning for symbol, meaning in self.draft.legend.items() if symbol not in DEFAULT_LEGEND}
        if legend:
            entries["legend"] = legend
        entries["tiles"] = self.draft.tiles
        return with_zones_written(dump_yaml(entries), {}, self.draft.zones)


def convert(path: Path, vocabulary: ImportVocabulary, choices: ImportChoices | None = None, scale: int = 1) -> Imported:
    """Each Tiled tile becomes `scale` by `scale` of ours."""
    try:
        draft, notes = _converted(path, vocabulary, choices or ImportChoices(), scale)
    except UserError as error:
        raise UserError(printable(f"{path}: {error}")) from None
    return Imported(replace(draft, name=printable(path.stem)[:LONGEST_TITLE]), list(map(printable, notes)))


def _converted(path: Path, vocabulary: ImportVocabulary, choices: ImportChoices, scale: int) -> Imported:
    files = TiledFiles()
    tiled = files.map(path)
    layers = LayerReader(files, path, tiled).layers()
    marks, area = marked(tiled, layers, vocabulary, GivenMeanings(choices, vocabulary.meanings, layers))
    marks = GroundChooser(marks, area, vocabulary).chosen()
    if not mask_of((mark.cells for mark in marks if vocabulary.is_floor(mark.meaning)), area).any():
        raise _no_ground(layers)
    if tiled.infinite:
        area = _cut_to_what_is_kept(marks, area)
    notes = layer_lines(layers, marks) + off_map_lines(marks, area)
    draft = painted(marks, area, scale, vocabulary, notes)
    zones = [(label_in(mark.verdict.zone), _zone_box(mark, area, scale)) for mark in marks if mark.verdict.zone]
    draft = with_zones(draft, zones, notes)
    draft = _with_paired_flags(draft, notes)
    busy = mask_of((mark.cells for mark in marks if mark.is_in_play(vocabulary)), area)
    draft = with_spawns(draft, np.kron(busy[::-1], np.ones((scale, scale), bool)), notes)
    return Imported(draft, notes)


def _no_ground(layers: list[MapLayer]) -> UserError:
    names = [quoted(layer.name) for layer in layers if layer.pieces]
    if not names:
        return UserError("it has no tiles and no objects")
    listed = ", ".join(names[:_MOST_LAYERS_NAMED])
    return UserError(f"nothing in it is ground to stand on; say which of {listed} is, with --layer NAME=solid")


def _cut_to_what_is_kept(marks: list[MarkedCells], area: Box) -> Box:
    cells = within(np.concatenate([mark.cells for mark in marks if mark.meaning != "air"]), area)
    return Box.between(cells.min(axis=0).tolist(), cells.max(axis=0).tolist()).moved(area.left, area.bottom)


def _zone_box(mark: MarkedCells, area: Box, scale: int) -> Box:
    """With row 0 at the bottom."""
    left, first_row, right, past_last_row = box_round(mark.piece.corners).moved(-area.left, -area.bottom)
    edges = left, area.height - past_last_row, right, area.height - first_row
    return Box(*(scale * edge for edge in edges))


def _with_paired_flags(draft: Draft, notes: list[str]) -> Draft:
    teams = sorted(flag.team for flag in draft.layout.flags)
    if teams and teams != sorted(FLAGS.values()):
        notes.append("The flags were left out, since a map needs exactly one red and one blue.")
        for flag in FLAGS:
            draft = draft.without(flag)
    return draft
