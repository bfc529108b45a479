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


class Turn(NamedTuple):
    """A past move. Steps are counted round the symbols, and -1 stands for what is not known."""

    own: int = -1
    opponent: int = -1
    outcome: str = ""
    step: int = -1  # from the player's choice before
    gap: int = -1  # from the player's choice to the opponent's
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
_VIEWS = {expert.fields: [Turn._fields.index(field) for field in expert.fields] for expert in EXPERTS}
_ROWS = np.arange(len(EXPERTS))[:, None]


class Experts:
    """`chances[expert, fade, symbol]` is each expert's forecast of the next choice; `visits` is what it rests on."""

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
        return Turn(
            move.choice,
            -1 if move.opponent is None else move.opponent,
            move.outcome or "",
            -1 if last.own < 0 else (move.choice - last.own) % self.symbols,
            -1 if move.opponent is None else (move.opponent - move.choice) % self.symbols,
            last.run + 1 if move.choice == last.own else 1,
        )

    def _forecast(self) -> None:
        last = self.turns[0]
        origins = {"zero": 0, "own": max(last.own, 0), "opponent": max(last.opponent, 0)}
        self._situations = [
            (number, *islice(self._views[expert.fields], expert.depth)) for number, expert in enumerate(EXPERTS)
        ]
        self._counts = np.array([self._tallies.get(situation, self._unvisited) for situation in self._situations])
        self._steps = (np.arange(self.symbols) - np.array([[origins[e.origin]] for e in EXPERTS])) % self.symbols
        by_symbol = self._counts[_ROWS, :, self._steps].transpose(0, 2, 1)
        self.visits = by_symbol.sum(axis=2, keepdims=True)
        self.chances = (by_symbol + PRIOR_VISITS / self.symbols) / (self.visits + PRIOR_VISITS)
