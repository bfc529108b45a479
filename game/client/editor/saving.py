"""Saving, keeping unsaved work, and noticing changes made outside, with the questions that each may need."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from components.errors import UserError
from game.client.editor.forms import NameForm
from game.client.shell.app import App
from game.client.shell.jobs import Job
from game.client.ui.button import Button, do_nothing
from game.editor.document import ChangedOutside, Document

_LOOK_EVERY = 0.5


class Saving:
    def __init__(self, app: App, document: Document) -> None:
        self.app = app
        self.document = document
        self._keeping: Job[None] | None = None
        self._until_look = _LOOK_EVERY

    def update(self, dt: float, idle: bool) -> None:
        """While the editor is `idle`, with nothing unsaved, it follows the file."""
        document = self.document
        if self._keeping and self._keeping.done:
            self._finish_keeping()
        if document.needs_keeping and not self._keeping:
            self._keeping = Job(lambda _: document.keep_unsaved())
        self._until_look -= dt
        if idle and self._until_look < 0:
            self._until_look = _LOOK_EVERY
            with suppress(UserError, OSError):  # a half-written file is tried again at the next look
                if not document.unsaved and document.changed_outside and not document.is_copy:
                    self._reload()

    def save(self, then: Callable[[], object] = do_nothing, overwrite: bool = False) -> None:
        self._finish_keeping()
        try:
            self.document.save(overwrite)
        except ChangedOutside as error:
            self.app.ask(
                "The file has changed",
                f"{error}. If you load it, Undo brings your version back.",
                Button("Cancel"),
                Button("Overwrite", partial(self.save, then, overwrite=True)),
                Button("Load theirs", self._reload),
                Button("Save a copy", partial(self.save_as, then)),
            )
        else:
            self._saved(then)

    def save_as(self, then: Callable[[], object] = do_nothing) -> None:
        def save(name: str) -> None:
            self._finish_keeping()
            self.document.save_as(name)
            self._saved(then)

        self.app.push(NameForm(self.app, "Save a copy", self.document.spare_name(), "Save", save))

    def leave(self, close: Callable[[], None]) -> None:
        def discard() -> None:
            self._finish_keeping()
            self.document.discard()
            close()

        if self.document.unsaved:
            self.app.ask(
                "Save your changes?",
                f"{self.document.draft.name} has changes that are not saved.",
                Button("Cancel"),
                Button("Discard", discard),
                Button("Save", partial(self.save, close)),
            )
        else:
            close()

    def close(self) -> None:
        """If the window was shut with work unsaved, it is there when the map is next opened."""
        self._finish_keeping()
        if self.document.needs_keeping:
            self.document.keep_unsaved()

    def _saved(self, then: Callable[[], object]) -> None:
        self.app.reload_content()
        self.app.toast(f"Saved {self.document.path}")
        then()

    def _reload(self) -> None:
        self._finish_keeping()
        self.document.reload()
        self.app.reload_content()
        self.app.toast("Loaded the file as it was changed outside the editor")

    def _finish_keeping(self) -> None:
        job = self._keeping
        self._keeping = None
        try:
            if job:
                job.result()
        except OSError as error:
            self.app.toast(f"Unsaved work cannot be kept safe from a crash: {error.strerror}", bad=True)
