"""What a brain, or a bot with its brain, could never do."""

import re
from collections.abc import Collection, Iterator

from components.specs.bot import BotSpec
from components.specs.brain import BrainSpec
from components.specs.lines import OTHER
from components.units import TICK
from game.content.library import Library
from game.content.lint.parts import FilePart
from game.content.problems import quoted
from game.content.references import Built
from systems.ai.brains.check import plan_key
from systems.ai.brains.flow import flow_flaws
from systems.ai.brains.library import library as brain_words
from systems.ai.brains.wording import phrases_of, words_of
from systems.phrases.flaws import Flaw
from systems.phrases.parts import names_in
from systems.phrases.reader import unknown

NOTICEABLE = 0.04  # seconds
_GAP = re.compile(r"\{\w+\}")


def brain_flaws(brain: Built, library: Library) -> Iterator[Flaw]:
    return _plan_flaws(brain.spec, library)


def bot_flaws(bot: Built, library: Library) -> Iterator[Flaw]:
    key = plan_key(bot.spec)
    if brain_words().brains[bot.spec.brain].is_built_in:
        for flaw in _plan_flaws(getattr(bot.spec, key), library):
            yield flaw._replace(loc=(key, *flaw.loc))


def words_of_bot(bot: BotSpec) -> Collection[str]:
    """With a plug-in in its brain, it might do what any word does."""
    known = brain_words()
    entries = [known.brains[bot.brain], *(use.entry for use in words_of(getattr(bot, plan_key(bot))))]
    if not all(entry.is_built_in for entry in entries):
        return {*known.actions, *known.conditions}
    return {entry.name for entry in entries}


def unfilled_gaps(part: FilePart, _library: Library) -> Iterator[Flaw]:
    for occasion, lines in vars(part.spec).items():
        for index, line in enumerate(lines):
            for gap in set(_GAP.findall(line)) - {OTHER}:
                text = f"{quoted(gap)} would be said as it stands; only `{OTHER}` is filled in"
                yield Flaw((occasion, index), text)


def timing_flaws(built: Built, _library: Library) -> Iterator[Flaw]:
    bot = built.spec
    quickest = (bot.senses.turn + TICK) / 2
    if bot.senses.reaction + NOTICEABLE < quickest:
        text = f"it decides every {bot.senses.turn:g} s, so it cannot react in under {quickest:.2f} s on average"
        yield Flaw(("senses", "reaction"), f"{text}; lower `turn` too")
    if bot.brain == "mirror" and not bot.mirror.time_limit:
        yield Flaw(("mirror", "time_limit"), "with 0 it never copies anyone; for no limit to speak of, give 120")


def _plan_flaws(plan: BrainSpec, library: Library) -> Iterator[Flaw]:
    yield from flow_flaws(plan)
    for place, part in phrases_of(plan):
        for noun, name in names_in(part):
            known = library.sources(f"{noun}s")
            if name and name not in known and not (noun == "effect" and _is_effect_of_a_mode(name, library)):
                yield Flaw(place, unknown(noun, name, known))


def _is_effect_of_a_mode(name: str, library: Library) -> bool:
    return any(name in mode.spec.effects or name in mode.spec.roles for mode in library.working("modes").values())
