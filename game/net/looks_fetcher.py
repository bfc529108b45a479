"""Gets what a server offers ready to be shown. The disk and the checks are left to a worker."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.common.reading import MEGABYTE
from game.common.tasks import Report, Task
from game.common.text import plural
from game.content import Content
from game.content.looks import LookFile, Looks, within_limits
from game.content.looks_store import already_here, keep
from game.content.problems import ContentError
from game.net.client import Client
from game.net.looks_download import LooksDownload
from game.net.messages import LooksOffer, Preparing

ASK_EVERY = 0.5  # seconds at least, so that a host who flips through maps gets nobody thrown out for talking

Warm = Callable[[Content, Report], object]


class _CheckedLooks(NamedTuple):
    looks: Looks  # those that are sound
    content: Content


class LooksFetcher:
    """Call `update` each frame. In the worker, `warm` may read ahead whatever drawing will ask for."""

    def __init__(self, client: Client, tell: Callable[[str], object], warm: Warm = lambda *_: None) -> None:
        self._client = client
        self._tell = tell
        self._warm = warm
        self._download = LooksDownload(LooksOffer())
        self._finding: Task[dict[str, bytes]] | None = None
        self._checking: Task[_CheckedLooks] | None = None
        self._found: Mapping[str, bytes] | None = None
        self._next_at = 0.0

    @property
    def news(self) -> Preparing:
        download = self._client.looks
        if not download.is_arriving:
            return Preparing()
        size = max(download.wanted_bytes / MEGABYTE, 0.1)
        percent = 100 * download.received_bytes // download.wanted_bytes
        return Preparing(f"Fetching the server's pictures and sounds, {size:.1f} MB", percent)

    def update(self, content: Content, now: float) -> None:
        download = self._download
        if download is not self._client.looks:
            self._start_afresh(content, now)
        elif self._finding and self._finding.done:
            self._found = self._finding.result()
            self._finding = None
            if (wanted := download.want_all_but(self._found)).files:
                self._client.say(wanted)
        elif self._checking and self._checking.done:
            self._finish(self._checking.result())
            self._checking = None
        elif self._found is not None and download.is_whole:
            self._checking = Task(partial(self._check, dict(download.files), self._found, content))
            self._found = None

    def wait(self) -> None:
        """Until the worker has ended."""
        if task := self._finding or self._checking:
            task.wait()

    def close(self) -> None:
        if task := self._finding or self._checking:
            task.call_off()

    def _start_afresh(self, content: Content, now: float) -> None:
        """There is one worker at a time, however fast offers come."""
        self.close()
        task = self._finding or self._checking
        if (task and not task.done) or now < self._next_at:
            return
        before = self._download
        self._download = self._client.looks
        self._checking = None
        self._finding = None
        self._found = None
        if self._download.offer.files or self._download.offer.left_out:
            self._next_at = now + ASK_EVERY
            self._finding = Task(partial(_at_hand, self._download.offer.files, before, content))

    def _check(
        self, files: Mapping[str, bytes], found: Mapping[str, bytes], content: Content, report: Report
    ) -> _CheckedLooks:
        shown = content.with_looks(within_limits(files.items()))
        looks = Looks({name: files[name] for name in _sound_looks(shown, report)})
        keep(Looks({name: data for name, data in looks.files.items() if name not in found}), report)
        self._warm(shown, report)
        return _CheckedLooks(looks, shown)

    def _finish(self, checked: _CheckedLooks) -> None:
        download = self._download
        download.looks = checked.looks
        download.content = checked.content
        if download.offer.left_out:
            self._tell(f"The server left out {plural(download.offer.left_out, 'file')} of its looks, past the limit.")
        if unusable := len(download.files) - len(checked.looks.files):
            self._tell(f"{plural(unusable, 'file')} of the server's looks cannot be used.")


def _at_hand(files: tuple[LookFile, ...], before: LooksDownload, content: Content, report: Report) -> dict[str, bytes]:
    """What an earlier offer brought serves too, even if it was cut short."""
    earlier = {file: before.files[file.name] for file in before.offer.files if file.name in before.files}
    brought = {file.name: earlier[file] for file in files if file in earlier}
    return brought | already_here((file for file in files if file not in earlier), content, report)


def _sound_looks(shown: Content, report: Report) -> list[str]:
    """Each is built as any mod's file is. One that fails is passed over, for the player's own or a default."""
    names = []
    for source in shown.looks_laid_over:
        report(0)
        try:
            shown.library.build(source)
        except ContentError:
            continue
        names.append(f"{source.kind}/{source.path.name}")
    return names
