"""Choosing a map to edit, or starting a new one."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from components.errors import UserError
from game.client.editor.forms import NameForm
from game.client.editor.screen import EditorScreen
from game.client.scene import pictures, theme_of
from game.client.shell.app import App
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetId
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.content.mod_files import is_file
from game.editor import recovery
from game.editor.document import Document, is_built_in, personal_map

_PREVIEW_PIXELS = (1000, 640)


class _MapPreview(NamedTuple):
    picture: Image | None
    words: str  # about the map, or why it has no picture


class EditorMapsScreen(Screen):
    """Lists the maps that are broken or were never saved too, since this is where they get finished."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen = 0
        self.maps: dict[Path, str] = {}  # where each comes from, with the player's own first
        self.memory.focus = WidgetId("Maps")
        self.on_return()

    def on_return(self) -> None:
        self.app.reload_content()
        maps = {work.path.resolve(): "Unsaved work" for work in recovery.all_unsaved()}
        for name, sources in sorted(self.app.content.library.sources("maps").items()):
            path = sources[-1].path
            mod = sources[-1].mod
            if not is_file(path):  # such as a link that leads nowhere, or in a circle
                continue
            if not is_built_in(path):
                maps.setdefault(path.resolve(), mod.name if mod else "")
            elif personal_map(name).resolve() not in maps:
                maps[path] = "Built in"
        was_chosen = list(self.maps)[self.chosen].stem if self.maps else ""
        self.maps = {path: maps[path] for path in sorted(maps, key=is_built_in)}
        self.chosen = next((row for row, path in enumerate(self.maps) if path.stem == was_chosen), 0)
        self._previews: dict[Path, _MapPreview] = {}

    def on_mod_added(self, mod: Path) -> None:
        self.on_return()

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Map editor", "Editing a built-in or zipped map saves a copy in your own mod")
        left, right = body.columns(2, 3, gap=18)
        rows = [(path.stem, where) for path, where in self.maps.items()]
        self.chosen = ui.table("Maps", ui.panel(left), ("Map", "Where"), rows, (4, 3), self.chosen)
        entered = ui.entered
        path = list(self.maps)[self.chosen]
        self._draw_preview(ui, ui.panel(right), path)
        edit = Button("Edit", partial(self._edit, path), primary=True)
        ui.buttons(footer, Button("Back", self.close), Button("New map", self._ask_for_name), edit)
        if entered:
            edit.press()

    def _edit(self, path: Path) -> None:
        self.app.push(EditorScreen(self.app, path))

    def _ask_for_name(self) -> None:
        self.app.push(NameForm(self.app, "New map", "", "Create", self._create))

    def _create(self, name: str) -> None:
        stem = personal_map(name).stem
        if stem in {path.stem.lower() for path in self.maps}:
            raise UserError(f"There is already a map named {stem}; choose another name.")
        not_a_path = name.replace("/", " ").replace("\\", " ")
        form = self.app.screens[-1]
        self.app.replace(form, EditorScreen(self.app, not_a_path))

    def _draw_preview(self, ui: Ui, rect: Rect, path: Path) -> None:
        if path not in self._previews:
            self._previews[path] = self._make_preview(path)
        picture, words = self._previews[path]
        if picture:
            about, frame = rect.cut_bottom(46)
            ui.image(picture, frame.fitted(*picture.size), 8)
            ui.paragraph(words, about, style.SMALL, style.MUTED)
        else:
            ui.paragraph(words, rect, style.SMALL, style.BAD)

    def _make_preview(self, path: Path) -> _MapPreview:
        try:
            document = Document(self.app.content, path)
            layout = document.draft.layout
            theme = theme_of(self.app.content, document.spec)
            words = f"{document.draft.name}, {layout.width} x {layout.height}. {document.draft.description}"
            return _MapPreview(pictures.map_preview(layout, theme, _PREVIEW_PIXELS), words)
        except (UserError, OSError) as error:
            return _MapPreview(None, str(error))
