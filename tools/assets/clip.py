"""Records the README's clip from the running game: `xvfb-run python -m tools.assets.clip docs/images/clip.webp`."""

import argparse
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from components.body import Motion
from components.config import MatchConfig
from components.events import Did, Died, Hurt
from components.layout import Layout
from components.snapshot import Snapshot
from components.units import TICK, VIEW_HEIGHT, VIEW_WIDTH, ticks
from game.client.practice.plan import PracticePlan
from game.match import Match
from tools.bench.client import in_game, practise

if TYPE_CHECKING:
    from game.client.shell.app import App

SCENES = (("grove", "dm", 7), ("midtown", "ctf", 12), ("sanctum", "hill", 6))  # map, mode and number of bots
BOTS = ("gibbon", "ace", "veteran", "boar")
SCENE_SECONDS = 3
SCOUTED_SECONDS = 40
OPENING_SECONDS = 5
DEAD_SECONDS = 3
FRAME_SECONDS = 2 * TICK
SIZE = (800, 450)


def _is_well_inside(motion: Motion, layout: Layout) -> bool:
    return VIEW_WIDTH / 2 < motion.x < layout.width - VIEW_WIDTH / 2 and motion.y > VIEW_HEIGHT / 2


def _interest(snapshot: Snapshot, layout: Layout) -> Iterator[tuple[int, int, int]]:
    """A player, a second of the match, and how much this tick adds to the fun of watching them then."""
    second = snapshot.tick // ticks(1)
    for player, fighter in snapshot.fighters.items():
        if not _is_well_inside(fighter.motion, layout):
            yield player, second, -1
    for event in snapshot.events:
        if isinstance(event, Did) and event.feat in ("hook_wall", "dash"):
            yield event.player, second, 2
        elif isinstance(event, Hurt):
            yield event.by, second, 1
        elif isinstance(event, Died):
            yield event.by, second, 8
            for dead_second in range(second, second + DEAD_SECONDS):
                yield event.player, dead_second, -100


def liveliest(plan: PracticePlan) -> tuple[int, int]:
    """The player, and the first tick, of the stretch with the most hooking, dashing and hitting, and no death."""
    interest: Counter[tuple[int, int]] = Counter()
    with Match(MatchConfig(plan.played_rules, plan.bots), plan.seed or 0) as match:
        for _ in range(ticks(SCOUTED_SECONDS)):
            snapshot = match.step()
            for player, second, points in _interest(snapshot, match.arena.layout):
                interest[player, second] += points

    def stretch_interest(start: tuple[int, int]) -> int:
        player, first = start
        return sum(interest[player, second] for second in range(first, first + SCENE_SECONDS))

    starts = product(snapshot.players, range(OPENING_SECONDS, SCOUTED_SECONDS - SCENE_SECONDS))
    player, second = max(starts, key=stretch_interest)
    return player, ticks(second)


def _film_scene(app: "App", plan: PracticePlan) -> Iterator[Image.Image]:
    import arcade

    player, start = liveliest(plan)
    screen = practise(app, plan)
    screen.following = player
    screen.hud.spectator_hints = ()
    # Drawing starts a second early, so that effects are under way in the first frame.
    while screen.session.snapshot.tick < start - ticks(1):
        screen.update(FRAME_SECONDS)
    while screen.session.snapshot.tick < start + ticks(SCENE_SECONDS):
        app.frame(FRAME_SECONDS)
        if screen.session.snapshot.tick >= start:
            yield arcade.get_image().convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)
    screen.close()


def film(app: "App") -> list[Image.Image]:
    frames: list[Image.Image] = []
    for map_name, mode, count in SCENES:
        bots = tuple(app.content.seat(name) for name in islice(cycle(BOTS), count))
        plan = PracticePlan(app.content.rules(map_name, mode), bots, "spectate", seed=1)
        frames += _film_scene(app, plan)
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    with tempfile.TemporaryDirectory() as home:
        os.environ["GODASH_HOME"] = home
        first, *rest = in_game(film, drawn=True)
    first.save(file, save_all=True, append_images=rest, duration=round(1000 * FRAME_SECONDS), quality=40)


if __name__ == "__main__":
    main()
