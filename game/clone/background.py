"""Fitting a clone to the saved replays in a process of its own, since the fitting plays matches of its own."""

import multiprocessing
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection
from pathlib import Path

from components.errors import UserError
from game.clone.bot_file import Clone
from game.clone.sources import matches_played_here
from game.common.crashes import explain
from game.content import load_content

MOST_MATCHES = 50


def fit_in_subprocess(player: str, mods: Sequence[Path], report: Callable[[float], None]) -> Clone | str:
    """The clone, not yet saved, or a sentence on why there is none. If `report` raises, the fitting stops."""
    context = multiprocessing.get_context("spawn")
    news, childs_end = context.Pipe(duplex=False)
    child = context.Process(target=_fit_to_saved, args=(player, mods, childs_end), daemon=True)
    child.start()
    childs_end.close()
    try:
        while isinstance(message := news.recv(), float):
            report(message)
    except EOFError:
        message = "Cloning stopped unexpectedly. `godash clone` will say why."
    finally:
        news.close()
        child.terminate()
        child.join()
    return message


def _fit_to_saved(player: str, mods: Sequence[Path], news: Connection) -> None:
    from game.clone.cloning import fit_clone  # it brings in numba, which the window's process may not have yet

    with suppress(BrokenPipeError, KeyboardInterrupt):  # the game has ended, and this ends with it
        try:
            matches = list(islice(matches_played_here(player), MOST_MATCHES))
            if not matches:
                raise UserError(f"There is no replay of a match by {player}: play one first.")
            news.send(fit_clone(matches, player, load_content(mods, quiet=True), news.send))
        except Exception as error:
            news.send(explain(error))
