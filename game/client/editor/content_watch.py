"""Notices content that is added or changed while the editor is open, and reads it away from the frame."""

from pathlib import Path

from game.client.shell.jobs import Job
from game.content import Content
from game.content.file_stamps import Stamps, changed_files, stamps_of
from game.editor.document import Document

_LOOK_EVERY = 0.5  # seconds
_ON_OFFER = ("themes", "weapons", "pickups", "things", "tiles", "decorations", "effects", "modes")


class ContentWatch:
    """Unlike a match, the editor does without a broken file, since the map that is being edited may well be one."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._seen: Stamps | None = None
        self._job: Job[Content | None] | None = None
        self._until_look = _LOOK_EVERY

    def fresh_content(self, dt: float) -> Content | None:
        """Once for each change."""
        if self._job:
            if not self._job.done:
                return None
            job = self._job
            self._job = None
            return job.result()
        self._until_look -= dt
        if self._until_look < 0:
            self._until_look = _LOOK_EVERY
            self._job = Job(lambda _: self._look(self._document.content, self._document.path))
        return None

    def _look(self, content: Content, own_file: Path) -> Content | None:
        stamps = stamps_of(content.library.folders, ())
        if self._seen is None:
            self._seen = {file: stamp for file, stamp in stamps.items() if stamp.written_at <= content.loaded_at}
        changed = changed_files(self._seen, stamps)
        self._seen = stamps
        if all(file.absolute() == own_file for file in changed):
            return None
        fresh = content.reloaded()
        for kind in _ON_OFFER:
            fresh.all(kind)
        return fresh
