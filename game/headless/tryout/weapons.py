"""Tries a weapon in the hands of good bots who have no other."""

from collections.abc import Iterator

from components.config import MatchConfig
from components.specs.mode import ALL_PICKUPS, NO_ITEM, ModeSpec
from components.specs.weapon import WeaponSpec
from game.content import Content
from game.content.references import Built
from game.headless.tryout.record import Finding, PlayRecord
from game.headless.tryout.stage import own_seats, staged
from systems.ammunition import does_harm

SECONDS = 90
_USERS = ("ace", "veteran", "boar", "regular", "casual", "moving_dummy")


def try_weapon(built: Built, content: Content, record: PlayRecord) -> Iterator[Finding]:
    weapon = built.spec
    if not (does_harm(weapon) or weapon.effect):  # bots have no use for one that only pushes or builds
        return
    name = built.source.name
    mode = ModeSpec(time_limit=0, spawn_protection=0, dry_reload=1, swap={ALL_PICKUPS: NO_ITEM})
    rules = staged(content, mode).with_mode(weapons=(name,))
    rules = rules.model_copy(update={"weapons": rules.weapons | {name: weapon}})  # a loose file is in no mod
    for match in record.play(MatchConfig(rules, tuple(own_seats(content, _USERS))), SECONDS):
        if record.wounds[name] or any(line.hits for line in match.snapshot.players.values()):
            return
    if shots := record.shots[name]:
        text = f"this weapon never hit an enemy, with {shots} shots in {record.duration}; {_cure(weapon)}"
    else:
        text = (
            f"bots with no other weapon never fired this one, and so never hit, in {record.duration}; {_cure(weapon)}"
        )
    yield Finding((), text, is_sure=does_harm(weapon) or bool(shots))


def _cure(weapon: WeaponSpec) -> str:
    if weapon.leaves:
        return f"see that `{weapon.leaves}` is set off, and lasts long enough"
    if weapon.behaviour in ("beam", "swing"):
        return f"try a greater `{'range' if weapon.behaviour == 'beam' else 'reach'}`"
    own_blast = f", and its blast reaches {weapon.blast_radius:g}" if weapon.blast_radius else ""
    return f"by its `speed`, `lifetime` and `gravity` a shot goes {weapon.flight:.1f} tiles{own_blast}"
