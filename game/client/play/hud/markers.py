"""The names over fighters."""

from collections.abc import Mapping

from components.snapshot import Snapshot
from components.units import BODY_HALF
from components.world.effects import EffectBook, effects_of
from game.client.play.hud.sources import ViewSource
from game.client.scene.effect_looks import look_of
from game.client.ui import style
from game.client.ui.toolkit import Ui

_NAME_HEIGHT = 1.85  # tiles above the fighter


def draw_names(
    ui: Ui, view: ViewSource, snapshot: Snapshot, own: int | None, roles: Mapping[int, str], effects: EffectBook
) -> None:
    left, bottom, right, top = view.camera.bounds(1)
    for number, fighter in snapshot.fighters.items():
        if number == own or not (left < fighter.motion.x < right and bottom < fighter.motion.y < top):
            continue
        player = snapshot.players.get(number)
        place = view.position(number)
        if player and place:
            world_x, world_y = place
            size = look_of(effects_of(snapshot.things, number), snapshot.tick, effects).size
            x, y = view.to_ui(world_x, world_y + (_NAME_HEIGHT + BODY_HALF) * size - BODY_HALF)
            ui.text(player.name, x, y, 14, style.TEAM[player.team], "centre", outline=True, width=160)
            if role := roles.get(number):
                ui.text(role, x, y - 16, 14, style.ACCENT, "centre", outline=True)
