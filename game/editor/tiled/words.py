"""What the words in a name suggest. A hint is one of our meanings, or one of those named here."""

import fnmatch
import re
from functools import lru_cache
from itertools import pairwise

from components.units import TEAMS

SCENERY = "<scenery>"
FOREGROUND = "<foreground>"  # scenery, unless the map has nothing else
THINGS = "<things>"  # another game's actors and workings
ANYTHING = "<anything>"  # things too, if nothing says more
COLLISION = "<collision>"
TERRAIN = "<terrain>"
LEDGES = "<ledges>"  # Tiled users call any ground "platforms", so these are one-way only beside other ground
CONVEYOR = "<conveyor>"
NOT_PLAYED = (SCENERY, FOREGROUND, THINGS)
PLAIN_GROUND = (COLLISION, TERRAIN, LEDGES)

_IN_FRONT = "foreground fg front above"
_FOR_SHOW = (
    "background* bg back backdrop behind parallax distant *deco *decor decorat* scenery detail accent prop "
    "ornament fringe over overlap overlay overhead lighting glow shade shading shadow effect fx particle"
)
_SIGHTS = (
    "sky cloud star mountain fog light waterfall sign plant bush bushe cactus mushroom torch torche sprout fence key "
    "tree leave foliage flower vine window furniture"
)
# The first line that fits wins. A word also fits its plural.
_WORDS = (
    (SCENERY, "nocolli* noncolli* nonsolid notsolid camera path movement waypoint patrol"),
    (THINGS, "enemy enemie monster mob boss npc breakable destructible"),
    (SCENERY, _FOR_SHOW),
    (FOREGROUND, _IN_FRONT),
    (SCENERY, _SIGHTS),
    ("deadly", "deadly death kill kill* hazard hazard* danger danger* lethal hurt injure donttouch"),
    ("deadly", "spike lava acid saw bomb trap"),
    ("unhookable", "unhookable nohook metal steel"),
    ("platform", "oneway oneway* semisolid jumpthrough jumpthru passthrough dropthrough bridge ladder half"),
    ("jump_pad", "jumppad bouncepad launchpad bouncer trampoline spring springboard"),
    ("teleporter", "teleport* portal warp"),
    (CONVEYOR, "conveyor* conveyer*"),
    ("water", "water liquid swim*"),
    ("ice", "ice icy slippery"),
    (THINGS, "door exit goal finish trigger sensor switch lever button chest info text sprite sound music vehicle"),
    ("spawn", "spawn spawnpoint respawn start starting startpoint begin playerstart playerspawn player hero"),
    ("flag", "flag"),
    ("health", "health heart coin potion medkit"),
    ("armour", "armour armor shield gem diamond"),
    ("scatter", "scatter shotgun"),
    ("grenade", "grenade"),
    ("laser", "laser"),
    (COLLISION, "colli[sd]* colis* solid blocked blocking impassable"),
    (LEDGES, "*platform ledge"),
    (TERRAIN, "ground terrain floor* wall block brick pipe slab slope ceiling obstacle barrier land dirt"),
    (ANYTHING, "item object entity entitie thing actor character pickup collect* powerup event marker"),
)
_PATTERNS = {words: re.compile("|".join(map(fnmatch.translate, words.split()))) for _, words in _WORDS}
_LISTED = {word for _, words in _WORDS for word in words.split()}
_QUALIFIER = re.compile(
    "left|right|top|bottom|upper|lower|mid|middle|cent(er|re)|big|small|large|long|short|moving|"
    "area|zone|box|rect|layer|tiles?|entity|object|."
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # in snake_case, CamelCase or CAPITALS
_APOSTROPHE = re.compile("['\u2019]")
LONGEST_READ = 100  # letters of a name


@lru_cache(maxsize=4096)
def words_in(name: str) -> frozenset[str]:
    """Also each pair of neighbours run together, and each word without its plural ending."""
    words = _split(name)
    words += [first + second for first, second in pairwise(words)]
    singulars = frozenset(word.removesuffix("s") for word in words)
    return singulars.union(words)


def is_listed(word: str) -> bool:
    return word in _LISTED


def says_collision(name: str) -> bool:
    return any(word.startswith(("collis", "collid", "colis")) for word in words_in(name))


@lru_cache(maxsize=4096)
def hint_in(name: str) -> str | None:
    """`Foreground collisions` and `Cloud platforms` are not scenery."""
    if says_collision(name):
        return _first_hint(words_in(name), passing_over=(_IN_FRONT, _FOR_SHOW, _SIGHTS))
    return _first_hint(words_in(name), passing_over=(_SIGHTS,) if noun_hint(name) in PLAIN_GROUND else ())


@lru_cache(maxsize=4096)
def noun_hint(name: str) -> str | None:
    """From its last word alone: an `ice wall` is a wall, and a `wall clock` is not."""
    words = [word for word in _split(name) if not _QUALIFIER.fullmatch(word)]
    endings = ("".join(words[-1:]), "".join(words[-2:]))
    return _first_hint(words_in(endings[0])) or _first_hint(words_in(endings[1]) & _LISTED)


def _split(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(_APOSTROPHE.sub("", name[:LONGEST_READ]))]


def _first_hint(words: frozenset[str], passing_over: tuple[str, ...] = ()) -> str | None:
    for hint, line in _WORDS:
        if line not in passing_over and any(map(_PATTERNS[line].match, words)):
            return _with_team(hint, words)
    return None


def _with_team(hint: str, words: frozenset[str]) -> str:
    """A flag of no team is scenery."""
    if hint in ("spawn", "flag"):
        for team in TEAMS:
            if team in words:
                return f"{team}_{hint}"
    return SCENERY if hint == "flag" else hint
