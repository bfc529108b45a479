"""Mix-ups between a bot's `brain`, which is an engine, and the `fsm` or `tree` that the engine runs."""

from collections.abc import Container, Iterator

from game.content.nodes import Node
from game.content.problems import Problem


def brain_mix_ups(bot: Node, brain_files: Container[str]) -> Iterator[Problem]:
    from systems.ai.brains.library import library  # all of the bots' code, which the menu need not wait for

    entries = bot.children()
    engine = entries["brain"].value if "brain" in entries else "tree"
    if not isinstance(engine, str):
        return
    if engine not in library().brains and engine in brain_files:
        cure = f"write `tree: {engine}`, or `brain: fsm` and `fsm: {engine}`"
        yield Problem(entries["brain"].place, f"`brain` is the engine, not a file in brains/; {cure}")
    used = "fsm" if engine == "fsm" else "tree"
    unused = "tree" if engine == "fsm" else "fsm"
    if _is_written_in(bot, unused) and not _is_written_in(bot, used):
        text = f"`{unused}` has no effect while the bot's `brain` is `{engine}`; add `brain: {unused}`"
        yield Problem(entries[unused].label, text, warning=True)


def _is_written_in(bot: Node, key: str) -> bool:
    """In the bot's own file, rather than inherited or taken by default."""
    entry = bot.children().get(key)
    return entry is not None and entry.key_place is not None and entry.key_place.file == bot.place.file
