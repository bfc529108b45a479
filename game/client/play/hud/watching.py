"""The caption and keys of a spectator, or of a player who is out."""

from collections.abc import Sequence

from components.snapshot import Snapshot
from game.client.play.hud import cards
from game.client.play.hud.sources import HudScreen
from game.client.ui.toolkit import Ui
from systems.sight import is_out


def draw_watching(ui: Ui, screen: HudScreen, actions: Sequence[cards.Hint]) -> None:
    """With no keys to show, it speaks only to explain why the camera has left its fighter."""
    hints = cards.with_keys(screen.app, actions)
    if hints or screen.watched != screen.following:
        caption = _caption(screen, screen.session.snapshot)
        ui.text(caption, ui.screen.cx, ui.screen.bottom - 80, 16, align="centre", outline=True)
    if hints:
        ui.group("spectating", hints, lambda: cards.draw_hints(ui, hints, ui.screen.bottom - 42, 14))


def _caption(screen: HudScreen, snapshot: Snapshot) -> str:
    following = screen.following
    if following not in snapshot.players:
        return "Free view"
    name = snapshot.players[following].name
    if not is_out(snapshot, following):
        return f"Following {name}"
    caption = cards.out_of_it(screen.view.rules.mode) if following == screen.session.player else f"{name} is out"
    watched = screen.watched
    if watched != following and watched in snapshot.players:
        caption += f"  ·  watching {snapshot.players[watched].name}"
    return caption
