"""What a judge reads between matches. Nothing here can be pressed."""

from components.units import TICK_RATE
from game.client.play.hud.look import clock_text
from game.client.research.judging import draw_scores
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.text import plain_text
from game.content.provenance import NO_MODS
from game.net.messages import MAX_CHAT
from game.study.messages import Finished, Gathering


def clock(seconds: int) -> str:
    return clock_text(seconds * TICK_RATE)


def draw_notice(ui: Ui, body: Rect, heading: str, text: str, figure: str = "") -> None:
    inside = ui.panel(body.centred(820, 320 if figure else 220)).inset(20)
    top, rest = inside.cut_top(60, 16)
    ui.label(heading, top, 38, align="centre", weight="display")
    ui.paragraph(text, rest, colour=style.MUTED, align="centre")
    ui.label(figure, inside.cut_bottom(100).piece, 84, style.ACCENT, "centre", "display")


def draw_head_count(ui: Ui, rect: Rect, stage: Gathering) -> None:
    ui.label(f"{stage.here} of {stage.wanted}", rect.moved(0, -120), 84, style.ACCENT, "centre", "display")
    ui.label("people are here", rect.moved(0, -55), style.LARGE, align="centre")
    length = f"Up to {stage.planned} matches of {clock(stage.seconds)}."
    if stage.played:
        length += f" {stage.played} played so far."
    ui.label(length, rect.moved(0, 5), colour=style.MUTED, align="centre", weight="plain")
    colour = style.GOOD if stage.choice.ready else style.TEXT
    ui.label(_waiting_for(stage), rect.moved(0, 110), colour=colour, align="centre")


def wants_more_people(stage: Gathering) -> bool:
    """Whether some are missing, and this judge has not agreed to start without them."""
    return stage.here < stage.wanted and not stage.choice.short_handed


def draw_results(ui: Ui, body: Rect, stage: Finished) -> None:
    left, right = body.columns(2, 3, gap=20)
    own = ui.panel(left, "Your votes")
    figure = f"{stage.right / stage.cast:.0%}" if stage.cast else "None"
    ui.label(figure, own.moved(0, -60), 84, style.ACCENT, "centre", "display")
    if stage.cast:
        ui.label(f"{stage.right} of {stage.cast} were right", own.moved(0, 10), style.LARGE, align="centre")
        ui.label("Guessing gets half.", own.moved(0, 50), colour=style.MUTED, align="centre", weight="plain")
    draw_scores(ui, ui.panel(right, "Taken for a person"), stage.scores)
    if stage.mods not in ("", NO_MODS):
        mods = f"Mods: {plain_text(stage.mods, MAX_CHAT)}"
        ui.paragraph(mods, own.cut_bottom(66).piece, style.SMALL, style.MUTED, align="centre")


def _waiting_for(stage: Gathering) -> str:
    if not stage.choice.ready:
        return "It begins when everyone is ready."
    if wants_more_people(stage):
        return "Waiting for more people."
    return "Waiting for everyone to agree."
