"""Stands in for a map that takes bots long to learn."""

import threading
import uuid

from game.common import graphs
from game.loading.preparation import warming_up


class SlowLearning:
    """Every map is new, and learning it stops at 40% until `finish`."""

    def __init__(self, monkeypatch):
        self.begun = threading.Event()
        self.given_up = threading.Event()
        self._may_finish = threading.Event()
        self._build = graphs.learn
        warming_up().result()
        # Emptying the cache would not do: an earlier test's worker may yet put its graph there.
        key = uuid.uuid4().hex
        monkeypatch.setattr(graphs, "source_key", lambda *_, **__: key)
        monkeypatch.setattr(graphs, "learn", self._build_slowly)

    def finish(self):
        self._may_finish.set()

    def _build_slowly(self, layout, tuning, progress, *earlier):
        try:
            progress(0.4)
            self.begun.set()
            while not self._may_finish.wait(0.01):
                progress(0.4)
        except Exception:
            self.given_up.set()
            raise
        return self._build(layout, tuning, progress, *earlier)
