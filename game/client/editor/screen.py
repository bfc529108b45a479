"""The map editor."""

from functools import partial
from pathlib import Path

from components.errors import UserError
from game.client.editor import overlays, zone_overlay
from game.client.editor.content_watch import ContentWatch
from game.client.editor.controls import EditorControls
from game.client.editor.forms import DetailsForm
from game.client.editor.keys_form import KeysForm
from game.client.editor.reviewer import Reviewer
from game.client.editor.saving import Saving
from game.client.editor.sidebar import Overlay, Sidebar
from game.client.editor.viewport import Viewport
from game.client.practice.plan import PracticePlan
from game.client.shell.app import App
from game.client.shell.keys import Press
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content import Content, ContentError
from game.content.problems import briefly, in_order_of_mending
from game.editor import trial
from game.editor.document import Document
from game.editor.draft import Draft
from game.editor.review import Remark
from game.editor.workbench import Workbench

PLAY_KEY = "F5"
_TOP = 52
_SIDE = 252
_BOTTOM = 32


class EditorScreen(Screen):
    backdrop = False

    def __init__(self, app: App, name_or_path: str | Path) -> None:
        super().__init__(app)
        document = Document(app.content, name_or_path)
        self.document = document
        self._read = document.text
        self.figures = trial.rules_in_force(document)
        self.bench = Workbench(document.history)
        self.modes = trial.TrialModes(app.content)
        self.bench.zones.offer(self.modes.zones)
        self.sidebar = Sidebar(app, self.figures, self.bench, self.modes)
        self.view = Viewport(app, document, self.figures)
        self.controls = EditorControls(app, self.bench, self.view, self.sidebar)
        self.reviewer = Reviewer(document, self.figures, self.modes)
        self.saving = Saving(app, document)
        self._watch = ContentWatch(document)
        self._fitted_to: object = None
        self._remark = 0
        if document.unsaved:
            app.toast("Your unsaved work is back. Undo shows the map as it was saved.")

    def update(self, dt: float) -> None:
        self.saving.update(dt, idle=self.on_top and not self.bench.dragging)
        if not self.on_top:
            return
        if not self.bench.dragging and (content := self._watch.fresh_content(dt)):
            self._use(content)
        if self.document.text is not self._read:
            self._follow_document()
        self.controls.update(dt)
        self.reviewer.update(dt, self.bench.dragging)

    def _use(self, content: Content) -> None:
        self.app.use_content(content)
        try:
            self.document.use(content)
        except UserError as error:
            self._tell_of(error)
            return
        self.modes = trial.TrialModes(content, self.modes.chosen)
        self.bench.zones.offer(self.modes.zones)
        self._follow_document()
        self.sidebar.offer(self.figures, self.modes)
        self.view.figures = self.figures
        self.view.restyle()

    def _follow_document(self) -> None:
        """Its tuning may be new."""
        self._read = self.document.text
        try:
            self.figures = trial.rules_in_force(self.document)
        except UserError as error:
            self._tell_of(error)
        self.reviewer.close()
        self.reviewer = Reviewer(self.document, self.figures, self.modes)
        self.bench.select(None)

    def _tell_of(self, error: UserError) -> None:
        first = briefly(in_order_of_mending(error.problems)[0]) if isinstance(error, ContentError) else str(error)
        self.app.toast(first, bad=True)

    def draw(self, ui: Ui) -> None:
        top, rest = ui.screen.cut_top(_TOP, 0)
        side, rest = rest.cut_left(_SIDE, 0)
        bottom, self.view.room = rest.cut_bottom(_BOTTOM, 0)
        if self._fitted_to != (self.document.draft.box, ui.screen):
            self._fitted_to = self.document.draft.box, ui.screen
            self.view.fit()
        with ui.clip(self.view.room):
            self.view.draw(ui.dt)
            self._draw_overlays(ui)
        ui.touch("Canvas", self.view.room, first=True)
        self.sidebar.draw(ui, side, self.view.theme.ground)
        self._draw_status(ui, bottom)
        self._draw_top(ui, top)

    def on_press(self, press: Press) -> bool:
        keys = {"F1": self.show_keys, "F2": self.show_details, PLAY_KEY: self.play, "F8": self.next_remark}
        if press.key in keys:
            keys[press.key]()
        elif press.ctrl and press.key == "S":
            self.bench.release()
            if press.shift:
                self.saving.save_as()
            else:
                self.saving.save()
        else:
            return self.controls.press(press)
        return True

    def on_release(self, place: str) -> None:
        self.controls.release(place)

    def on_pointer(self, x: float, y: float) -> None:
        self.controls.move(x, y)

    def back(self) -> None:
        if self.bench.dragging or self.bench.selection:
            self.bench.cancel()
        else:
            self.saving.leave(self.close)

    def on_close(self) -> None:
        self.reviewer.close()
        self.view.close()
        self.saving.close()

    def play(self) -> None:
        from game.client.practice.screen import start_practice  # only now, so that the editor opens quickly

        x, y = self.controls.cursor_or_middle
        self.bench.release()
        start = trial.open_place(self.document.draft, (x + 0.5, y + 0.5))
        bots = (self.app.content.seat(self.sidebar.bot),) * self.sidebar.bots
        rules = trial.trial_rules(self.document, start, self.modes.chosen)
        plan = PracticePlan(
            rules,
            bots,
            free=True,
            start_at=start,
            return_key=PLAY_KEY,
            mode=self.modes.in_force(self.document.draft.layout),
            map_again=partial(trial.trial_map_again, self.document, start),
        )
        start_practice(self.app, plan)

    def show_keys(self) -> None:
        self.app.push(KeysForm(self.app))

    def show_details(self) -> None:
        def apply(draft: Draft) -> None:
            self.bench.select(None)
            self.document.history.settle(draft)

        self.bench.release()
        self.app.push(DetailsForm(self.app, self.document.draft, apply))

    def next_remark(self) -> None:
        if remarks := self._remarks:
            self._remark = (self._remark + 1) % len(remarks)
            if cell := remarks[self._remark].cell:
                self.view.centre_on(*cell)

    @property
    def _remarks(self) -> list[Remark]:
        return self.reviewer.latest.remarks if self.reviewer.latest else []

    def _draw_overlays(self, ui: Ui) -> None:
        shown = self.sidebar.shown
        reviewer = self.reviewer
        cursor = self.controls.cursor if self.on_top else None
        if Overlay.GRID in shown:
            overlays.draw_grid(ui, self.view)
        if Overlay.BOT_REACH in shown:
            overlays.draw_bot_reach(ui, self.view, reviewer)
        zone_overlay.draw_placed_zones(ui, self.view, self.bench, reviewer.latest)
        zone_overlay.draw_marked_zones(ui, self.view, self.bench)
        overlays.draw_teleporter_links(ui, self.view, self.bench, cursor)
        overlays.draw_remarks(ui, self.view, self._remarks)
        if Overlay.MOVE_REACH in shown and cursor and reviewer.outlines and not self.bench.dragging:
            overlays.draw_move_reach(ui, self.view, cursor, reviewer, self.figures.tuning)
        overlays.draw_tools(ui, self.view, self.bench, cursor)

    def _draw_top(self, ui: Ui, rect: Rect) -> None:
        document = self.document
        ui.rect(rect, style.WELL)
        back, rest = rect.inset(14, 8).cut_left(84, 18)
        toolbar, title = rest.cut_right(640)
        taken = ui.label(document.draft.name, title.cut_right(150).rest, style.BODY, weight="display")
        colour = style.ACCENT if document.unsaved else style.MUTED
        ui.label(_state_of(document), title.cut_left(taken).rest, 14, colour)
        ui.button(Button("Back", partial(self.saving.leave, self.close)), back)
        buttons = (
            Button("Undo", self.bench.undo, enabled=bool(document.history.past)),
            Button("Redo", self.bench.redo, enabled=bool(document.history.future)),
            Button("Details", self.show_details),
            Button("Keys", self.show_keys),
            Button("Save as", self.saving.save_as),
            Button("Save", self.saving.save),
            Button(f"Play  {PLAY_KEY}", self.play, primary=True),
        )
        for button, room in zip(buttons, toolbar.columns(4, 4, 5, 4, 5, 4, 6, gap=8), strict=True):
            ui.button(button, room)

    def _draw_status(self, ui: Ui, rect: Rect) -> None:
        ui.rect(rect, style.WELL)
        facts, words = rect.inset(12, 0).cut_right(170)
        ui.label(self._place_and_size(), facts, 14, style.MUTED, "right")
        if self._remarks:
            self._draw_remark(ui, words)
        elif self.reviewer.current:
            ui.label("No problems found", words, 14, style.GOOD)
        else:
            ui.label("Checking the map…", words, 14, style.MUTED)

    def _place_and_size(self) -> str:
        box = self.document.draft.box
        size = f"{box.width} x {box.height}"
        cursor = self.controls.cursor
        if cursor and box.holds(cursor):
            x, y = cursor
            return f"{x}, {y}  of  {size}"
        return size

    def _draw_remark(self, ui: Ui, rect: Rect) -> None:
        remarks = self._remarks
        at = self._remark % len(remarks)
        text = remarks[at].text
        if len(remarks) > 1:
            text = f"{at + 1} of {len(remarks)} (F8)   {text}"
        ui.label(text, rect, 14, style.BAD if remarks[at].error else style.ACCENT)
        if ui.activated(ui.touch("Problem", rect)):
            self.next_remark()


def _state_of(document: Document) -> str:
    if document.unsaved:
        return "unsaved"
    if document.is_copy:
        return "built in; saves a copy"
    return "new" if document.is_new else ""
