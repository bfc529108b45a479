"""A guest who fetches a server's looks, as the window does."""

from game.content import load_content
from game.net.looks_fetcher import LooksFetcher
from game.net.messages import Hello


class Friend:
    """The simulated clock stops while their worker runs."""

    def __init__(self, session, line=None, script=None, mods=()):
        self.guest = session.join(Hello(), line, script)
        self.client = self.guest.client
        self.told = []
        self.percents = []
        self._session = session
        self._content = load_content(mods, quiet=True)
        self._fetcher = LooksFetcher(self.client, self.told.append)
        session.after_tick.append(self._update)

    def fetched(self, seconds=15):
        """The content to show, once the latest offer has come."""
        self._session.until(lambda: self.client.looks.looks, seconds)
        return self.client.looks.content

    def _update(self):
        self._fetcher.update(self._content, self._session.network.now)
        self._fetcher.wait()
        if self._fetcher.news.doing:
            self.percents.append(self._fetcher.news.percent)
