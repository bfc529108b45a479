"""What someone who wrote an unknown key probably wanted."""

from collections.abc import Iterator

from components.suggestions import nearest, suggestion
from game.content.kinds import spec_kinds
from game.content.nodes import Node, Route
from game.content.problems import quoted
from game.content.spec_shapes import Shape, shape_of
from game.content.spelling import as_key, in_british

DEEPEST = 3  # keys, within which another home is looked for
MOST_HOMES = 3
ANY_NAME = "NAME"

# For a key, the words that other games have for it.
_OTHER_WORDS = {
    "delay": "reload reload_time cooldown fire_rate firerate rate rate_of_fire",
    "ammo": "clip clip_size magazine shots bullets max_ammo",
    "damage": "dmg power",
    "knockback": "push force",
    "blast_radius": "splash splash_radius explosion explosion_radius",
    "blast_damage": "splash_damage explosion_damage",
    "turn_rate": "homing",
    "behaviour": "type kind",
    "lifetime": "fuse",
    "health": "hp max_health heal",
    "points": "hp health",
    "sprite": "image picture icon texture",
    "seconds": "duration time",
    "time_limit": "duration time",
    "score_limit": "frag_limit kill_limit kills max_score",
    "round_limit": "rounds",
    "run_speed": "speed",
    "jump_speed": "jump jump_height",
    "air_jumps": "double_jump",
    "blocks": "solid",
    "kills": "deadly damage",
    "tiles": "rows grid layout map",
    "when": "if condition",
    "do": "action actions then",
    "exits": "transitions",
    "extends": "extend inherit inherits base parent",
}


def cure_for_key(written: str, value: Node, here: Shape, route: Route, root: Shape) -> str:
    """`route` leads from the file's `root` to the mapping `here`, in which the key stands."""
    if ":" in written:
        return "put a space after the colon"
    key = in_british(as_key(written))
    if homes := _homes_of(key, root, route):
        return f"it belongs {homes}"
    choices = here.keys if route else [*here.keys, "extends"]
    synonyms = [own for own, others in _OTHER_WORDS.items() if key in others.split()]
    if meant := next((own for own in synonyms if own in choices), nearest(key, choices)):
        return f"did you mean `{meant}`?"
    for own in synonyms:
        if homes := _homes_of(own, root, route):
            return f"did you mean `{own}`, {homes}?"
    other_kinds = "" if route else _kinds_with(key)
    return _cure_for_name(value, here) or other_kinds or suggestion(key, here.keys)


def _cure_for_name(value: Node, here: Shape) -> str:
    """For a key that is not meant as one, but names the mapping under it."""
    inner = {as_key(key) for key in value.value} if isinstance(value.value, dict) else set()
    if not inner:
        return ""
    if inner <= set(here.keys):
        return "the keys under it need no heading, so remove it and their indent"
    tables = [key for key in here.fields if inner <= set(here.inside(key).inside(ANY_NAME).keys)]
    return f"it belongs under {' or '.join(map(quoted, tables))}" if tables else ""


def _kinds_with(key: str) -> str:
    folders = [f"{kind.folder}/" for kind in spec_kinds() if key in shape_of(kind.model).fields]
    return f"it is a key of other kinds of file ({', '.join(folders)})" if folders else ""


def _homes_of(key: str, root: Shape, route: Route) -> str:
    """Where else in the file such a key may stand, as "under `tactics`". The shallowest are the likeliest."""
    homes = list(_routes_with(key, root, ()))
    depth = min(map(len, homes), default=0)
    if homes and not depth and route:
        return "at the top of the file, with no indent"
    names = [quoted(".".join(home)) for home in homes if home and len(home) == depth]
    return f"under {' or '.join(names[:MOST_HOMES])}" if names else ""


def _routes_with(key: str, shape: Shape, route: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if key in shape.keys:
        yield route
    if len(route) < DEEPEST:
        for step in (*shape.fields, *([ANY_NAME] if shape.is_table else [])):
            yield from _routes_with(key, shape.inside(step), (*route, step))
        if shape.is_list and not shape.inside(0).admits(str):
            yield from _routes_with(key, shape.inside(0), route)
