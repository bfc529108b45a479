"""Choosing a map to edit, or starting a new one."""

from pathlib import Path
from typing import TYPE_CHECKING

from PIL.Image import Image

from components.errors import UserError
from game.client.editor.forms import NameForm
from game.client.editor.screen import EditorScreen
from game.client.scene import pictures, theme_of
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.editor import recovery
from game.editor.document import Document, is_built_in, personal_map

if TYPE_CHECKING:
    from game.client.shell.app import App

_PREVIEW_PIXELS = (1000, 640)


class EditorMapsScreen(Screen):
    """Lists the maps that are broken or were never saved too, since this is where they get finished."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.chosen = 0
        self.memory.focus = "Maps", 0
        self.on_return()

    def on_return(self) -> None:
        self.app.reload_content()
        maps = {work.path.resolve(): "Unsaved work" for work in recovery.all_unsaved()}
        for name, sources in sorted(self.app.content.library.sources("maps").items()):
            path = sources[-1].path
            mod = sources[-1].mod
            if not path.is_file():  # such as a link that leads nowhere, or in a circle
                continue
            if not is_built_in(path):
                maps.setdefault(path.resolve(), mod.name if mod else "")
            elif personal_map(name).resolve() not in maps:
                maps[path] = "Built in"
        self.maps = list(maps.items())
        self.chosen = min(self.chosen, len(self.maps) - 1)
        self._previews: dict[Path, tuple[Image | None, str]] = {}

    def draw(self, ui: Ui) -> None:
        body, footer = ui.page("Map editor", "Editing a built-in map saves a copy in your own mod")
        left, right = body.columns(2, 3, gap=18)
        rows = [(path.stem, where) for path, where in self.maps]
        self.chosen = ui.table("Maps", ui.panel(left), ("Map", "Where"), rows, (4, 3), self.chosen)
        entered = ui.entered
        path = self.maps[self.chosen][0]
        self._draw_preview(ui, ui.panel(right), path)
        pressed = ui.buttons(footer, "Back", "New map", "Edit", primary="Edit")
        if pressed == "Back":
            self.close()
        elif pressed == "New map":
            self.app.push(NameForm(self.app, "New map", "", "Create", self._create))
        elif pressed == "Edit" or entered:
            self.app.push(EditorScreen(self.app, path))

    def _create(self, name: str) -> None:
        if personal_map(name).stem in {path.stem.lower() for path, _ in self.maps}:
            raise UserError(f"There is already a map named {personal_map(name).stem}; choose another name.")
        self.app.replace(self.app.screens[-1], EditorScreen(self.app, name.replace("/", " ").replace("\\", " ")))

    def _draw_preview(self, ui: Ui, rect: Rect, path: Path) -> None:
        if path not in self._previews:
            try:
                document = Document(self.app.content, path)
                layout = document.draft.layout
                theme = theme_of(self.app.content, document.spec)
                words = f"{document.draft.name}, {layout.width} x {layout.height}. {document.draft.description}"
                self._previews[path] = pictures.map_preview(layout, theme, _PREVIEW_PIXELS), words
            except (UserError, OSError) as error:
                self._previews[path] = None, str(error)
        picture, words = self._previews[path]
        about, frame = rect.cut_bottom(46)
        if picture:
            ui.image(picture, frame.fitted(*picture.size), 8)
        ui.paragraph(words, about if picture else rect, style.SMALL, style.MUTED if picture else style.BAD)
