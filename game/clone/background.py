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
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_fit_to_saved, args=(player, mods, sender), daemon=True)
    child.start()
    sender.close()
    try:
        return _await_result(receiver, report)
    except EOFError:
        return "Cloning stopped unexpectedly. `godash clone` will say why."
    finally:
        receiver.close()
        child.terminate()
        child.join()


def _await_result(receiver: Connection, report: Callable[[float], None]) -> Clone | str:
    """The child sends how far it has got, again and again, and then its result."""
    while True:
        message = receiver.recv()
        if not isinstance(message, float):
            return message
        report(message)


def _fit_to_saved(player: str, mods: Sequence[Path], sender: Connection) -> None:
    from game.clone.cloning import fit_clone  # it brings in numba, which the window's process may not have yet

    with suppress(BrokenPipeError, KeyboardInterrupt):  # the game has ended, and this ends with it
        try:
            matches = list(islice(matches_played_here(player), MOST_MATCHES))
            if not matches:
                raise UserError(f"There is no replay of a match by {player}: play one first.")
            content = load_content(mods, quiet=True)
            sender.send(fit_clone(matches, player, content, report=sender.send))
        except Exception as error:
            sender.send(explain(error))
