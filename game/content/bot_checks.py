"""Mix-ups between a bot's `brain`, which is an engine, and the `fsm` or `tree` that the engine runs."""

from collections.abc import Container, Iterator

from game.content.nodes import Node
from game.content.problems import Problem
from systems.ai.brains.library import library


def brain_mix_ups(bot: Node, brain_files: Container[str]) -> Iterator[Problem]:
    entries = bot.children()
    kind = entries["brain"].value if "brain" in entries else "tree"
    if not isinstance(kind, str):
        return
    if kind not in library().brains and kind in brain_files:
        cure = f"write `tree: {kind}`, or `brain: fsm` and `fsm: {kind}`"
        yield Problem(entries["brain"].place, f"`brain` is the engine, not a file in brains/; {cure}")
    used, idle = ("fsm", "tree") if kind == "fsm" else ("tree", "fsm")

    def written_here(key: str) -> bool:
        return key in entries and entries[key].key_place is not None and entries[key].label.file == bot.place.file

    if written_here(idle) and not written_here(used):
        text = f"`{idle}` has no effect while the bot's `brain` is `{kind}`; add `brain: {idle}`"
        yield Problem(entries[idle].label, text, warning=True)
