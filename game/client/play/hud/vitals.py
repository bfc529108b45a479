"""The bottom corners: health, armour and moves in hand on the left, weapons on the right."""

from components.config import Rules
from components.snapshot import FighterView
from game.client.play.controls import weapons_in_order
from game.client.play.hud.look import MARGIN, Icons, plate
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from systems.reloading import awaited_weapons

LOW_HEALTH = 0.3
_TRACK = style.faded(style.FAINT, 0.45)
_MOST_WEAPONS = 6


def draw_vitals(ui: Ui, fighter: FighterView, rules: Rules) -> None:
    motion = fighter.motion
    state = fighter.health, fighter.armour, 0 if motion.dash_cooldown else motion.dashes, motion.air_jumps
    ui.group("vitals", (state, id(rules)), lambda: _vitals(ui, rules, *state))


def draw_weapons(ui: Ui, fighter: FighterView, icons: Icons, keys: tuple[str, ...]) -> None:
    """`keys` are those of the nine slots."""
    state = fighter.weapon, tuple(fighter.ammo.items()), icons, keys
    ui.group("weapons", state, lambda: _weapons(ui, fighter, icons, keys))


def _vitals(ui: Ui, rules: Rules, health: int, armour: int, dashes: int, air_jumps: int) -> None:
    box = Rect(MARGIN + 6, ui.screen.bottom - MARGIN - 66, 330, 66)
    plate(ui, box)
    share = health / rules.mode.health
    colour = style.BAD if share <= LOW_HEALTH else style.GOOD
    ink = style.BAD if share <= LOW_HEALTH else style.TEXT
    ui.text(str(health), box.x + 52, box.cy, 36 if health < 1000 else 26, ink, "centre", "display")
    ui.bar(Rect(box.x + 102, box.y + 11, 210, 17), share, colour, _TRACK)
    if rules.mode.max_armour:
        ui.bar(Rect(box.x + 99, box.y + 32, 210, 6), armour / rules.mode.max_armour, style.ACCENT, _TRACK)
    if armour:
        ui.text(str(armour), box.right - 24, box.y + 51, 14, style.ACCENT, "right", "display")
    x = box.x + 96
    for label, left, most in (("DASH", dashes, rules.tuning.dashes), ("AIR JUMP", air_jumps, rules.tuning.air_jumps)):
        if most:
            ui.circle(x + 5, box.y + 51, 5, style.COOL if left else _TRACK)
            text = f"{label} {left}" if most > 1 else label
            x += ui.text(text, x + 15, box.y + 51, 14, style.COOL if left else style.FAINT, weight="display") + 25


def _weapons(ui: Ui, fighter: FighterView, icons: Icons, keys: tuple[str, ...]) -> None:
    names = weapons_in_order(fighter, icons.rules)
    first = max(0, names.index(fighter.weapon) + 1 - _MOST_WEAPONS) if fighter.weapon in names else 0
    right = ui.screen.right - MARGIN - 6
    if awaited_weapons(fighter.ammo, icons.rules):
        ui.text("Reloading…", right, ui.screen.bottom - MARGIN - 84, 20, style.ACCENT, "right", "display", outline=True)
    for name in reversed(names[first : first + _MOST_WEAPONS]):
        held = name == fighter.weapon
        ammo = fighter.ammo[name]
        width, height = (150, 66) if held else (74, 50)
        box = Rect(right - width, ui.screen.bottom - MARGIN - height, width, height)
        right = box.x - 8
        plate(ui, box)
        ink = style.TEXT if ammo else style.BAD
        count = "∞" if ammo < 0 else str(ammo)
        if held:
            ui.rect(box, style.ACCENT, 7, border=2, slant=style.SLANT)
            ui.icon(icons.weapons[name], Rect(box.x + 16, box.y + 16, 68, 40))
            ui.text(count, box.right - 34, box.cy, 36 if ammo < 100 else 26, ink, "centre", "display")
        else:
            ui.icon(
                icons.weapons[name], Rect(box.x + 12, box.y + 20, 46, 25), style.faded(style.TEXT, 0.4 + bool(ammo))
            )
            ui.text(count, box.right - 8, box.y + 11, 14, ink, "right", "display")
        ui.text(keys[icons.rules.weapons[name].slot - 1], box.x + 12, box.y + 11, 14, style.MUTED, width=36)
