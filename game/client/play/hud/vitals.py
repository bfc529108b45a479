"""The bottom corners: health, armour and moves in hand on the left, weapons on the right."""

from PIL.Image import Image

from components.config import Rules
from components.snapshot import FighterView
from components.world.effects import Effect, tuned
from game.client.play.hud.look import MARGIN, Icons, plate
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui
from game.common.weapon_order import in_slot_order
from systems.ammunition import awaited_weapons

LOW_HEALTH = 0.3
_TRACK = style.faded(style.FAINT, 0.45)
_MOST_WEAPONS = 9


def health_share(fighter: FighterView, rules: Rules, role: str) -> float:
    spec = rules.mode.roles.get(role)
    return fighter.health / ((spec and spec.health) or rules.mode.health)


def draw_vitals(ui: Ui, fighter: FighterView, rules: Rules, role: str, effect: Effect) -> None:
    motion = fighter.motion
    dashes = 0 if motion.dash_cooldown else motion.dashes
    state = fighter.health, fighter.armour, dashes, motion.air_jumps, effect
    ui.group("vitals", (state, id(rules), role), lambda: _draw_vitals(ui, rules.as_role(role), *state))


def draw_weapons(ui: Ui, fighter: FighterView, icons: Icons, role: str, keys: tuple[str, ...]) -> None:
    """`keys` are those of the nine slots."""
    state = fighter.weapon, tuple(fighter.ammo.items()), icons, role, keys
    ui.group("weapons", state, lambda: _draw_weapons(ui, fighter, icons, role, keys))


def _draw_vitals(ui: Ui, rules: Rules, health: int, armour: int, dashes: int, air_jumps: int, effect: Effect) -> None:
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
    tuning = tuned(rules.tuning, effect)
    x = box.x + 96
    x = _draw_moves_left(ui, "DASH", dashes, tuning.dashes, x, box.y + 51)
    _draw_moves_left(ui, "AIR JUMP", air_jumps, tuning.air_jumps, x, box.y + 51)


def _draw_moves_left(ui: Ui, label: str, left: int, most: int, x: float, y: float) -> float:
    """A lamp for a kind of move, if the rules have it. Returns where the next one goes."""
    if not most:
        return x
    ui.circle(x + 5, y, 5, style.COOL if left else _TRACK)
    text = f"{label} {left}" if most > 1 else label
    width = ui.text(text, x + 15, y, 14, style.COOL if left else style.FAINT, weight="display")
    return x + width + 25


def _weapons_shown(fighter: FighterView, rules: Rules) -> list[str]:
    """As many as fit, and always the one in hand."""
    names = in_slot_order(fighter.ammo, rules)
    in_hand = names.index(fighter.weapon) if fighter.weapon in names else 0
    first = max(0, in_hand + 1 - _MOST_WEAPONS)
    return names[first : first + _MOST_WEAPONS]


def _draw_weapons(ui: Ui, fighter: FighterView, icons: Icons, role: str, keys: tuple[str, ...]) -> None:
    right = ui.screen.right - MARGIN - 6
    bottom = ui.screen.bottom - MARGIN
    if awaited_weapons(fighter.ammo, icons.rules.as_role(role)):
        ui.text("Reloading…", right, bottom - 84, 20, style.ACCENT, "right", "display", outline=True)
    for name in reversed(_weapons_shown(fighter, icons.rules)):
        in_hand = name == fighter.weapon
        width, height = (176, 66) if in_hand else (74, 50)
        box = Rect(right - width, bottom - height, width, height)
        _draw_weapon(ui, box, icons.weapons[name], fighter.ammo[name], in_hand)
        weapon = icons.rules.weapons[name]
        taken = ui.text(keys[weapon.slot - 1], box.x + 12, box.y + 11, 14, style.MUTED, width=36)
        if in_hand:  # two weapons may share a picture
            ui.text(weapon.name or name, box.x + taken + 20, box.y + 11, 14, width=box.w - taken - 28)
        right = box.x - 8


def _draw_weapon(ui: Ui, box: Rect, icon: Image, ammo: int, in_hand: bool) -> None:
    plate(ui, box)
    ink = style.TEXT if ammo else style.BAD
    count = "∞" if ammo < 0 else str(ammo)
    if in_hand:
        ui.rect(box, style.ACCENT, 7, border=2, slant=style.SLANT)
        ui.icon(icon, Rect(box.x + 22, box.y + 22, 68, 40))
        ui.text(count, box.right - 42, box.cy + 8, 36 if ammo < 100 else 26, ink, "centre", "display")
    else:
        opacity = 1 if ammo else 0.4
        ui.icon(icon, Rect(box.x + 12, box.y + 20, 46, 25), style.faded(style.TEXT, opacity))
        ui.text(count, box.right - 8, box.y + 11, 14, ink, "right", "display")
