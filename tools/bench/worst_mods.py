"""Mods that take each kind of work as far as the files allow. Each has a map, a mode and a bot called `worst`."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

from components.config import MatchConfig
from components.specs.map import MAX_MAP_ITEMS
from components.specs.mode import MAX_ROLES, MAX_RULES, MAX_ZONES
from components.specs.zone import MAX_AREAS
from components.units import MAX_FIGHTERS
from game.content import load_content, write_yaml
from systems.objectives import objective_of

Files = dict[str, dict[str, Any]]  # by folder and name

ROOM_WIDTH = 44  # so that everyone sees everything
ROOM_HEIGHT = 26
ACTIONS_A_RULE = 20
EVERY_TICK = {"delay": 0.02, "ammo": 0, "pellets": 20, "spread": 360, "radius": 0.4, "damage": 1}
WIDEST_BLAST = {"blast_radius": 20, "blast_damage": 1, "blast_push": 1, "effect": "slow"}
FASTEST = {"speed": 300, "lifetime": 10}
HOMING = {"turn_rate": 1440, "seek_cone": 360, "seek_range": 40}
QUICK_RETURN = {"respawn": {"after": 0.1}}
MINE = {
    "body": {},
    "health": {"points": 1},
    "proximity": {"radius": 10, "arms_after": 0, "fuse": 0},
    "explodes": {"weapon": "blast"},
    "drops": {"thing": "mine"},
} | QUICK_RETURN


def _room(things: str = "", floor: str = "solid") -> dict[str, Any]:
    """A closed box, with as many of a thing as a map may have."""
    count = MAX_MAP_ITEMS - MAX_FIGHTERS if things else 0
    inside = ("t" * count).ljust(ROOM_WIDTH * (ROOM_HEIGHT - 1), ".") + (".S" * MAX_FIGHTERS).center(ROOM_WIDTH, ".")
    rows = [f"#{inside[at : at + ROOM_WIDTH]}#" for at in range(0, len(inside), ROOM_WIDTH)]
    tiles = "\n".join(["#" * (ROOM_WIDTH + 2), *rows, f"#{'F' * ROOM_WIDTH}#", ""])
    return {"legend": {"F": floor} | ({"t": things} if things else {}), "tiles": tiles}


def _plain() -> Files:
    mode = {
        "extends": "dm",
        "countdown": 0,
        "time_limit": 0,
        "health": 1000,
        "spawn_protection": 0,
        "respawn_time": 0.1,
    }
    return {"maps/worst": _room(), "modes/worst": mode, "bots/worst": {"extends": "regular"}}


def _armed(weapon: dict[str, Any]) -> Files:
    return {"weapons/worst": EVERY_TICK | weapon, "modes/worst": {"weapons": ["worst"]}}


def _with_rules(*rules: dict[str, Any], **mode: Any) -> Files:
    """As many as a mode may have, by repeating these."""
    named = {f"rule_{number}": rules[number % len(rules)] for number in range(MAX_RULES - 1)}
    return {"modes/worst": {"rules": named, **mode}}


def _as_many_as_fit(*actions: str) -> list[str]:
    return list(actions * ACTIONS_A_RULE)[:ACTIONS_A_RULE]


def bouncing_grenades() -> Files:
    return _armed({"behaviour": "grenade", "elasticity": 1, "burst_speed": 1000} | FASTEST | WIDEST_BLAST)


def reflected_beams() -> Files:
    return _armed({"behaviour": "beam", "range": 200, "bounces": 10} | WIDEST_BLAST)


def homing_bullets() -> Files:
    return _armed({"bounces": 10, "speed": 5, "lifetime": 10} | HOMING)


def blasts() -> Files:
    return _armed({"behaviour": "swing", "reach": 10, "arc": 360} | WIDEST_BLAST)


def chains_of_mines() -> Files:
    mines: Files = {"things/mine": {"components": MINE}, "weapons/blast": WIDEST_BLAST, "maps/worst": _room("mine")}
    return mines | _armed({"leaves": "mine", "most_left": 16, "lifetime": 0.02})


def bouncing_crates() -> Files:
    parts = {"body": {}, "health": {"points": 10_000}, "gives": {"weapon": "blaster"}}
    waiting = {"proximity": {"radius": 0.5, "fuse": 10}} | QUICK_RETURN
    return {"things/box": {"components": parts | waiting}, "maps/worst": _room("box", floor="jump_pad")}


def things_to_carry() -> Files:
    touching = {"each": "touch(ball)", "do": ["score", "drop"]}
    return {"maps/worst": _room("ball")} | _with_rules(touching)


def rules_that_kill_and_revive() -> Files:
    chain = {"each": ["spawn", "death"], "do": _as_many_as_fit("revive", "move_to(anywhere)", "die")}
    return _with_rules(chain, {"each": "seconds(0.1)", "do": ["everyone.die", "everyone.revive"]})


def rules_that_make_things() -> Files:
    making = _as_many_as_fit("leave(crate)", "make(crate)", "mend(crate)", "score(things(crate, area))")
    clearing = {"each": "touch(crate)", "when": "beside(coin)", "do": "clear(crate)"}
    rules = _with_rules({"each": "seconds(0.1)", "do": making}, clearing, zones={"area": {"count": MAX_AREAS}})
    return rules | {"maps/worst": _room("coin")}


def rules_that_change_roles() -> Files:
    figures = [{"tuning": {"run_speed": 1 + number / 50}} for number in range(MAX_ROLES)]
    roles = {f"role_{number}": each | {"marked": True} for number, each in enumerate(figures)}
    effects = {f"effect_{number}": each for number, each in enumerate(figures)}
    rules = [
        {"each": "seconds(0.1)", "for": "chance", "do": [f"become({role})", f"effect({effect}, 0.1)", "change_side"]}
        for role, effect in zip(roles, effects, strict=True)
    ]
    return _with_rules(*rules, teams=True, roles=roles, effects=effects)


def rules_that_end_rounds() -> Files:
    ending = {"each": "round_start", "do": ["add_bots(worst, count=200)", "end_round"]}
    return _with_rules(ending, round_break=0) | {"maps/worst": _room("crate")}


def rules_that_ask() -> Files:
    zones = {f"zone_{number}": {"count": MAX_AREAS, "width": 600, "height": 600} for number in range(MAX_ZONES)}
    asking = [{"for": f"count(alone_in({zone}) or leading) >= 0", "do": [f"claim({zone})", "score"]} for zone in zones]
    return _with_rules(*asking, zones=zones)


def large_brains() -> Files:
    actions = _as_many_as_fit("fight", "retreat", "dodge", "recover", "lie_in_wait", "collect", "search", "shoot")
    nodes = {"root": {"parallel": ["branch"] * 30}, "branch": {"parallel": ["leaf"] * 32}, "leaf": {"do": actions}}
    return {"brains/worst": {"nodes": nodes}, "bots/worst": {"tree": "worst"}}


def keenest_bots() -> Files:
    senses = {"turn": 0.02, "reaction": 0, "width": 1200, "height": 1200, "hearing": 850, "memory": 120}
    return {"bots/worst": {"senses": senses, "moves": {"foresight": 5000}, "tactics": {"dodge": 1, "watchfulness": 1}}}


def grenades_that_pile_up() -> Files:
    """With everyone on one side, so that they pass through all."""
    pile = {"behaviour": "grenade", "burst_speed": 1000, "speed": 1, "lifetime": 10, "spread": 1, "radius": 0.02}
    return _merged(_armed(pile), {"modes/worst": {"teams": True, "starting_side": "red"}})


def mines_grenades_rules_and_brains() -> Files:
    mod = _merged(rules_that_make_things(), chains_of_mines(), large_brains(), keenest_bots())
    return mod | {"weapons/worst": bouncing_grenades()["weapons/worst"] | HOMING}


def crates_bullets_roles_and_learning() -> Files:
    learners = {"bots/worst": {"extends": "adaptive"}}
    return _merged(rules_that_change_roles(), bouncing_crates(), homing_bullets(), keenest_bots(), learners)


WORST_MODS: dict[str, Callable[[], Files]] = {
    make.__name__.replace("_", " "): make
    for make in (
        bouncing_grenades,
        grenades_that_pile_up,
        reflected_beams,
        homing_bullets,
        blasts,
        chains_of_mines,
        bouncing_crates,
        things_to_carry,
        rules_that_kill_and_revive,
        rules_that_make_things,
        rules_that_change_roles,
        rules_that_end_rounds,
        rules_that_ask,
        large_brains,
        keenest_bots,
        mines_grenades_rules_and_brains,
        crates_bullets_roles_and_learning,
    )
}


def worst_match(files: Files, folder: Path) -> MatchConfig:
    """Writes the mod, and reads it as the game would. Every seat has its bot."""
    for name, keys in _merged(_plain(), files).items():
        path = folder / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_yaml(path, keys)
    content = load_content([folder])
    rules = content.rules("worst", "worst")
    return MatchConfig(rules, (content.seat("worst"),) * objective_of(rules.mode).most_players)


def _merged(*mods: Files) -> Files:
    files: Files = {}
    for mod in mods:
        for name, keys in mod.items():
            files[name] = files.get(name, {}) | deepcopy(keys)
    return files
