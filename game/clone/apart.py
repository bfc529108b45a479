"""Cloning from the saved replays in a process of its own, since the fitting plays matches of its own."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from components.errors import UserError
from game.content import load_content
from game.crashes import explain
from game.replay import library
from game.replay.reader import Replay


def clone_apart(player: str, mods: Sequence[Path], report: Callable[[float], None]) -> Path | str:
    """The new bot's file, or a sentence on why there is none."""
    context = multiprocessing.get_context("spawn")
    news, childs_end = context.Pipe(duplex=False)
    child = context.Process(target=_clone_saved, args=(player, mods, childs_end), daemon=True)
    child.start()
    childs_end.close()
    try:
        while isinstance(message := news.recv(), float):
            report(message)
    except EOFError:
        message = "Cloning stopped unexpectedly. `godash clone` will say why."
    finally:
        news.close()
        child.join()
    return message


def _clone_saved(player: str, mods: Sequence[Path], news: Connection) -> None:
    from game.clone.cloning import clone  # it brings in numba, which the window's process may not have yet

    with suppress(BrokenPipeError, KeyboardInterrupt):  # the game has ended, and this ends with it
        try:
            news.send(clone(list(_played_here()), player, load_content(mods, quiet=True), None, news.send))
        except OSError as error:
            news.send(f"The clone was not saved: {error.strerror}")
        except Exception as error:
            news.send(explain(error))


def _played_here() -> Iterator[Path]:
    """Newest first."""
    for path in library.saved():
        with suppress(UserError):
            if (header := Replay(path).header).viewer is not None and not header.partial:
                yield path
