"""Everything that speaks for or against each symbol being a player's next choice."""

import numpy as np

from systems.ai.prediction.experts import EXPERTS, FADES, UNKNOWN, Experts, Turn
from systems.ai.prediction.predictor import Floats, Move

# An expert's record is kept over a short, a middling and a long past.
RECORD_FADES = np.array([[0.75], [0.93], [0.99]], np.float32)
MIDDLING = 1
FAVOUR = 0.7  # how sharply a better record earns an expert more say
OPPONENT_RATE = 0.15
YOUNG = 5  # moves, after which a player is half known

# How many past turns are shown to the judge.
OWN_LAGS = 12
OPPONENT_LAGS = 3
OUTCOME_LAGS = 3
SHIFTED_LAGS = 3  # for which it is also shown the symbols on each side
SHIFTS = np.array([0, 1, -1])[:, None, None]


class Evidence:
    """`table` has a column for each symbol. No row names a symbol, so one judge serves any number of them."""

    def __init__(self, symbols: int) -> None:
        self.symbols = symbols
        self._experts = Experts(symbols)
        self._records = np.zeros((len(RECORD_FADES), len(EXPERTS) * len(FADES)), np.float32)
        self._mixture_records = np.zeros((len(RECORD_FADES), 1), np.float32)
        self._opponent_share = np.zeros(symbols, np.float32)
        self._all = np.arange(symbols)
        self._shifted = (self._all - SHIFTS) % symbols
        self._seen = 0
        self._gather()

    def learn(self, move: Move) -> None:
        self._records = self._records * RECORD_FADES + self._leanings[:, move.choice]
        self._mixture_records = self._mixture_records * RECORD_FADES + self._mixtures[:, move.choice, None]
        self._opponent_share += OPPONENT_RATE * ((self._all == move.opponent) - self._opponent_share)
        self._seen += 1
        self._experts.learn(move)
        self._gather()

    def trust(self) -> dict[str, float]:
        """Each family of experts' share of the say, by its recent record."""
        shares: dict[str, float] = {}
        by_expert = self._shares[MIDDLING].reshape(len(EXPERTS), -1).sum(axis=1)
        for expert, share in zip(EXPERTS, by_expert, strict=True):
            shares[expert.family] = shares.get(expert.family, 0) + float(share)
        return shares

    def _gather(self) -> None:
        """The fitted prior depends on the order of these rows."""
        turns = list(self._experts.turns)[:OWN_LAGS]
        rows = [*self._experts_rows(), *self._history_rows(turns), self._setting_rows(turns)]
        self.table = np.concatenate(rows, dtype=np.float32)

    def _experts_rows(self) -> list[Floats]:
        """What each expert says, that again weighed by its record, and what they say together."""
        chances = self._experts.chances.reshape(-1, self.symbols)
        self._leanings = np.log(chances * self.symbols)  # 0 is chance
        self._shares = softmax(self._records * FAVOUR)
        self._mixtures = np.log(self._shares @ chances * self.symbols)
        above_average = self._records - self._records.mean(axis=1, keepdims=True)
        merit = np.tanh(above_average * (1 - RECORD_FADES) * 4)
        weighed = self._leanings * merit[MIDDLING, :, None]
        return [self._leanings, weighed, self._mixtures, self._shares @ self._leanings]

    def _history_rows(self, turns: list[Turn]) -> list[Floats]:
        """Which symbols each side chose lately."""
        own = np.array([[turn.own] for turn in turns])
        opponent = np.array([[turn.opponent] for turn in turns[:OPPONENT_LAGS]])
        return [
            own[SHIFTED_LAGS:] == self._all,
            (own[:SHIFTED_LAGS] == self._shifted).reshape(-1, self.symbols),
            (opponent == self._shifted).reshape(-1, self.symbols),
            self._opponent_share[self._shifted[:, 0]],
        ]

    def _setting_rows(self, turns: list[Turn]) -> Floats:
        """What holds for every symbol alike."""
        has_opponent = turns[0].opponent != UNKNOWN
        newness = YOUNG / (YOUNG + self._seen)
        outcomes = [turn.outcome == outcome for turn in turns[:OUTCOME_LAGS] for outcome in "wlt"]
        predictability = np.tanh(self._mixture_records * (1 - RECORD_FADES) * 2).ravel()
        setting = np.array([self.symbols == 2, has_opponent, newness, *outcomes, *predictability], np.float32)
        return setting[:, None].repeat(self.symbols, axis=1)


def softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)
