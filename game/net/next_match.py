"""Gets a server's next match ready in the background, so that the server goes on answering."""

import logging
from functools import partial

from components.config import Rules
from game.common.tasks import Report, Task
from game.common.text import plain_text
from game.loading.preparation import prepare
from game.net.messages import MAX_CHAT, Preparing
from game.net.table_writer import TableWriter

LOG_EVERY = 5.0  # seconds

log = logging.getLogger(__name__)


class NextMatch:
    def __init__(self) -> None:
        self._rules: Rules | None = None
        self._task: Task[None] | None = None
        self._logged_at: float | None = None

    def prepare(self, rules: Rules, bots: bool) -> bool:
        """True once a match with these rules would start at once. Work on any others is called off."""
        if self._task is None or rules is not self._rules:
            self.call_off()
            self._rules = rules
            self._task = Task(partial(_prepare, rules, bots))
        if not self._task.done:
            return False
        self._task.result()  # raises whatever the work did
        return True

    @property
    def news(self) -> Preparing:
        task = self._task
        if task is None or task.done or not task.doing:
            return Preparing()
        return Preparing(plain_text(task.doing, MAX_CHAT), int(100 * task.progress))

    def log_progress(self, now: float) -> None:
        """Says nothing of work that is soon over."""
        news = self.news
        if not news.doing or self._logged_at is None:
            self._logged_at = now
        elif now - self._logged_at >= LOG_EVERY:
            self._logged_at = now
            log.info("%s: %d%%", news.doing, news.percent)

    def wait(self) -> None:
        if self._task:
            self._task.wait()

    def call_off(self) -> None:
        if self._task:
            self._task.call_off()


def _prepare(rules: Rules, bots: bool, report: Report) -> None:
    prepare(rules, bots, report)
    TableWriter(())  # compiles its kernel, which only a server needs
