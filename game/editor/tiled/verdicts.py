"""What a piece of a Tiled map is taken for, and why."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from game.editor.tiled.layers import MapLayer, Piece
from game.editor.tiled.objects import Cells
from game.editor.tiled.vocabulary import ImportVocabulary


class GroundEvidence(IntEnum):
    """How good the case is that something is ground. Those below `PLAIN` serve only where there is no other."""

    UNSEEN = 0  # it is hidden or faint
    BACKDROP = 1  # it fills the map
    IN_FRONT = 2
    BARE_SHAPE = 3
    PLAIN = 4  # tiles of which nothing is said
    NAMED = 5
    COLLIDES = 6


@dataclass(frozen=True)
class PieceVerdict:
    meaning: str  # "air" for what is left out
    why: str
    evidence: GroundEvidence | None = None  # for ground that better ground may show to be only a picture
    given: bool = False  # by the user
    is_ledge: bool = False  # one-way, if it is thin and there is other ground
    is_coat: bool = False  # it changes the ground that is there, and adds none
    is_scenery: bool = False
    zone: str = ""  # with the box's number, if it has one


@dataclass(frozen=True, eq=False)
class MarkedCells:
    layer: MapLayer
    piece: Piece
    verdict: PieceVerdict
    cells: Cells

    @property
    def meaning(self) -> str:
        return self.verdict.meaning

    def left_out(self, why: str) -> "MarkedCells":
        return replace(self, verdict=PieceVerdict("air", why, is_scenery=True))

    def amended(self, **changes: Any) -> "MarkedCells":
        return replace(self, verdict=replace(self.verdict, **changes))

    def has_evidence(self, least: GroundEvidence) -> bool:
        return self.verdict.evidence is not None and self.verdict.evidence >= least

    def is_in_play(self, vocabulary: ImportVocabulary) -> bool:
        """Whether it is an item, a door, an enemy or the like, which shows where the other game's player went."""
        if vocabulary.is_tile(self.meaning) or self.verdict.is_scenery:
            return False
        return self.meaning != "air" or bool(self.piece.shape)
