"""Count experts. Each one tallies what a player did next in one kind of situation."""

from collections import OrderedDict, deque
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from systems.ai.prediction.predictor import Floats, Move

HISTORY = 16
# Each situation is tallied twice: over all its visits, and over the last few.
FADES = np.array([[0.99], [0.7]], np.float32)
PRIOR_VISITS = 1.5
# Past this many counts, the situations not met for longest are forgotten.
MAX_COUNTS = 1_000_000
MAX_SITUATIONS = 50_000
UNKNOWN = -1


class Turn(NamedTuple):
    """A past move. Steps are counted round the symbols."""

    own: int = UNKNOWN
    opponent: int = UNKNOWN
    outcome: str = ""
    step: int = UNKNOWN  # from the player's choice before
    gap: int = UNKNOWN  # from the player's choice to the opponent's
    run: int = 0  # times in a row that this choice was made


class Expert(NamedTuple):
    """Looks at some fields of the last `depth` turns, and tallies the next choice as a step from `origin`."""

    family: str
    fields: tuple[str, ...]
    depth: int
    origin: Literal["zero", "own", "opponent"]


EXPERTS = (
    Expert("Favourite", (), 0, "zero"),
    *(Expert("Short patterns", ("own",), depth, "zero") for depth in (1, 2, 3)),
    *(Expert("Long patterns", ("own",), depth, "zero") for depth in (4, 6, 9, 14)),
    *(Expert("Stay or switch", ("step",), depth, "own") for depth in (0, 1, 2, 3, 4, 6)),
    *(Expert("Streaks", ("run",), depth, "own") for depth in (1, 2)),
    Expert("Answering back", (), 0, "opponent"),
    *(Expert("Answering back", ("opponent",), depth, "zero") for depth in (1, 2)),
    *(Expert("Answering back", ("own", "opponent"), depth, "zero") for depth in (1, 2)),
    *(Expert("Answering back", ("gap",), depth, "own") for depth in (1, 2)),
    *(Expert("After a win or loss", ("outcome",), depth, "own") for depth in (1, 2)),
    Expert("After a win or loss", ("own", "outcome"), 1, "zero"),
    *(Expert("After a win or loss", ("step", "outcome"), depth, "own") for depth in (1, 2, 3)),
)
# Each set of fields that some expert looks at, and their places in a Turn.
_VIEWS = {expert.fields: [Turn._fields.index(field) for field in expert.fields] for expert in EXPERTS}
_ROWS = np.arange(len(EXPERTS))[:, None]


class Experts:
    """`chances[expert, fade, symbol]` is each expert's forecast of the next choice."""

    def __init__(self, symbols: int) -> None:
        self.symbols = symbols
        self.turns = deque([Turn()] * HISTORY, maxlen=HISTORY)  # the latest first
        self._views = {fields: deque[object]([()] * HISTORY, maxlen=HISTORY) for fields in _VIEWS}
        self._tallies: OrderedDict[tuple[object, ...], Floats] = OrderedDict()
        self._room = min(MAX_SITUATIONS, MAX_COUNTS // symbols)
        self._unvisited = np.zeros((len(FADES), symbols), np.float32)
        self._forecast()

    def learn(self, move: Move) -> None:
        self._counts *= FADES
        self._counts[_ROWS, :, self._steps[:, move.choice, None]] += 1
        for situation, counts in zip(self._situations, self._counts, strict=True):
            self._tallies[situation] = counts.copy()
            self._tallies.move_to_end(situation)
        while len(self._tallies) > self._room:
            self._tallies.popitem(last=False)
        turn = self._turn(move)
        self.turns.appendleft(turn)
        for fields, places in _VIEWS.items():
            self._views[fields].appendleft(tuple([turn[place] for place in places]))
        self._forecast()

    def _turn(self, move: Move) -> Turn:
        last = self.turns[0]
        step = UNKNOWN if last.own == UNKNOWN else (move.choice - last.own) % self.symbols
        run = last.run + 1 if move.choice == last.own else 1
        outcome = move.outcome or ""
        if move.opponent is None:
            return Turn(move.choice, UNKNOWN, outcome, step, UNKNOWN, run)
        gap = (move.opponent - move.choice) % self.symbols
        return Turn(move.choice, move.opponent, outcome, step, gap, run)

    def _forecast(self) -> None:
        last = self.turns[0]
        self._situations = [
            (number, *islice(self._views[expert.fields], expert.depth)) for number, expert in enumerate(EXPERTS)
        ]
        self._counts = np.array([self._tallies.get(situation, self._unvisited) for situation in self._situations])
        # Each expert counts steps from its own origin, so they are turned back into symbols.
        symbol_at = {"zero": 0, "own": max(last.own, 0), "opponent": max(last.opponent, 0)}
        origins = np.array([[symbol_at[expert.origin]] for expert in EXPERTS])
        self._steps = (np.arange(self.symbols) - origins) % self.symbols
        by_symbol = self._counts[_ROWS, :, self._steps].transpose(0, 2, 1)
        visits = by_symbol.sum(axis=2, keepdims=True)
        self.chances = (by_symbol + PRIOR_VISITS / self.symbols) / (visits + PRIOR_VISITS)
