"""Introduces a new clone."""

from collections.abc import Callable
from functools import partial

from components.colours import least_like
from components.specs.bot import BotSpec
from game.client.practice.bot_cards import BotCards, draw_strength, strength_words
from game.client.scene.crests import crest_of
from game.client.shell.app import App
from game.client.shell.progress import ProgressScreen
from game.client.shell.screen import Screen
from game.client.ui import style
from game.client.ui.button import Button
from game.client.ui.toolkit import Ui
from game.clone.background import fit_in_subprocess
from game.clone.bot_file import Clone, save_clone
from game.content import Content


class CloneCard(Screen):
    overlay = True

    def __init__(self, app: App, bot: str, fight: Callable[[], object]) -> None:
        super().__init__(app)
        self._bot = bot
        self._fight = fight
        self._cards = BotCards(app.content)
        self._spec = app.content.bot(bot)
        self._traits = traits_of(self._spec, app.content)

    def draw(self, ui: Ui) -> None:
        footer, body = ui.card(f"Meet {self._spec.name}", 820, 480, 14).cut_bottom(52, 16)
        portrait, about = body.cut_left(250, 30)
        face, rest = portrait.cut_top(216, 14)
        pips, rest = rest.cut_top(12, 8)
        strength = self._cards.strength(self._bot)
        ui.rect(portrait, style.CONTROL, 10)
        self._cards.draw_face(ui, face.centred(200, 200).moved(0, 10), self._bot)
        draw_strength(ui, pips.inset(36, 0), strength)
        ui.label(strength_words(strength), rest.cut_top(22).piece, 14, style.MUTED, "centre")
        description, rest = about.cut_top(44, 4)
        note, rest = rest.cut_bottom(22)
        ui.paragraph(self._spec.description, description, style.SMALL)
        for (trait, value), row in zip(self._traits.items(), rest.rows(38, 6), strict=False):
            ui.rect(row, style.CONTROL, 8)
            ui.label(trait, row.inset(14, 0), style.SMALL, style.MUTED)
            ui.label(value, row.inset(14, 0).cut_left(150).rest, style.SMALL, align="right")
        ui.label("It is among your bots now, for any match.", note, 14, style.MUTED, weight="plain")
        ui.buttons(footer, Button("Later", self.close), Button("Fight it now", self._fight, primary=True))


def start_cloning(app: App, player: str, then: Callable[[Clone | str], object]) -> None:
    """`then` is given the clone, or why there is none."""
    work = partial(fit_in_subprocess, player, app.content.mods)
    note = "It studies your latest matches, then practises. Esc cancels."
    app.push(ProgressScreen(app, "Cloning you", work, then, note))


def keep_clone(app: App, clone: Clone) -> str:
    """Saves it as the player's double in another colour, and gives its name among the bots."""
    look = {"colour": least_like([app.settings.colour]), "crest": app.settings.crest or crest_of("", 0)}
    path = save_clone(clone._replace(settings=look | clone.settings), app.content)
    app.reload_content()
    return path.stem


def traits_of(clone: BotSpec, content: Content) -> dict[str, str]:
    """What it took from the player, in words."""
    traits = {
        "Reacts in": f"{clone.senses.reaction:.2f} s",
        "Fights from": f"{clone.tactics.range:.0f} tiles",
    }
    weapons = content.all("weapons")
    tastes = {weapon: taste for weapon, taste in clone.tactics.weapons.items() if weapon in weapons}
    if tastes:
        traits["Reaches for"] = weapons[max(tastes, key=tastes.__getitem__)].name
    unused = [move for move in ("hook", "dash") if move in clone.moves.forbid]
    traits["Moves"] = f"With no {' and no '.join(unused)}" if unused else "With hook and dash"
    if clone.trails:
        traits["Knows your routes"] = ", ".join(trail.map for trail in clone.trails)
    return traits
