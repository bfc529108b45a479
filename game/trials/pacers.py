"""The bots that set par. Par is the time of the first that the player has not beaten."""

import hashlib
import math
from collections.abc import Generator, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from components.config import Seat
from components.errors import UserError
from components.units import ticks
from game.common import paths
from game.common.array_files import oldest_first
from game.common.clearing import Allowance, clear_oldest
from game.common.files import write_atomically
from game.common.weights import SHIPPED
from game.content import Content
from game.trials.ghost import SUFFIX, Ghost, read_ghost
from game.trials.run import TrialRun
from game.trials.trial import PACERS, TimeTrial
from systems import ai
from systems.kernel import source_key

TRIES = 5  # of which a bot's best counts
HOPELESS_AFTER = 2  # tries with no finish
PATIENCE = ticks(60)  # from one checkpoint to the next
ON_DISK = 200


class Pace(NamedTuple):
    seat: Seat
    ghost: Ghost


class Par(NamedTuple):
    pace: Pace | None  # the fastest, once all are beaten; None if no bot can finish
    beaten: tuple[str, ...]  # by the bots' names in the content


def pacer_seats(content: Content) -> list[Seat]:
    """As no mod has changed them, so that par means the same to everyone."""
    own = content.without_mods()
    return [own.seat(bot) for bot in PACERS]


def find_par(trial: TimeTrial, seats: list[Seat], best: float = math.inf) -> Generator[float, None, Par]:
    """Matches cannot be played in a worker, so this yields after each tick, with how far the bot in hand has got."""
    paces = []
    for seat in seats:
        if ghost := (yield from best_run(trial, seat)):
            paces.append(Pace(seat, ghost))
            if best == math.inf:  # none can be beaten yet. Once there is a time, a later bot may prove the slower
                break
    fastest = min(paces, key=lambda pace: pace.ghost.ticks, default=None)
    unbeaten = (pace for pace in paces if pace.ghost.ticks <= best)
    return Par(next(unbeaten, fastest), tuple(pace.seat.bot for pace in paces if best < pace.ghost.ticks))


def best_run(trial: TimeTrial, seat: Seat) -> Generator[float, None, Ghost | None]:
    """A run with a fall shows the way badly, so any without one is better. It is kept in the cache."""
    path = _cache_path(trial, seat)
    with suppress(OSError, UserError):
        return read_ghost(path)
    best = None
    to_beat = math.inf, math.inf
    for seed in range(TRIES):
        with TrialRun(trial, seat, seed) as run:
            for share in play_out(run):
                if (run.deaths, run.ticks) >= to_beat:
                    break
                yield (seed + share) / TRIES
            if run.state == "finished" and (run.deaths, run.ticks) < to_beat:
                best = run.ghost()
                to_beat = run.deaths, run.ticks
        if best is None and seed + 1 == HOPELESS_AFTER:
            break
    if best:
        _keep(path, best)
    return best


def play_out(run: TrialRun) -> Iterator[float]:
    """Until a bot's run is over, or has stopped getting on. Yields the share of the checkpoints that it has passed."""
    waited = 0
    while not run.is_over and waited < PATIENCE:
        passed = len(run.splits)
        run.step()
        waited = waited + 1 if len(run.splits) == passed else 0
        yield len(run.splits) / len(run.trial.checkpoints)


def run_to_the_end(run: TrialRun) -> None:
    for _ in play_out(run):
        pass


@cache
def _bots_code() -> list[str]:
    """Digests, so that par is what today's bots would run."""
    packages = sorted(Path(ai.__file__).parent.rglob("__init__.py"))
    code = [source_key(package.parent, every_file=True) for package in packages]
    return [*code, hashlib.sha256(SHIPPED.read_bytes()).hexdigest()]


def _cache_path(trial: TimeTrial, seat: Seat) -> Path:
    facts = _bots_code(), trial.key, trial.checkpoints, seat.spec and seat.spec.model_dump_json()
    return paths.cache() / "pacers" / f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:32]}{SUFFIX}"


def _keep(path: Path, ghost: Ghost) -> None:
    with suppress(OSError):  # without a cache, the bot just runs again
        write_atomically(path, ghost.packed())
        clear_oldest(oldest_first(path.parent, SUFFIX), Allowance(files=ON_DISK))
