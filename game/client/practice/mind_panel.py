"""The words beside the view into a bot's mind."""

from typing import TYPE_CHECKING

from components.habits import HABITS
from components.snapshot import Snapshot
from components.steering import Steering
from components.units import TICK
from game.client.play.hud import cards
from game.client.play.hud.look import MARGIN, name_colour
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from game.client.shell.app import App
    from systems.ai.bot import Bot

ROUTE = style.GOOD
BELIEF = style.COOL
TARGET = style.BAD
TRUTH = style.TEXT

_WIDTH = 300
_TOP = 170
_LINE = 19
_SIZE = 14
_CHANGES = 4
_LEGEND = (("route", ROUTE), ("belief", BELIEF), ("target", TARGET), ("truth", TRUTH), ("aim", style.ACCENT))
_HINTS = ((("next_mind",), "Next bot"), (("freeze",), "Freeze"), (("step",), "Step"), (("slow",), "Slow"))

Facts = tuple[tuple[str, str], ...]


def draw_panel(ui: Ui, app: "App", bot: "Bot", snapshot: Snapshot) -> None:
    player = snapshot.players[bot.player]
    diary = bot.mind.diary
    facts = _facts(bot, snapshot)
    changes = tuple(
        (f"{change.tick * TICK:.1f} s", change.activity.rpartition(" > ")[2], change.why)
        for change in list(diary.changes)[: -_CHANGES - 1 : -1]
    )
    hints = cards.with_keys(app, _HINTS)

    def draw() -> None:
        box = Rect(ui.screen.right - MARGIN - _WIDTH, _TOP, _WIDTH, 176 + _LINE * (len(facts) + 2 * _CHANGES))
        ui.rect(box, style.faded(style.INK, 0.93), 8)
        left = box.x + 12
        width = box.w - 24
        y = box.y + 20
        ui.text(player.name, left, y, style.SMALL, name_colour(player), width=width - 90)
        ui.text(bot.spec.brain, left + width, y, _SIZE, style.MUTED, "right", width=80)
        ui.paragraph(diary.activity, Rect(left, y + 12, width, 2 * _LINE), _SIZE, style.ACCENT, weight="bold")
        y += 42
        for label, value in facts:
            y += _LINE
            ui.text(label, left, y, _SIZE, style.MUTED, weight="plain")
            ui.text(value, left + 62, y, _SIZE, width=width - 62)
        y += 8
        for row, (when, what, why) in enumerate(changes):
            ui.text(when, left, y + _LINE * (2 * row + 1), _SIZE, style.MUTED, weight="plain")
            ui.text(what, left + 62, y + _LINE * (2 * row + 1), _SIZE, width=width - 62)
            ui.text(why, left + 62, y + _LINE * (2 * row + 2) - 3, _SIZE, style.MUTED, weight="plain", width=width - 62)
        x = left
        for word, colour in _LEGEND:
            x += ui.text(word, x, box.bottom - 82, _SIZE, colour) + 16
        for index, hint in enumerate(hints):
            cards.draw_hint(ui, hint, left + index % 2 * width / 2, box.bottom - 52 + index // 2 * 30, _SIZE)

    ui.group("mind", (player.name, bot.player, diary.activity, facts, changes, hints), draw)


def _facts(bot: "Bot", snapshot: Snapshot) -> Facts:
    mind = bot.mind
    target = mind.target and snapshot.players.get(mind.target.seen.player)
    alive = bot.player in snapshot.fighters
    return (
        ("Doing", (mind.diary.errand or "nothing") if alive else "waiting to spawn"),
        ("Move", _move(bot.steering) if alive else "no keys"),
        ("Target", target.name if target and alive else "none"),
        ("Health", f"{mind.me.health}, with {mind.me.weapon or 'no weapon'}" if alive else "0"),
        ("Reacts", f"in {bot.spec.senses.reaction:.2f} s, on average"),
        *((("Role", bot.role),) if bot.role else ()),
        *((("Expects", _expectations(bot)),) if mind.learner else ()),
    )


def _expectations(bot: "Bot") -> str:
    learner = bot.mind.learner
    target = bot.mind.target
    if not (learner and target):
        return "nothing"
    forecasts = ((habit, learner.forecast(target.seen.player, habit)) for habit in HABITS)
    return ", ".join(f"{habit.replace('_', ' ')} {found.choice}" for habit, found in forecasts if found) or "nothing"


def _move(steering: Steering) -> str:
    held = {"left": steering.move < 0, "right": steering.move > 0, "jump": steering.jump, "dash": steering.dash}
    held |= {"down": steering.down, "hook": steering.hook, "hook next": bool(steering.aim_at and steering.aim_in)}
    return ", ".join(name for name, down in held.items() if down) or "no keys"
