"""Fits the network, and a style for each person, to lessons."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, relu

from systems.ai.imitation.network import HANDED, LAYER_SHAPES, STYLE_SIZE, Weights
from systems.ai.imitation.turns import CUES, TURN_WIDTH, TURNS
from tools.imitation.lessons import MoveLessons, cues_for, lessons_from
from tools.imitation.recordings import RecordedMatch

BATCH = 1024
LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.1
DROPOUT = 0.05
NEW_GOALS_EVERY = 5  # epochs
STYLE_NOISE = 0.15  # so that the styles between two people's are sound too
EVENNESS = 0.4  # a person's lessons are each drawn in proportion to their number, to minus this power
CHECKED = 20  # one stretch in so many is kept back, to see that it has not learned by heart
KEYS_WEIGHT = 2.0  # against the aim, most of whose loss is noise that nothing could predict


class Pupil(nn.Module):
    """The arithmetic of systems/ai/imitation/network.py, with gradients."""

    def __init__(self, people: NDArray[np.int32]) -> None:
        """`people` are their numbers, in order."""
        super().__init__()
        self.people = people
        self.layers = nn.ModuleDict()
        for name, (rows, width) in LAYER_SHAPES.items():
            self.layers[f"{name}_layer"] = nn.Linear(rows - 1, width)
        self.styles = nn.Parameter(0.1 * torch.randn(len(people), STYLE_SIZE))
        with torch.no_grad():
            self._layer("aim").bias[:TURNS] = torch.from_numpy(np.log(TURN_WIDTH)) / 4

    def losses(self, lessons: MoveLessons, batch: NDArray[np.int64]) -> tuple[Tensor, Tensor]:
        """Of the turn and of the keys, in nats."""
        inputs = lessons.inputs[batch]
        cues = torch.from_numpy(cues_for(inputs, lessons.aims[batch]))
        style = self.styles[np.searchsorted(self.people, lessons.players[batch])]
        hands = torch.ones_like(style)
        hands[torch.from_numpy(lessons.is_mirrored[batch]), -HANDED:] = -1
        style = style * hands + self.training * STYLE_NOISE * torch.randn_like(style)

        first = relu(self._layer("first")(torch.cat([torch.from_numpy(inputs), style], 1)))
        second = dropout(relu(self._layer("second")(first)), DROPOUT, self.training)
        aim = self._layer("aim")(second)
        turns = aim[:, :TURNS] + (aim[:, TURNS : TURNS + CUES, None] * cues).sum(1)
        hidden = relu(self._layer("keys_hidden")(torch.cat([second, torch.from_numpy(lessons.aimed[batch])], 1)))
        keys = self._layer("keys")(hidden)
        return (
            cross_entropy(turns, torch.from_numpy(lessons.turns[batch])),
            cross_entropy(keys, torch.from_numpy(lessons.choices[batch])),
        )

    def weights(self) -> Weights:
        """With the styles moved so that 0 is the average person's."""
        with torch.no_grad():
            tables = {
                name: torch.cat([self._layer(name).weight.T, self._layer(name).bias[None]]) for name in LAYER_SHAPES
            }
            average = self.styles.mean(0)
            average[-HANDED:] = 0
            tables["first"][-1] += average @ tables["first"][-1 - STYLE_SIZE : -1]
            tables["styles"] = self.styles - average
        return Weights(**{name: table.contiguous().numpy() for name, table in tables.items()})

    def _layer(self, name: str) -> nn.Module:
        return self.layers[f"{name}_layer"]


def train(recordings: Sequence[RecordedMatch], epochs: int, seed: int, report: Callable[[str], None]) -> Weights:
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    lessons = lessons_from(recordings, chance)
    people, counts = np.unique(lessons.players, return_counts=True)
    is_checked = lessons.stretches % CHECKED == 0
    odds = counts[np.searchsorted(people, lessons.players)] ** -EVENNESS * ~is_checked
    batches = len(odds) // BATCH

    pupil = Pupil(people)
    groups = [{"params": pupil.layers.parameters()}, {"params": [pupil.styles], "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, LEARNING_RATE, weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        if epoch and epoch % NEW_GOALS_EVERY == 0:
            lessons = lessons_from(recordings, chance)
        pupil.train()
        for batch in chance.choice(len(odds), (batches, BATCH), p=odds / odds.sum()):
            aim_loss, keys_loss = pupil.losses(lessons, batch)
            optimiser.zero_grad()
            (aim_loss + KEYS_WEIGHT * keys_loss).backward()
            optimiser.step()
            schedule.step()
        seen = _mean_losses(pupil, lessons, np.flatnonzero(~is_checked)[::CHECKED])
        unseen = _mean_losses(pupil, lessons, np.flatnonzero(is_checked))
        report(f"epoch {epoch + 1}: nats for aim and keys {seen}; on stretches kept back {unseen}")
    return pupil.weights()


def _mean_losses(pupil: Pupil, lessons: MoveLessons, chosen: NDArray[np.int64]) -> str:
    pupil.eval()
    with torch.no_grad():
        losses = [pupil.losses(lessons, batch) for batch in np.array_split(chosen, len(chosen) // BATCH + 1)]
    return ", ".join(f"{loss:.4f}" for loss in np.mean(losses, axis=0))
