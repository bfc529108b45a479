"""Gets what a server offers ready to be shown. The disk and the checks are left to a worker."""

from collections.abc import Callable, Generator, Iterator, Mapping
from functools import partial
from typing import TypeVar

from game.common.reading import MEGABYTE
from game.common.tasks import Report, Task
from game.common.text import plural
from game.content import Content
from game.content.looks import Looks, within_limits
from game.content.looks_store import already_here, keep
from game.content.problems import ContentError
from game.net.client import Client
from game.net.looks_download import LooksDownload
from game.net.messages import LooksOffer, Preparing

T = TypeVar("T")

ASK_EVERY = 0.5  # seconds at least, so that a host who flips through maps gets nobody thrown out for talking


class LooksFetcher:
    """Call `update` each frame. In the worker, `warm` may read ahead whatever drawing will ask for."""

    def __init__(
        self, client: Client, tell: Callable[[str], object], warm: Callable[[Content, Report], object] | None = None
    ) -> None:
        self._client = client
        self._tell = tell
        self._warm = warm
        self._download = LooksDownload(LooksOffer())
        self._steps: Iterator[None] = iter(())
        self._task: Task | None = None
        self._next_at = 0.0

    @property
    def news(self) -> Preparing:
        download = self._client.looks
        if download.received_bytes == download.wanted_bytes:
            return Preparing()
        size = max(download.wanted_bytes / MEGABYTE, 0.1)
        percent = 100 * download.received_bytes // download.wanted_bytes
        return Preparing(f"Fetching the server's pictures and sounds, {size:.1f} MB", percent)

    def update(self, content: Content, now: float) -> None:
        """There is one worker at a time, however fast offers come."""
        if self._download is self._client.looks:
            next(self._steps, None)
            return
        self.close()
        if now >= self._next_at and (self._task is None or self._task.done):
            self._next_at = now + (ASK_EVERY if self._client.looks.offer.files else 0)
            self._steps = self._fetch(self._client.looks, self._download, content)
            self._download = self._client.looks

    def wait(self) -> None:
        """Until the worker has ended."""
        if self._task:
            self._task.wait()

    def close(self) -> None:
        if self._task:
            self._task.call_off()

    def _fetch(self, download: LooksDownload, before: LooksDownload, content: Content) -> Iterator[None]:
        """Yields until the next frame whenever it has to wait."""
        if not (download.offer.files or download.offer.left_out):
            return
        found = yield from self._in_worker(partial(_at_hand, download, before, content))
        if (wanted := download.want_all_but(found)).files:
            self._client.say(wanted)
        while not download.has_all_but_sounds:
            yield
        if not download.is_whole:  # sounds come last and are the largest, so the picture need not wait for them
            download.content, _ = yield from self._in_worker(partial(self._check, dict(download.files), content))
        while not download.is_whole:
            yield
        download.content, download.looks = yield from self._in_worker(partial(self._check, download.files, content))
        self._tell_of_losses(download, download.looks)

    def _in_worker(self, work: Callable[[Report], T]) -> Generator[None, None, T]:
        task = Task(work)
        self._task = task
        while not task.done:
            yield
        return task.result()

    def _check(self, files: Mapping[str, bytes], content: Content, report: Report) -> tuple[Content, Looks]:
        """Gives the content to show, and the files that are sound."""
        shown = content.with_looks(within_limits(files.items()))
        looks = Looks({name: files[name] for name in _sound_looks(shown, report)})
        keep(looks, report)
        if self._warm:
            self._warm(shown, report)
        return shown, looks

    def _tell_of_losses(self, download: LooksDownload, looks: Looks) -> None:
        if left_out := download.offer.left_out:
            self._tell(
                f"The server left out {plural(left_out, 'file')}, as it has more pictures or sounds than it may send."
            )
        if unusable := len(download.files) - len(looks.files):
            self._tell(f"{plural(unusable, 'file')} from the server cannot be used.")


def _at_hand(download: LooksDownload, before: LooksDownload, content: Content, report: Report) -> dict[str, bytes]:
    """What the last offer brought serves too, even if it was cut short."""
    files = download.offer.files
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
