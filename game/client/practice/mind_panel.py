"""The words beside the view into a bot's mind."""

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from components.command import Command
from components.habits import HABITS
from components.snapshot import Snapshot
from components.units import TICK, Point
from game.client.play.hud import cards
from game.client.play.hud.look import name_colour
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.rect import Rect
from game.client.ui.toolkit import Ui

if TYPE_CHECKING:
    from systems.ai.bot import Bot

ROUTE = style.GOOD
BELIEF = style.COOL
TARGET = style.BAD
TRUTH = style.TEXT

WIDTH = 300
_LINE = 19
_LABEL = 62  # the width of the first column
_SIZE = 14
_CHANGES = 4
_LEGEND = (("route", ROUTE), ("belief", BELIEF), ("target", TARGET), ("truth", TRUTH), ("aim", style.ACCENT))
_HINTS = ((("next_mind",), "Next bot"), (("freeze",), "Freeze"), (("step",), "Step"), (("slow",), "Slow"))


class _Fact(NamedTuple):
    label: str
    value: str


class _ChangeOfMind(NamedTuple):
    when: str
    what: str
    why: str


def draw_panel(ui: Ui, app: App, bot: "Bot", snapshot: Snapshot, corner: Point) -> Rect:
    """From its bottom left corner. Gives the room that it takes."""
    player = snapshot.players[bot.player]
    activity = bot.mind.diary.activity
    facts = _facts(bot, snapshot)
    changes = _latest_changes(bot)
    hints = cards.with_keys(app, _HINTS)
    left, bottom = corner
    height = 176 + _LINE * (len(facts) + 2 * _CHANGES)
    box = Rect(left, bottom - height, WIDTH, height)

    def draw() -> None:
        ui.rect(box, style.faded(style.INK, 0.93), 8)
        inside = box.inset(12, 0)
        y = box.y + 20
        ui.text(player.name, inside.x, y, style.SMALL, name_colour(player), width=inside.w - 90)
        ui.text(bot.spec.brain, inside.right, y, _SIZE, style.MUTED, "right", width=80)
        ui.paragraph(activity, Rect(inside.x, y + 12, inside.w, 2 * _LINE), _SIZE, style.ACCENT, weight="bold")
        y += 42
        for fact in facts:
            y += _LINE
            _draw_line(ui, inside, y, fact.label, fact.value)
        y += 8
        for change in changes:
            y += _LINE
            _draw_line(ui, inside, y, change.when, change.what)
            y += _LINE
            ui.text(change.why, inside.x + _LABEL, y - 3, _SIZE, style.MUTED, weight="plain", width=inside.w - _LABEL)
        _draw_legend_and_keys(ui, inside, hints)

    ui.group("mind", (player.name, bot.player, activity, facts, changes, hints, box), draw)
    return box


def _draw_line(ui: Ui, inside: Rect, y: float, label: str, value: str) -> None:
    ui.text(label, inside.x, y, _SIZE, style.MUTED, weight="plain")
    ui.text(value, inside.x + _LABEL, y, _SIZE, width=inside.w - _LABEL)


def _draw_legend_and_keys(ui: Ui, inside: Rect, hints: Sequence[cards.Hint]) -> None:
    x = inside.x
    for word, colour in _LEGEND:
        x += ui.text(word, x, inside.bottom - 82, _SIZE, colour) + 16
    for index, hint in enumerate(hints):
        row, column = divmod(index, 2)
        cards.draw_hint(ui, hint, inside.x + column * inside.w / 2, inside.bottom - 52 + row * 30, _SIZE)


def _latest_changes(bot: "Bot") -> tuple[_ChangeOfMind, ...]:
    """The newest first."""
    latest = []
    for change in islice(reversed(bot.mind.diary.changes), _CHANGES):
        last_step = change.activity.split(" > ")[-1]
        latest.append(_ChangeOfMind(f"{change.tick * TICK:.1f} s", last_step, change.why))
    return tuple(latest)


def _facts(bot: "Bot", snapshot: Snapshot) -> tuple[_Fact, ...]:
    mind = bot.mind
    is_alive = bot.player in snapshot.fighters
    if is_alive:
        target = mind.target and snapshot.players.get(mind.target.seen.player)
        facts = [
            _Fact("Doing", mind.diary.errand or "nothing"),
            _Fact("Keys", _keys_held(snapshot.fighters[bot.player].command)),
            _Fact("Moves", _source_of_moves(bot)),
            _Fact("Target", target.name if target else "none"),
            _Fact("Health", f"{mind.me.health}  ·  {mind.me.weapon or 'no weapon'}"),
        ]
    else:
        facts = [
            _Fact("Doing", "waiting to spawn" if snapshot.players[bot.player].lives else "out of lives"),
            _Fact("Keys", "none"),
            _Fact("Moves", "none"),
            _Fact("Target", "none"),
            _Fact("Health", "0"),
        ]
    if bot.reads_rules:
        facts.insert(1, _Fact("Why", (is_alive and mind.diary.reason) or "nothing pays better"))
    facts.append(_Fact("Reacts", f"in {bot.spec.senses.reaction:.2f} s, on average"))
    if bot.role:
        facts.append(_Fact("Role", bot.role))
    if mind.learner:
        facts.append(_Fact("Expects", _expectations(bot)))
    return tuple(facts)


def _expectations(bot: "Bot") -> str:
    learner = bot.mind.learner
    target = bot.mind.target
    expected = []
    if learner and target:
        for habit in HABITS:
            if forecast := learner.forecast(target.seen.player, habit):
                expected.append(f"{habit.replace('_', ' ')} {forecast.choice}")
    return ", ".join(expected) or "nothing"


def _source_of_moves(bot: "Bot") -> str:
    if bot.mind.intent.keys is not None:
        return "as its brain says"
    return "as it learned from people" if bot.waypoint else "as it planned"


def _keys_held(command: Command) -> str:
    """What the hands press, which may lag behind what is asked of them."""
    held = {
        "left": command.move < 0,
        "right": command.move > 0,
        "up": command.up,
        "down": command.down,
        "jump": command.jump & 1,
        "dash": command.dash & 1,
        "hook": command.hook & 1,
        "fire": command.fire & 1,
    }
    return ", ".join(name for name, down in held.items() if down) or "none"
