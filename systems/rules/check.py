"""Finds what is wrong with a mode's rules before they run."""

from collections.abc import Collection, Iterator, Mapping
from keyword import iskeyword

from components.specs.mode import ModeSpec
from systems.phrases.flaws import Flaw
from systems.phrases.parts import Use, names_in, uses_in
from systems.phrases.reader import unknown
from systems.rules.library import BLOW, DAMAGE, FIGHTER, MATCH, OTHER, THING
from systems.rules.rule import ReadPhrase, Rule
from systems.rules.rulebook import Rulebook, rulebook_of
from systems.rules.words.events import FIGHTER_TOUCHES

MAX_RULE_WORK = 30_000

# Names that a mode may use, by noun: those of weapons, things, pickups, effects and bots.
KnownNames = Mapping[str, Collection[str]]

_UNTOLD = (
    (BLOW, "a hit or a kill", "another event"),
    (DAMAGE, "damage", "`hit` or `wound`"),
    (THING, "a thing that was touched", "another event"),
    (OTHER, "a second fighter", "another event"),
)
_NEEDS_TEAMS = ("red", "blue", "change_side")
_NEEDS_FLAGS = ("capture", "flag_return")
_ANSWERS_TO_BEING_OUT = ("end_round", "end_match", "revive", "add_lives", "add_bots")
_SCORING = ("score", "score_side", "score_for", "end_round", "end_match")


def mode_flaws(mode: ModeSpec, known: KnownNames) -> Iterator[Flaw]:
    book = rulebook_of(mode)
    names = _own_names(mode, known)
    yield from _setting_flaws(mode)
    yield from _naming_flaws(mode)
    yield from _hint_flaws(mode, names)
    for name, error in book.unread.items():
        yield Flaw(("rules", name, *error.route), str(error))
    for rule in book.rules:
        for flaw in _rule_flaws(rule, mode, names):
            yield flaw._replace(loc=("rules", rule.name, *flaw.loc))
    if not book.unread:
        yield from _idle_parts(book)


def _own_names(mode: ModeSpec, known: KnownNames) -> KnownNames:
    def live(table: Mapping[str, object]) -> list[str]:
        return [name for name, spec in table.items() if spec]

    effects = [*known["effect"], *live(mode.effects)]
    return {
        **known,
        "zone": live(mode.zones),
        "counter": live(mode.counters),
        "role": live(mode.roles),
        "effect": effects,
    }


def _setting_flaws(mode: ModeSpec) -> Iterator[Flaw]:
    if mode.flags and not mode.teams:
        yield Flaw(("goal" if mode.goal else "flags",), "captures need two sides; add `teams: true`")
    if mode.starting_side and not mode.teams:
        yield Flaw(("starting_side",), "there are no sides; add `teams: true`")
    for name, role in mode.roles.items():
        if role and role.side and not mode.teams:
            yield Flaw(("roles", name, "side"), "there are no sides; add `teams: true`")
        if role and mode.effects.get(name):
            yield Flaw(("roles", name), f"`{name}` is both a role and an effect; rename one")
    ordered = [name for name, zone in mode.zones.items() if zone and zone.in_order]
    for name in ordered[1:]:
        yield Flaw(("zones", name, "in_order"), f"only one zone can be `in_order`, and `{ordered[0]}` is")
    for name, zone in mode.zones.items():
        if zone and sum(map(bool, (zone.in_order, zone.moves_every, zone.closes_in))) > 1:
            yield Flaw(("zones", name), "a zone has at most one of `in_order`, `moves_every` and `closes_in`")
    for name, counter in mode.counters.items():
        if counter and counter.lasts == "life" and counter.of != "fighter":
            yield Flaw(("counters", name, "lasts"), "only a fighter's counter can last a life; choose round or match")


def _naming_flaws(mode: ModeSpec) -> Iterator[Flaw]:
    for key in ("zones", "counters", "roles", "effects"):
        for name in getattr(mode, key):
            if not name.isidentifier() or iskeyword(name):
                yield Flaw((key, name), f"rules could not say `{name}`; choose another name, of letters and `_`")


def _hint_flaws(mode: ModeSpec, names: KnownNames) -> Iterator[Flaw]:
    known = [*names["zone"], *names["thing"], *names["role"]]
    for name, worth in mode.hints.items():
        if worth is not None and name not in known:
            yield Flaw(("hints", name), unknown("zone, thing or role", name, known))


def _rule_flaws(rule: Rule, mode: ModeSpec, names: KnownNames) -> Iterator[Flaw]:
    if not rule.actions:
        yield Flaw(("do",), f"the rule `{rule.name}` does nothing; give it an action, or set it to null")
    if not rule.events and not rule.conditions:
        yield Flaw((), f"the rule `{rule.name}` would never fire; give it `each` or `when`")
    if rule.work > MAX_RULE_WORK:
        cure = "split it, or put fewer `count`s and groups inside each other"
        yield Flaw((), f"the rule `{rule.name}` is too much work; {cure}")
    for phrase in rule.phrases():
        for noun, name in names_in(phrase.part):
            if name not in names[noun]:
                yield Flaw(phrase.route, _unknown_name(noun, name, names))
        for use in uses_in(phrase.part):
            if text := _unsuited(use, mode):
                yield Flaw(phrase.route, text)
    for phrase in (*rule.conditions, *rule.actions):
        yield from _untold(phrase, rule)


def _unknown_name(noun: str, name: str, names: KnownNames) -> str:
    if noun in ("zone", "counter", "role") and not names[noun]:
        return f"there is no {noun} `{name}`; add it to the mode, under `{noun}s`"
    return unknown(noun, name, names[noun])


def _unsuited(use: Use, mode: ModeSpec) -> str:
    """Why a word could never do anything in this mode."""
    name = use.entry.name
    if not use.entry.help:  # one of the mode's own names
        return ""
    if not mode.teams and (name in _NEEDS_TEAMS or (name == "touch" and use.value("what") == "friend")):
        return f"`{name}` needs sides here; add `teams: true`"
    if name in _NEEDS_FLAGS and not mode.flags:
        return f"`{name}` needs flags; add `flags: true`, or extend `ctf`"
    if name in ("time_up", "set_clock") and not mode.round_time:
        return f"`{name}` needs a `round_time`"
    if name == "score_for" and not mode.scores_sides:
        return "`score_for` needs sides that are scored; give `teams: true` and `scoring: sides`"
    if name in ("round_end", "won") and not rulebook_of(mode).has_rounds:
        return f"`{name}` needs rounds, and no round ever ends; add `round_time`, or a rule that does `end_round`"
    if name in ("out", "add_lives") and not mode.limits_lives and not rulebook_of(mode).does("add_bots"):
        return f"`{name}` needs `lives`, in the mode or in a role"
    zone = mode.zones.get(use.values.get("zone", ""))
    if name == "finish" and zone and not zone.in_order:
        return "`finish` needs a zone that has `in_order: true`"
    if name == "move_zone" and zone and not zone.moves_every:
        return "`move_zone` needs a zone that has `moves_every`"
    return ""


def _untold(phrase: ReadPhrase, rule: Rule) -> Iterator[Flaw]:
    told_by = {f"`{event.entry.name}`": _told_by(event) for event in rule.event_words()}
    for event, told in (told_by or {"a rule with no `each`": MATCH}).items():
        for need, what, cure in _UNTOLD:
            if need <= phrase.needs - told:
                yield Flaw(phrase.route, f"this speaks of {what}, and {event} tells of none; choose {cure}")
                return


def _told_by(event: Use) -> frozenset[str]:
    if event.entry.name == "touch" and event.value("what") in FIGHTER_TOUCHES:
        return FIGHTER | OTHER
    return event.entry.needs


def _idle_parts(book: Rulebook) -> Iterator[Flaw]:
    mode = book.mode
    if not any(map(book.does, _SCORING)):
        yield Flaw(("rules",), "no rule scores or ends anything, so no one can win; add one that does `score`", True)
    if mode.limits_lives and not (mode.round_time or any(map(book.does, _ANSWERS_TO_BEING_OUT))):
        rule = "{when: sides_left <= 1, do: end_round(not out)}"
        yield Flaw(("lives",), f"nothing happens when all are out; add a rule such as `{rule}`", True)
    for name, zone in mode.zones.items():
        if zone and name not in book.names("zone") and not mode.hints.get(name):
            yield Flaw(("zones", name), f"no rule mentions the zone `{name}`; add one, or set it to null", True)
    for name, role in mode.roles.items():
        if role and not (role.bots or name in book.names("role") or mode.role_of_side(role.side or "") == name):
            yield Flaw(
                ("roles", name), f"no one ever has the role `{name}`; add a rule that does `become({name})`", True
            )
    for name, effect in mode.effects.items():
        if effect and name not in book.names("effect"):
            yield Flaw(
                ("effects", name), f"no rule gives the effect `{name}`; add one that does `effect({name})`", True
            )
    for name in book.counters.keys() - book.names("counter"):
        yield Flaw(("counters", name), f"no rule changes the counter `{name}`; add one that does `add({name})`", True)
