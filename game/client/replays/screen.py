"""The list of recorded matches."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from PIL.Image import Image

from components.errors import UserError
from components.snapshot import Snapshot
from game.client.play.hud.look import clock_text, name_colour
from game.client.play.hud.outcomes import verdict
from game.client.play.hud.standing import ranked
from game.client.replays.viewer import ReplayViewer
from game.client.scene import pictures, theme_of
from game.client.shell.app import App
from game.client.shell.prompt import Prompt
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetId
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Cell, Ui
from game.common.text import plural, typed_path
from game.content import Content
from game.content.provenance import mods_line
from game.replay import library
from game.replay.reader import Replay
from game.replay.shelves import GB, MATCHES, PRACTICE, SCRAPS
from systems.objectives import Objective, objective_of

_HEADINGS = ("", "Played", "Map", "Mode", "Length")
_WIDTHS = (0.5, 4, 3.4, 4.4, 1.7)
_PLAYERS_SHOWN = 8
_EMPTY = "Every match that you play is recorded here."


class _Details(NamedTuple):
    map_picture: Image
    last: Snapshot
    objective: Objective


class _ReplayRow(Sequence[Cell]):
    """A row of the list. Its file is read only once the row is on screen."""

    def __init__(self, path: Path, content: Content) -> None:
        self.path = path
        self._content = content

    @cached_property
    def starred(self) -> bool:
        return library.is_starred(self.path)

    @cached_property
    def replay(self) -> Replay | UserError:
        try:
            return Replay(self.path)
        except UserError as error:
            return error

    @cached_property
    def details(self) -> _Details | UserError:
        replay = self.replay
        if isinstance(replay, UserError):
            return replay
        try:
            rules = replay.rules_at(-1)
            theme = theme_of(replay.shown_with(self._content), rules.map)
            picture = pictures.map_preview(replay.layout_at(-1), theme, (640, 300))
            return _Details(picture, replay[-1], objective_of(rules.mode))
        except UserError as error:
            return error

    @cached_property
    def _facts(self) -> list[Cell]:
        replay = self.replay
        if isinstance(replay, UserError):
            return [self.path.name, ("Cannot be read", style.BAD), "", ""]
        played = f"{datetime.fromtimestamp(replay.header.started):%d %b %Y, %H:%M}".lstrip("0")
        is_free = self.path.stem.endswith((PRACTICE.ending, SCRAPS.ending))
        mode = ("Free practice", style.MUTED) if is_free else replay.header.mode
        return [played, replay.header.map, mode, clock_text(len(replay))]

    def __len__(self) -> int:
        return len(_HEADINGS)

    def __getitem__(self, index: Any) -> Any:
        star = "★" if self.starred else ""
        cells = [(star, style.ACCENT), *self._facts]
        return cells[index]


class ReplaysScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen = 0
        self.memory.focus = WidgetId("Replays")
        self._list()

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Replays", self._room)
        any_saved = bool(self.entries)
        if any_saved:
            table, side = body.cut_left(760, 20)
            self.chosen = ui.table("Replays", ui.panel(table), _HEADINGS, self.entries, _WIDTHS, self.chosen)
            self._draw_details(ui, ui.panel(side), self._entry)
        else:
            ui.paragraph(_EMPTY, ui.panel(body).centred(560, 70), colour=style.MUTED, align="centre")
        entered = any_saved and ui.entered
        starred = any_saved and self._entry.starred
        ui.buttons(
            footer,
            Button("Back", self.close),
            Button("Import", self._ask_for_path),
            Button("Copy path", self._copy_path, enabled=any_saved),
            Button("Delete", self._ask_to_delete, enabled=any_saved),
            Button("Unstar" if starred else "Star", self._toggle_star, enabled=any_saved, name="Star"),
            Button("Watch", self._watch, primary=True, enabled=any_saved),
        )
        if entered:
            self._watch()

    def on_drop(self, paths: list[Path]) -> None:
        for path in paths:
            self._list(library.import_replay(path))

    @property
    def _entry(self) -> _ReplayRow:
        return self.entries[self.chosen]

    def _watch(self) -> None:
        self.app.push(ReplayViewer(self.app, self._entry.path))

    def _copy_path(self) -> None:
        self.app.window.set_clipboard_text(str(self._entry.path))
        self.app.toast("Copied. Send that file to share the replay.")

    def _toggle_star(self) -> None:
        entry = self._entry
        library.star(entry.path, not entry.starred)
        entry.starred = not entry.starred

    def _ask_to_delete(self) -> None:
        self.app.ask(
            "Delete this replay?", "It cannot be brought back.", Button("Delete", self._delete), Button("Keep")
        )

    def _delete(self) -> None:
        library.delete(self._entry.path)
        self._list()

    def _ask_for_path(self) -> None:
        note = "Type or paste the path of a replay. You can also drop files on the list."
        self.app.push(Prompt(self.app, "Import a replay", note, "Import", self._import_typed, limit=1000))

    def _import_typed(self, text: str) -> None:
        self.on_drop([typed_path(text.strip().strip("\"'"))])

    def _list(self, choose: Path | None = None) -> None:
        paths = library.saved()
        taken = library.room_taken(MATCHES) / GB
        room = MATCHES.allowance.size / GB
        self._room = f"{taken:.2f} of {room:g} GB used. When it is full the oldest go, unless you star them"
        self.entries = [_ReplayRow(path, self.app.content) for path in paths]
        if choose in paths:
            self.chosen = paths.index(choose)
        else:
            self.chosen = max(min(self.chosen, len(paths) - 1), 0)

    def _draw_details(self, ui: Ui, rect: Rect, entry: _ReplayRow) -> None:
        if isinstance(entry.details, UserError):
            why = str(entry.details).removeprefix(f"{entry.path}: ")
            ui.paragraph(why[:1].upper() + why[1:], rect, colour=style.BAD)
            return
        picture, last, objective = entry.details
        frame, rect = rect.cut_top(170, 12)
        ui.image(picture, frame.fitted(*picture.size), 8)
        heading, rect = rect.cut_top(34, 6)
        outcome = "Unfinished"
        if last.phase == "over":
            outcome, _ = verdict(last, objective.mode, None)
        ui.label(outcome, heading.cut_right(80).rest if last.score else heading, style.LARGE, weight="display")
        ui.label(" : ".join(map(str, last.score.values())), heading, style.LARGE, style.ACCENT, "right", "display")
        if isinstance(entry.replay, Replay) and entry.replay.header.mods:
            line, rect = rect.cut_top(18, 2)
            ui.label(mods_line(entry.replay.header.mods), line, 14, style.MUTED, weight="plain")
        for player, row in zip(ranked(last)[:_PLAYERS_SHOWN], rect.rows(28, 3), strict=False):
            figures, name = row.cut_right(160)
            ui.label(player.name, name, 18, name_colour(player))
            tally = f"{plural(player.kills, 'kill')}, {plural(player.deaths, 'death')}"
            if objective.scores == "points":
                tally = f"{plural(player.points, 'point')}, {plural(player.kills, 'kill')}"
            ui.label(tally, figures, 14, style.MUTED, "right", "plain")
