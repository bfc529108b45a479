"""Progress on standard error, for work that turns out to be slow."""

from tqdm import tqdm

from game.warm_up import warm_up

PATIENCE = 1.0  # seconds before a bar is shown


def progress_bar(label: str, total: float, unit: str = "it") -> tqdm:
    return tqdm(total=total, desc=label, unit=unit, delay=PATIENCE, leave=False, disable=None)


def warm_up_visibly() -> None:
    """Gets compiling out of the way, so that it is seen to happen and is in no one's timings."""
    with progress_bar("Compiling (first run only)", 100, "%") as bar:

        def report(share: float) -> None:
            bar.update(round(100 * share) - bar.n)

        warm_up(report)
