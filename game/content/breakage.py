"""Finds the files of mods that are sound in themselves, but stop something of the game's own from working."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from components.errors import UserError
from game.common import paths
from game.common.tasks import Report, unheard
from game.content.catalogue import DEFAULT_MAPS, Content
from game.content.kinds import KINDS
from game.content.mods import Source, sources_in
from game.content.problems import ContentError, Place, Problem, briefly, quoted

MAX_CULPRITS = 5  # finding each reads the mods several times
PRACTICE_MODE = "dm"  # quick play, free practice and the tutorial use it, on any map


class ContentUse(NamedTuple):
    """A use of the game's own content, which raises a UserError if it no longer works."""

    what: str
    run: Callable[[Content], object]


def breakages(content: Content, report: Report = unheard) -> dict[Source, Problem]:
    """At most one file of each mod: the first that, added to those loaded before it, makes a trial fail."""
    kinds = [kind for kind in KINDS.values() if kind.spec]
    files = [source for mod in content.library.folders[1:] for kind in kinds for source in sources_in(mod, kind)]
    left_out: set[Source] = set()
    found: dict[Source, Problem] = {}

    def fault(trial: ContentUse, without: Sequence[Source] = ()) -> str:
        report(0)
        return _fault(trial, content.read_by(content.library.without({*left_out, *without})))

    def first_to_fail(trial: ContentUse) -> int:
        return bisect_left(range(len(files)), True, key=lambda last: bool(fault(trial, files[last + 1 :])))

    for trial in _trials() if files else ():
        report(0)
        if not _fault(trial, content):
            continue
        while len(found) < MAX_CULPRITS and fault(trial) and not fault(trial, files):
            index = first_to_fail(trial)
            culprit = files[index]
            text = f"this breaks the game's own {trial.what}: {fault(trial, files[index + 1 :])}"
            found[culprit] = Problem(Place(str(culprit.path)), text)
            left_out |= {source for source in files if source.mod == culprit.mod}
    return found


def _trials() -> Iterator[ContentUse]:
    for kind in KINDS.values():
        for source in sources_in(paths.DATA, kind) if kind.spec else ():
            yield ContentUse(f"{kind.noun} {quoted(source.name)}", partial(_build, kind.folder, source.name))
    for mode in sources_in(paths.DATA, KINDS["modes"]):
        yield ContentUse(f"matches of {quoted(mode.name)}", partial(_play_mode, mode.name))
    for map in sources_in(paths.DATA, KINDS["maps"]):
        yield ContentUse(f"matches of {quoted(PRACTICE_MODE)} on {quoted(map.name)}", partial(_play_map, map.name))


def _build(kind: str, name: str, content: Content) -> None:
    content.get(kind, name)


def _play_map(name: str, content: Content) -> None:
    content.rules(name, PRACTICE_MODE)


def _play_mode(name: str, content: Content) -> None:
    content.rules(DEFAULT_MAPS[content.mode(name).goal], name)


def _fault(trial: ContentUse, content: Content) -> str:
    try:
        trial.run(content)
    except ContentError as error:
        return briefly(min(error.problems, key=lambda problem: problem.rank))
    except UserError as error:
        return str(error)
    return ""
