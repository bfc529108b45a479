"""One map being edited: where it came from, where it is saved, and what is not saved yet."""

from dataclasses import replace
from itertools import count
from pathlib import Path

from components.errors import UserError
from components.specs.map import MapSpec
from game.common import paths
from game.common.clearing import clear
from game.common.files import write_atomically
from game.common.text import typed_path
from game.content import Content, dump_yaml
from game.content.kinds import YAML
from game.content.mod_files import is_file, zip_round
from game.content.mods import LONGEST_TITLE, default_title, move_last, personal_mod
from game.content.reader import bytes_of
from game.content.starters import file_name, file_stem
from game.editor import recovery
from game.editor.draft import Draft
from game.editor.history import History
from game.editor.map_text import MapText
from game.editor.recovery import UnsavedWork, fingerprint

_NEW_SKY_ROW = "................................................................"
_NEW_SPAWN_ROW = "..........S..........................................S.........."
_NEW_FLOOR_ROW = "################################################################"
_NEW_SKY_ROWS = 32
_NEW_FLOOR_ROWS = 3
_SPARE_NAME_LETTERS = 34  # leaves room for a number in the name of a file


class ChangedOutside(UserError):
    """The file is no longer the one that the work began from."""


def personal_map(name: str) -> Path:
    """Where a map of this name goes in the user's own mod."""
    return personal_mod() / "maps" / f"{file_name(file_stem(name) or name)}.yaml"


def locate(content: Content, name_or_path: str | Path) -> Path:
    """The file that a name stands for, even a broken one. It need not exist yet."""
    text = str(name_or_path).strip()
    if text.lower().endswith(YAML) or Path(text).is_file():
        return typed_path(text)
    if Path(text).name != text:
        raise UserError(f"{text}: there is no such file; to start a map there, end its name with .yaml")
    maps = content.library.sources("maps")
    sources = maps.get(text.lower()) or maps.get(personal_map(text).stem)
    return sources[-1].path if sources else personal_map(text)


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(paths.DATA)


def is_edited_as_a_copy(path: Path) -> bool:
    """The game's own maps and those in zips are never changed."""
    return is_built_in(path) or zip_round(path.parent) is not None


class Document:
    """Opening a map brings back any unsaved work on it, as a step that can be undone."""

    def __init__(self, content: Content, name_or_path: str | Path) -> None:
        self.content = content
        located = locate(content, name_or_path)
        saved_to = personal_map(located.stem) if is_edited_as_a_copy(located) else located
        self.path = saved_to.absolute()
        source = _file_to_read(located, content)
        raw = _read(source)
        self.is_new = raw is None
        self.is_copy = is_edited_as_a_copy(source)  # and not yet saved as the user's own
        self._is_from_zip = self.is_copy and not is_built_in(source)
        self._disk = "" if self.is_copy else fingerprint(raw)  # of the file at `path`, when the work began
        if raw is None:
            raw = _new_map(name_or_path, source)
        self.text = MapText.read(raw, source, content)
        if is_built_in(source):
            self.text = self.text.for_a_mod(content)
        self.history = History(self.text.draft)
        self._saved = self.text.draft
        self._kept = self.text.draft  # as of the last recovery file
        self._recovery_file: Path | None = None
        self._recover_unsaved()

    @property
    def draft(self) -> Draft:
        return self.history.shown

    @property
    def spec(self) -> MapSpec:
        return self.text.spec_of(self.draft)

    @property
    def unsaved(self) -> bool:
        return self.draft != self._saved

    @property
    def changed_outside(self) -> bool:
        """A file that has gone holds nothing to lose."""
        return fingerprint(_read(self.path)) not in ("", self._disk)

    def save(self, overwrite: bool = False) -> None:
        self.history.settle()
        if self.changed_outside and not overwrite:
            raise ChangedOutside(f"{self.path} has been changed outside the editor")
        hides_a_zips_map = self.is_copy and self._is_from_zip
        self._write(self.path, self.draft)
        if hides_a_zips_map:
            move_last(personal_mod())

    def save_as(self, name: str) -> None:
        """Under a new name in the user's own mod, where the editing goes on."""
        path = personal_map(name)
        if path.exists() or path.stem in self.content.library.sources("maps"):
            raise UserError(f"there is already a map named {path.stem}; choose another name")
        self._write(path, replace(self.draft, name=name.strip()[:LONGEST_TITLE]))

    def spare_name(self) -> str:
        names = (f"{self.draft.name[:_SPARE_NAME_LETTERS]} {number}" for number in count(2))
        return next(name for name in names if not locate(self.content, personal_map(name).stem).exists())

    def reload(self) -> None:
        """Takes the file as it is now. What was on screen is one undo away."""
        raw = _read(self.path)
        if raw is not None:
            self.text = MapText.read(raw, self.path, self.content)
            self.history.settle(self.text.draft)
            self._note_as_saved(self.draft, raw)

    def use(self, content: Content) -> None:
        """Other files have come or changed. If the map cannot be read with them, nothing changes."""
        self.text = self.text.read_again(self.path, content)
        self.content = content
        self.history.offer(self.text.draft.tile_kinds)

    def as_it_stands(self, content: Content) -> tuple[MapText, Draft]:
        """The file as it is now, and the draft with any change that was made to the file outside, where that can be."""
        raw = _read(self.path) if self.changed_outside and not self.is_copy else None
        text = MapText.read(raw, self.path, content) if raw else self.text.read_again(self.path, content)
        if not self.unsaved:
            return text, text.draft
        theme = text.draft.theme if self.draft.theme == self._saved.theme else self.draft.theme
        return text, replace(self.draft, theme=theme, tile_kinds={**self.draft.tile_kinds, **text.draft.tile_kinds})

    @property
    def needs_keeping(self) -> bool:
        return self.history.settled is not self._kept or self._recovery_is_gone

    @property
    def _recovery_is_gone(self) -> bool:
        """Another window has opened the map with this work in it, and gone its own way."""
        return self._recovery_file is not None and not self._recovery_file.exists()

    def keep_unsaved(self) -> None:
        """Brings the recovery file up to date. A worker may do this while the editing goes on."""
        draft = self.history.settled
        self._kept = draft
        if draft == self._saved or self._recovery_is_gone:
            self._replace_recovery(None)
        if draft != self._saved:
            work = UnsavedWork(path=self.path, disk=self._disk, map=self.text.spec_of(draft))
            self._replace_recovery(recovery.keep(work))

    def discard(self) -> None:
        self._kept = self.history.settled
        self._replace_recovery(None)

    def _replace_recovery(self, file: Path | None) -> None:
        outdated = self._recovery_file
        self._recovery_file = file
        if outdated:
            clear(outdated)

    def _write(self, path: Path, draft: Draft) -> None:
        raw = self.text.holding(draft)
        written = MapText.read(raw, path, self.content).draft
        if written.rows != draft.rows:
            raise UserError(f"{path} is laid out in a way that the editor cannot keep; write `tiles: |` in it")
        if written.zones != draft.zones:
            raise UserError(f"{path} is laid out in a way that the editor cannot keep; take `zones` out of it")
        write_atomically(path, raw)
        self.history.settle(draft)
        self.discard()
        self.path = path
        self._note_as_saved(draft, raw)

    def _note_as_saved(self, draft: Draft, raw: bytes) -> None:
        self._saved = draft
        self._disk = fingerprint(raw)
        self.is_new = False
        self.is_copy = False

    def _recover_unsaved(self) -> None:
        found = recovery.latest(self.path)
        if found is None:
            return
        self._recovery_file, work = found
        self.history.settle(Draft.of(work.map, self.text.draft.tile_kinds))
        self._kept = self.draft
        if self.unsaved:
            self._disk = work.disk


def _read(path: Path) -> bytes | None:
    if is_file(path):
        return bytes_of(path)
    if path.exists():
        raise UserError(f"{path}: this is not a file")
    return None


def _file_to_read(located: Path, content: Content) -> Path:
    """Unsaved work on a copy goes by the path of that copy, which does not exist yet."""
    namesakes = content.library.sources("maps").get(located.stem, [])
    originals = [source.path for source in namesakes if is_edited_as_a_copy(source.path)]
    if originals and not located.exists() and located.resolve() == personal_map(located.stem).resolve():
        return originals[-1]
    return located


def _new_map(name_or_path: str | Path, path: Path) -> bytes:
    """The text of a floor with two spawns, named as the user typed it."""
    typed = str(name_or_path)
    name = path.stem if typed.lower().endswith(YAML) else typed.strip()
    rows = [_NEW_SKY_ROW] * _NEW_SKY_ROWS + [_NEW_SPAWN_ROW] + [_NEW_FLOOR_ROW] * _NEW_FLOOR_ROWS
    tiles = "\n".join(rows) + "\n"
    return dump_yaml({"name": default_title(name), "tiles": tiles}).encode()
