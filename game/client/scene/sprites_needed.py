"""The sprites that a scene's atlas must hold, besides its theme's."""

from components.config import Rules
from game.client.scene.effect_looks import EFFECT_SPRITES
from game.client.scene.fighter_sprites import CREST_SPRITES, FIGHTER_SPRITES
from game.client.scene.presenter_set import presenter_classes
from game.client.scene.sprites import SPARE_BREAKABLE, SPARE_GUN, SPARE_THING, thing_sprite


def sprites_needed(rules: Rules) -> list[str]:
    """Those of every kind of thing, since any may appear in play."""
    names = [*FIGHTER_SPRITES, *EFFECT_SPRITES, "shell", SPARE_BREAKABLE, SPARE_GUN, SPARE_THING]
    names += [weapon.sprite for weapon in rules.weapons.values()]
    names += [weapon.shot_sprite for weapon in rules.weapons.values() if weapon.shot_sprite]
    for presenter in presenter_classes():
        names += presenter.sprites
    for kind, spec in rules.thing_kinds().items():
        name, _spare = thing_sprite(rules, kind, spec)
        names.append(name)
    return names


def sprites_with_rims(rules: Rules) -> list[str]:
    """What makes the outline of a fighter or a shot."""
    guns = [weapon.sprite for weapon in rules.weapons.values()]
    shots = [weapon.shot_sprite for weapon in rules.weapons.values() if weapon.shot_sprite]
    return ["body", "foot", *CREST_SPRITES, SPARE_GUN, *guns, "flash", "shell", *shots]
