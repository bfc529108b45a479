"""Records the README's clip from the running game: `xvfb-run python -m tools.assets.clip docs/images/clip.webp`."""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from components.body import Motion
from components.config import MatchConfig
from components.events import Did, Died, Hurt
from components.layout import Layout
from components.units import TICK, VIEW_HEIGHT, VIEW_WIDTH, ticks
from game.client.practice.plan import PracticePlan
from game.match import Match
from tools.bench.client import in_game, practise

if TYPE_CHECKING:
    from game.client.shell.app import App

SCENES = (("grove", "dm", 7), ("drift", "dm", 7), ("foundry", "ctf", 14))  # map, mode and number of bots
SCENE_SECONDS = 3
SCOUTED_SECONDS = 40
TICKS_A_FRAME = 2
SIZE = (800, 450)


def _is_well_inside(motion: Motion, layout: Layout) -> bool:
    return VIEW_WIDTH / 2 < motion.x < layout.width - VIEW_WIDTH / 2 and motion.y > VIEW_HEIGHT / 2


def liveliest(plan: PracticePlan) -> tuple[int, int]:
    """The player, and the first tick, of the stretch with the most hooking, dashing and hitting, and no death."""
    interest: Counter[tuple[int, int]] = Counter()
    with Match(MatchConfig(plan.played_rules, plan.bots), plan.seed or 0) as match:
        for _ in range(ticks(SCOUTED_SECONDS)):
            snapshot = match.step()
            second = snapshot.tick // ticks(1)
            for player, fighter in snapshot.fighters.items():
                interest[player, second] -= not _is_well_inside(fighter.motion, match.arena.layout)
            for event in snapshot.events:
                if isinstance(event, Did) and event.feat in ("hook_wall", "dash"):
                    interest[event.player, second] += 2
                elif isinstance(event, Hurt):
                    interest[event.by, second] += 1
                elif isinstance(event, Died):
                    interest[event.by, second] += 8
                    for dead in range(3):
                        interest[event.player, second + dead] -= 100
    starts = [(player, second) for player in snapshot.players for second in range(5, SCOUTED_SECONDS - SCENE_SECONDS)]
    player, second = max(starts, key=lambda at: sum(interest[at[0], at[1] + on] for on in range(SCENE_SECONDS)))
    return player, ticks(second)


def film(app: "App") -> list[Image.Image]:
    import arcade

    frames = []
    cast = ("gibbon", "ace", "veteran", "boar")
    for map, mode, count in SCENES:
        bots = tuple(app.content.seat(cast[index % len(cast)]) for index in range(count))
        plan = PracticePlan(app.content.rules(map, mode), bots, "spectate", seed=1)
        player, start = liveliest(plan)
        screen = practise(app, plan)
        screen.following = player
        screen.hud.spectator_hints = ()
        while screen.session.snapshot.tick < start + ticks(SCENE_SECONDS):
            if screen.session.snapshot.tick < start - ticks(1):
                screen.update(TICKS_A_FRAME * TICK)
                continue
            app.frame(TICKS_A_FRAME * TICK)
            if screen.session.snapshot.tick >= start:
                frames.append(arcade.get_image().convert("RGB").resize(SIZE, Image.Resampling.LANCZOS))
        screen.close()
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    with tempfile.TemporaryDirectory() as home:
        os.environ["GODASH_HOME"] = home
        first, *rest = in_game(film, drawn=True)
    first.save(file, save_all=True, append_images=rest, duration=round(1000 * TICKS_A_FRAME * TICK), quality=40)


if __name__ == "__main__":
    main()
