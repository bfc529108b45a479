"""Takes in the zips and maps that are dropped on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.shell.stack import ScreenStack
from game.client.ui.button import Button
from game.common.text import printable
from game.content import Content
from game.content.installing import NewMod, examine
from game.content.manifest import described, title_of
from game.content.mod_checks import loading_problems


def take_dropped_mod(screens: ScreenStack, content: Content, file: Path, then: Callable[[Path], object]) -> None:
    """`then` is given its place in the mods folder. Nothing there is replaced unasked."""
    new = examine(file, content.library)

    def install(replace: bool = False) -> None:
        then(new.install(replace))

    if new.rival and not new.twin:
        answers = Button("Cancel"), Button("Replace", partial(install, replace=True)), Button("Keep both", install)
        screens.ask("You have this mod already", _comparison(new, new.rival), *answers)
    else:
        install()


def tell_of_added_mod(toast: Callable[[str, bool], None], content: Content, mod: Path) -> None:
    toast(f"Added {described(mod)}", False)
    for problem in loading_problems(content.library.mods):
        if Path(problem.place.file).is_relative_to(mod):
            toast(printable(f"{title_of(mod)}: {problem.text}"), True)


def _comparison(new: NewMod, rival: Path) -> str:
    yours = described(rival)
    if yours == described(new.file):
        return f"You have {yours}, but the one that you dropped differs. Replace deletes yours."
    return f"You have {yours}, and dropped {described(new.file)}. Replace deletes yours."
