"""What a server is busy with, for those who wait between matches."""

from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.net.messages import Preparing


def draw_preparing(ui: Ui, rect: Rect, news: Preparing, starting: bool = False) -> None:
    """With `starting`, the match waits for nothing else."""
    words, track = rect.cut_top(28, 4)
    figure = f"{news.percent}%"
    if starting:
        figure = f"Then it starts  ·  {figure}"
    taken = ui.label(figure, words, style.SMALL, style.ACCENT, "right")
    ui.label(news.doing, words.cut_right(taken + 10).rest, style.SMALL, weight="plain")
    ui.bar(track._replace(h=12), ui.eased(("preparing", news.doing), news.percent / 100, 6))
