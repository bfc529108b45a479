"""Asks for a mod's name, author and version, and packs it."""

from functools import partial
from pathlib import Path

from game.client.shell.app import App
from game.client.shell.file_manager import open_folder
from game.client.shell.progress import ProgressScreen
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.focus import WidgetId
from game.client.ui.toolkit import Ui
from game.common import paths
from game.common.outputs import Output, check_outputs
from game.common.tasks import Report
from game.common.text import plural, printable
from game.content.manifest import LONGEST_MOD_NAME, LONGEST_VERSION, manifest_of, name_of, save_details
from game.content.mod_pack import PACKED_MOD, ModPack
from game.content.mods import personal_mod
from game.content.packing import checked_manifest, plan_pack

_FIRST_VERSION = "1.0"
_NOTE = "One zip, which a friend can drop on their window."


def packs_folder() -> Path:
    return paths.home() / "packed"


class PackForm(Screen):
    overlay = True

    def __init__(self, app: App, mod: Path) -> None:
        super().__init__(app)
        self.mod = mod
        manifest = manifest_of(mod)
        player = app.settings.name
        is_nameless = mod == personal_mod() and not manifest.name  # and everyone has a mod called `mine`
        self.details = {
            "name": f"{player}'s maps" if is_nameless else name_of(mod),
            "author": manifest.author or player,
            "version": manifest.version or _FIRST_VERSION,
        }
        self.memory.focus = WidgetId("Name")

    def draw(self, ui: Ui) -> None:
        footer, body = ui.card("Pack this mod", 760, 392, gap=10).cut_bottom(52, 18)
        note, fields = body.cut_top(30, 14)
        ui.label(_NOTE, note, colour=style.MUTED, weight="plain")
        entered = False
        for (key, value), row in zip(self.details.items(), fields.rows(), strict=False):
            limit = LONGEST_VERSION if key == "version" else LONGEST_MOD_NAME
            self.details[key] = ui.field(key.capitalize(), row, value, limit)
            entered |= ui.entered
        accept = Button("Pack", self._pack, primary=True, enabled=bool(self.details["name"].strip()))
        ui.buttons(footer, Button("Cancel", self.close), accept)
        if entered:
            accept.press()

    def _pack(self) -> None:
        details = {key: value.strip() for key, value in self.details.items()}
        checked_manifest(details)
        self.app.push(ProgressScreen(self.app, "Packing", partial(self._write, details), self._tell))

    def _write(self, details: dict[str, str], report: Report) -> ModPack:
        pack = plan_pack(self.mod, self.app.content.mods, details, report)
        out = packs_folder() / pack.file_name
        check_outputs([Output(out, PACKED_MOD)], pack.inputs)
        pack.write(out, report)
        if self.mod.is_dir():
            save_details(self.mod, details)
        return pack

    def _tell(self, pack: ModPack) -> None:
        self.close()
        lines = [f"{pack.manifest.credit}, is in {packs_folder() / pack.file_name}"]
        if pack.manifest.needs:
            lines.append(f"It needs {', '.join(pack.manifest.needs)}, so send that too.")
        if pack.left_out:
            names = ", ".join(path.name for path in pack.left_out)
            lines.append(f"{plural(len(pack.left_out), 'file')} that the game does not read stayed out: {names}")
        text = "\n\n".join(map(printable, lines))
        self.app.ask("Packed", text, Button("Open folder", partial(open_folder, packs_folder())), Button("OK"))
