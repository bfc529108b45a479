"""Pictures of what goes on inside the two predictors."""

import numpy as np

from components.units import Point
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.style import ACCENT, BAD, COOL, FAINT, INK, MUTED, SMALL, TEXT
from game.client.ui.toolkit import Ui
from game.predictor.mind_reader import LANES
from systems.ai.prediction.best import BestPredictor
from systems.ai.prediction.network import HIDDEN, INPUTS, PaperPredictor
from systems.ai.prediction.predictor import Floats

NODE = 12
HEAVY = 4.0  # a weight this large is drawn at three quarters of full strength


def draw_network(ui: Ui, rect: Rect, predictor: PaperPredictor, seen: int) -> None:
    """The weights, but not the output, which would give the block away."""
    key, graph = rect.cut_right(190, 30)
    inputs = _column(graph.x + NODE, graph, INPUTS)
    hidden = _column(graph.cx + 30, graph, HIDDEN)
    [output] = _column(graph.right - NODE, graph, 1)
    _draw_weights(ui, inputs, hidden, predictor.network.syn0)
    _draw_weights(ui, hidden, [output], predictor.network.syn1)
    newest_first = zip(reversed(predictor.recent), reversed(inputs), strict=True)
    for age, (lane, (x, y)) in enumerate(newest_first):
        ui.circle(x, y, NODE + 2, TEXT if age < seen else FAINT)
        ui.text(LANES[lane][0].upper() if age < seen else "", x, y, SMALL, INK, "centre")
    for x, y in hidden:
        ui.circle(x, y, NODE - 2, MUTED)
    ui.circle(*output, NODE + 4, ACCENT)
    ui.text("?", *output, SMALL, INK, "centre")
    _draw_key(ui, key)


def _draw_key(ui: Ui, key: Rect) -> None:
    rows = key.rows(22, 2)
    for colour, meaning in ((COOL, "Positive weight"), (BAD, "Negative weight")):
        sample, caption = next(rows).cut_left(26)
        ui.line(sample.x, sample.cy, sample.right, sample.cy, colour, 4)
        ui.label(meaning, caption, SMALL, MUTED, weight="plain")
    ui.paragraph("Your last four shots go in. It retrains after every fifth.", key.cut_top(48).rest, SMALL, MUTED)


def draw_experts(ui: Ui, rect: Rect, predictor: BestPredictor) -> None:
    trust = predictor.evidence.trust()
    for (family, share), row in zip(trust.items(), rect.rows(rect.h / len(trust), 0), strict=False):
        name, rest = row.cut_left(170)
        figure, bar = rest.cut_right(50)
        leads = share == max(trust.values())
        ui.label(family, name, SMALL, TEXT if leads else MUTED)
        ui.bar(bar.centred(bar.w, 12), ui.eased((family, "trust"), share), ACCENT if leads else COOL)
        ui.label(f"{share:.0%}", figure, SMALL, MUTED, "right")


def _column(x: float, rect: Rect, count: int) -> list[Point]:
    return [(x, rect.y + rect.h * (number + 0.5) / count) for number in range(count)]


def _draw_weights(ui: Ui, starts: list[Point], ends: list[Point], weights: Floats) -> None:
    for (start, end), weight in np.ndenumerate(weights):
        shown = ui.eased((starts[start], ends[end]), float(np.tanh(weight / HEAVY)))
        colour = style.faded(COOL if shown > 0 else BAD, 0.3 + abs(shown))
        ui.line(*starts[start], *ends[end], colour, 1 + 5 * abs(shown))
