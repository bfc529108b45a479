"""A practice match on screen, as its addons and menus meet it."""

from typing import TYPE_CHECKING

from components.config import Seat
from game.client.play.controls import KeyControls
from game.client.play.match import MatchScreen
from game.client.practice.plan import PracticePlan, Side
from game.client.shell.app import App
from game.client.shell.memory import free_memory
from game.client.shell.settings import Settings

if TYPE_CHECKING:
    from game.client.practice.local_session import LocalSession


class PracticeMatch(MatchScreen):
    """`PracticeScreen` adds the addons and menus themselves."""

    pauses = True
    session: "LocalSession"

    def __init__(self, app: App, plan: PracticePlan) -> None:
        from game.client.practice.local_session import LocalSession  # it needs numba, which the menu does not wait for

        free_memory()  # so that the last match and this one are never in memory together
        self.plan = plan
        session = LocalSession(plan, _own_seat(app.settings, plan.side))
        if plan.start_at and session.player is not None:
            session.match.place(session.player, *plan.start_at)
            session.refresh()
        super().__init__(app, session)

    def take_side(self, side: Side) -> None:
        if self.session.player is None:
            self.controls = KeyControls()  # a new fighter would take the presses counted so far for new ones
        self.session.seat_person(_own_seat(self.app.settings, side))

    def restart(self) -> None:
        """With the bots and teams as they are now."""
        plan = self.session.as_joined(self.plan)
        self.finish()
        self.app.replace(self, type(self)(self.app, plan))

    def on_return(self) -> None:
        """The name or colour may have been changed."""
        if self.session.player is not None and self.session.snapshot.phase != "over":
            self.take_side(self.session.side)


def _own_seat(settings: Settings, side: Side) -> Seat | None:
    if side == "spectate":
        return None
    return Seat(settings.player_name, side, settings.colour, crest=settings.crest)
