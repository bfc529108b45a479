"""The reference's tables of the words that brains and rules are written in."""

from collections.abc import Callable, Iterator

from systems.ai.brains.conduct import conduct_of, is_stated
from systems.ai.brains.library import library
from systems.phrases.words import Entry, Parameter
from systems.rules.library import is_for_the_living, rule_library
from tools.reference.markdown import Row, table, with_notes
from tools.signatures import signature

RULE_NOUNS = ("event", "subject", "condition", "figure", "label", "action")
ANY_NUMBER = "-999999 to 999999"
USUAL = {"seconds": "0 to 3600", "tiles": "0 to 1000", "within": "0 to 1000 tiles", "share": "0 to 1", "sure": "0 to 1"}
USUAL_RANGES = ", ".join(f"`{name}` is {takes}" for name, takes in USUAL.items())
PARAMETERS = f"""\
Here and in rules, values go in brackets, in order or by name, and text goes in quotes.
A parameter that is named for a kind of content, such as `weapon` or `zone`, takes any of that kind.
Unless a word says otherwise, {USUAL_RANGES},
and any other number is {ANY_NUMBER}.
"""

Mark = Callable[[Entry], bool]


def brain_sections() -> Iterator[str]:
    known = library()
    tables = {"Conditions": known.conditions, "Actions": known.actions, "Kinds of brain": known.brains}
    yield "## Words for brains\n"
    yield PARAMETERS
    yield "An action marked † does not move the bot, and so can run beside one that does.\n"
    yield from _sections(tables, lambda entry: entry in known.actions.values() and not conduct_of(entry).moves)


def rule_sections() -> Iterator[str]:
    known = rule_library().tables()
    yield "## Words for rules\n"
    yield "A word marked † is only for the living. Outside an event, any number may be a figure.\n"
    yield from _sections({f"Rule {noun}s": known[noun] for noun in RULE_NOUNS}, is_for_the_living)


def _sections(tables: dict[str, dict[str, Entry]], is_marked: Mark) -> Iterator[str]:
    for heading, entries in tables.items():
        rows = [_row(entry, is_marked(entry)) for _, entry in sorted(entries.items()) if entry.is_built_in]
        yield f"### {heading}\n"
        yield table(("Word", "Meaning"), rows)


def _row(entry: Entry, is_marked: bool) -> Row:
    return f"`{signature(entry)}`{'†' if is_marked else ''}", with_notes(entry.help, [*_notes(entry), *_ending(entry)])


def _notes(entry: Entry) -> Iterator[str]:
    """On each parameter of which the page's note on parameters does not tell."""
    for parameter in entry.parameters:
        takes = _takes(parameter)
        if takes not in ("", ANY_NUMBER, f"any {parameter.name}", USUAL.get(parameter.name)):
            yield f"`{parameter.name}`: {takes}"


def _ending(entry: Entry) -> Iterator[str]:
    """How an action ends, where its help does not say."""
    if not is_stated(entry):
        return
    conduct = conduct_of(entry)
    if conduct.ends == "never":
        yield "never ends"
    if conduct.fails and "Fails" not in entry.help:
        yield f"fails {conduct.fails}"


def _takes(parameter: Parameter) -> str:
    """Nothing for a text or a condition, which the word's meaning explains."""
    if parameter.choices:
        return ", ".join(parameter.choices)
    if names := parameter.names:
        either = " or ".join((f"any {names.noun}", *(f"`{word}`" for word in names.besides)))
        return f"{either}, or a list" if parameter.form == "names" else either
    if limits := parameter.limits:
        unit = "" if limits.unit in (parameter.name, "share", "count") else limits.unit
        return f"{limits.low:g} to {limits.high:g} {unit}".rstrip()
    return ""
