"""Progress on standard error, for work that turns out to be slow."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

from game.loading.warm_up import warm_up

PATIENCE = 1.0  # seconds before a bar is shown


def progress_bar(label: str, total: float, unit: str = "it") -> tqdm:
    return tqdm(total=total, desc=label, unit=unit, delay=PATIENCE, leave=False, disable=None)


@contextmanager
def showing_share(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to be told how much is done, from 0 to 1."""
    with progress_bar(label, 100, "%") as bar:

        def report(share: float) -> None:
            bar.update(round(100 * share) - bar.n)

        yield report


def warm_up_visibly() -> None:
    """Gets compiling out of the way, so that it is seen to happen and is in no one's timings."""
    with showing_share("Compiling (first run only)") as report:
        warm_up(lambda share, _doing="": report(share))
