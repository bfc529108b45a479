"""Legal modes that no one would write, drawn from the whole library of words. Many have rules that run away."""

import random
from typing import Any, get_args

from components.config import Rules
from components.specs.map import MapSpec
from components.specs.mode import ModeSpec
from components.specs.zone import Placement
from game.content import Content
from systems.phrases.words import REQUIRED, Entry, Parameter
from systems.rules.check import mode_flaws
from systems.rules.library import rule_library

RULE_COUNTS = (5, 15, 40)
DEEPEST = 2  # of phrases inside phrases
ENDINGS = ("end_match", "end_round")
ENDING_SHARE = 0.15  # of those drawn that are kept, or few matches would last
SHORT_WAITS = (0, 0.1, 1, 3)
# Rules that bring about their own events, or make things without end.
RUNAWAYS: dict[str, dict[str, Any]] = {
    "kill_the_newborn": {"each": "spawn", "do": "die"},
    "raise_the_dead": {"each": "death", "do": "revive(here)"},
    "kill_them_all": {"each": "death", "do": ["everyone.revive", "everyone.hurt(1000)"]},
    "feud": {"each": "spawn", "do": "enemies.die"},
    "litter": {"each": "seconds(0.1)", "do": ["everyone.leave(coin, 0)", "make(crate)", "everyone.leave(ball, 0)"]},
    "hydra": {"each": "touch(coin)", "do": ["use_up", "leave(coin, 0)", "leave(coin, 0)"]},
    "minefield": {"each": ["wound", "second", "smash"], "do": ["everyone.leave(land_mine, 0)", "make(land_mine)"]},
    "greed": {"each": ["pickup", "spawn"], "do": ["hurt(1)", "leave(health, 0)", "leave(ball, 0)", "drop"]},
    "eject": {"each": "entry(yard)", "do": "move_to(anywhere)"},
    "recall": {"each": ["exit(yard)", "spawn"], "do": "move_to(yard)"},
    "no_time_to_play": {"each": "round_start", "do": "end_round(anyone)"},
    "horde": {"each": ["spawn", "death"], "do": "add_bots(dummy, grunt, 200)"},
    "turncoat": {"when": "not chief", "do": ["become(chief)", "become(grunt)", "add(tally, tally * tally + 1)"]},
    "chatter": {
        "each": ["spawn", "death", "touch", "seconds(0.1)"],
        "do": ['everyone.tell("{name}")', "score(points)"],
    },
}
RUNAWAY_COUNTS = (0, 2, 5)
ZONES = ("yard", "gate")
COUNTERS = ("tally", "heat")
ROLES = ("chief", "grunt")
OWN_EFFECT = "dazed"
YARD = """\
##############################
#............................#
#............................#
#......====........====......#
#............................#
#............................#
#.r.R..s..g...+a...l...s.B.b.#
#############^^###..##########
"""


class ModeWriter:
    def __init__(self, content: Content, chance: random.Random) -> None:
        self._chance = chance
        self._words = rule_library()
        things = content.all("things")
        loose = [name for name, thing in things.items() if not thing.components.flag]
        self._names = {
            "weapon": content.names("weapons"),
            "thing": [*loose, *content.names("pickups")],
            "pickup": [*content.names("pickups"), *(name for name in loose if things[name].components.gives)],
            "effect": [*content.names("effects"), OWN_EFFECT],
            "bot": ["dummy", "classic", "rookie"],
            "zone": list(ZONES),
            "counter": list(COUNTERS),
            "role": list(ROLES),
        }

    def mode(self, runaways: int) -> dict[str, Any]:
        """As its file would have it. A rule that `check` would refuse is drawn again."""
        rules = {f"rule_{number}": self._rule() for number in range(self._chance.choice(RULE_COUNTS))}
        for name in self._chance.sample(list(RUNAWAYS), runaways):
            rules[name] = RUNAWAYS[name]
        keys = self._figures() | {"rules": rules}
        while refused := self._refused(keys):
            rules |= {name: self._rule() for name in refused}
        return keys

    def _refused(self, keys: dict[str, Any]) -> list[str]:
        places = (flaw.loc for flaw in mode_flaws(ModeSpec.model_validate(keys), self._names))
        return sorted({str(place[1]) for place in places if place[1:] and place[0] == "rules"})

    def _figures(self) -> dict[str, Any]:
        pick = self._chance.choice
        teams = pick((True, False))
        return {
            "name": "Made up",
            "teams": teams,
            "scoring": pick(("sides", "fighters")),
            "starting_side": pick((None, None, "blue")) if teams else None,
            "lives": pick((0, 0, 1, 3)),
            "round_time": pick((0, 0, 2, 20)),
            "round_break": pick(SHORT_WAITS),
            "fresh_rounds": pick((True, False)),
            "swap_sides_every": pick((0, 1)),
            "respawn_time": pick((0.1, 1.5)),
            "spawn_protection": pick(SHORT_WAITS),
            "zones": {name: self._zone(may_be_in_order=name == ZONES[0]) for name in ZONES},
            "counters": {name: self._counter() for name in COUNTERS},
            "roles": {name: self._role(teams) for name in ROLES},
            "effects": {OWN_EFFECT: self._effect()},
        }

    def _zone(self, may_be_in_order: bool) -> dict[str, Any]:
        pick = self._chance.choice
        motion = pick(({}, {"moves_every": pick((0.02, 3))}, {"closes_in": 5}, {"in_order": may_be_in_order}))
        return {"place": pick(get_args(Placement)), "width": pick((1, 8, 600)), "count": pick((None, 1, 16)), **motion}

    def _counter(self) -> dict[str, Any]:
        pick = self._chance.choice
        whose = pick(("fighter", "side", "match"))
        spans = ("life", "round", "match") if whose == "fighter" else ("round", "match")
        return {"of": whose, "lasts": pick(spans), "show": pick((True, False, "changed"))}

    def _effect(self) -> dict[str, Any]:
        pick = self._chance.choice
        return {pick(("helpless", "protected", "disarmed", "rooted")): pick((True, False)), "size": pick((1, 0.5, 2))}

    def _role(self, teams: bool) -> dict[str, Any]:
        pick = self._chance.choice
        return self._effect() | {
            "side": pick((None, "red", "blue")) if teams else None,
            "health": pick((None, 1, 500)),
            "lives": pick((None, None, 0, 2)),
            "weapons": pick((None, [], [pick(self._names["weapon"])])),
            "marked": pick((True, False)),
        }

    def _rule(self) -> dict[str, Any]:
        pick = self._chance.choice
        events = [self._call(self._words.events, 0) for _ in range(pick((0, 1, 1, 1, 3)))]
        rule: dict[str, Any] = {"do": [self._action() for _ in range(pick((1, 1, 2, 4)))]}
        if events:
            rule["each"] = events
        if not events or self._chance.random() < 0.3:
            rule["when"] = self._condition(0)
        return rule | pick(({}, {}, {}, {"wait": 0.5}, {"once": True}))

    def _action(self) -> str:
        while True:
            action = self._call(self._words.actions, 0)
            if not action.startswith(ENDINGS) or self._chance.random() < ENDING_SHARE:
                return self._subject(0) + action

    def _subject(self, depth: int) -> str:
        return f"{self._call(self._words.subjects, depth + 1)}." if self._chance.random() < 0.25 else ""

    def _condition(self, depth: int) -> str:
        pick = self._chance.choice
        match pick(("word", "word", "not", "joined", "compared")) if depth < DEEPEST else "word":
            case "not":
                return f"not {self._condition(depth + 1)}"
            case "joined":
                return f"({self._condition(depth + 1)} {pick(('and', 'or'))} {self._condition(depth + 1)})"
            case "compared":
                return f"{self._figure(depth + 1)} {pick(('<', '==', '>='))} {self._figure(depth + 1)}"
        return pick((self._call(self._words.conditions, depth),) * 9 + (pick((*ROLES, OWN_EFFECT)),))

    def _figure(self, depth: int) -> str:
        pick = self._chance.choice
        match pick(("word", "counter", "number", "sum")) if depth <= DEEPEST else "number":
            case "word":
                return self._call(self._words.figures, depth)
            case "counter":
                return pick(COUNTERS)
            case "sum":
                return f"({self._figure(depth + 1)} {pick(('+', '-', '*', '/', '//', '%'))} {self._figure(depth + 1)})"
        return str(pick((0, 1, 2, 0.001, 999_999)))

    def _call(self, table: dict[str, Entry], depth: int) -> str:
        word = self._chance.choice([word for word in table.values() if word.is_built_in])
        given = [each for each in word.parameters if each.default is REQUIRED or self._chance.random() < 0.6]
        values = ", ".join(f"{parameter.name}={self._value(parameter, depth + 1)}" for parameter in given)
        return f"{word.name}({values})" if values else word.name

    def _value(self, parameter: Parameter, depth: int) -> str:
        pick = self._chance.choice
        if parameter.names:
            return pick((*self._names[parameter.names.noun], *parameter.names.besides))
        if parameter.choices:
            return pick(parameter.choices)
        if parameter.form == "condition":
            return self._condition(depth) if depth <= DEEPEST else "anyone"
        if parameter.form == "message":
            return f'"{{name}} of {{side}}: {{{self._figure(depth)}}}"'
        if parameter.form == "figure" and self._chance.random() < 0.5:
            return self._figure(depth)
        assert parameter.limits, f"no value can be made up for {parameter.name}"
        low, high, _ = parameter.limits
        return str(pick((low, high, max(low, 1), max(low, 1))))


def random_mode(content: Content, chance: random.Random, runaways: int = 0) -> ModeSpec:
    return ModeSpec.model_validate(ModeWriter(content, chance).mode(runaways))


def random_play(content: Content, chance: random.Random) -> Rules:
    """A random mode on a small map, with no countdown and no end but those of its rules."""
    mode = random_mode(content, chance, chance.choice(RUNAWAY_COUNTS))
    rules = content.rules(MapSpec(tiles=YARD), mode)
    return rules.with_mode(countdown=0, time_limit=0, health=40)
