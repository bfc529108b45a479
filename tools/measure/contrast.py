"""How well fighters and shots stand out against each theme, in drawn pixels: `python -m tools.measure.contrast`.

A sighting is one fighter or shot at one place. Each of its pixels has a contrast ratio, by WCAG's formula, with the
pixel that it hides. Its figure is the ratio that three quarters of its outline reach, within a tenth of a tile.
"""

import argparse
import json
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from components.colours import FIGHTER_COLOURS
from components.config import MatchConfig, Rules, Seat
from components.events import Beamed
from components.snapshot import ProjectileView, Snapshot
from components.units import TEAMS, Point, Team
from game.client.launch import open_window
from game.client.shell.settings import Settings
from game.content import Content, load_content
from game.match import Match
from systems.layout import read_layout
from tools.reports.text_table import text_table

if TYPE_CHECKING:
    import arcade

HEADS = ("Theme", "Fighters: worst", "Median", "At 3 or more", "Shots: worst", "Median", "At 3 or more")
ENOUGH = 3.0  # what WCAG asks of a graphic
EDGE_DEPTH = 0.1  # tiles
CELL = 6  # tiles to a side, for each sighting
SHOT_SPEED = 60.0
BEAM_LENGTH = 3.0
MADE_UP = "made_up"

_LEVELS = np.arange(256) / 255
LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)

Pixels = NDArray[np.uint8]


class Sighting(NamedTuple):
    is_fighter: bool
    what: str
    contrast: float


def luminance(pixels: Pixels) -> NDArray[np.float64]:
    return np.asarray(LINEAR[pixels] @ (0.2126, 0.7152, 0.0722))


def outline_contrast(drawn: Pixels, behind: Pixels, depth: int) -> float:
    """`depth` is in pixels. It is 1 for what cannot be seen at all."""
    shape = np.abs(drawn.astype(np.int16) - behind).max(axis=2) > 1  # Mesa's own rounding differs by 1
    if not shape.any():
        return 1.0
    one = luminance(drawn[shape]) + 0.05
    other = luminance(behind[shape]) + 0.05
    ratios = np.ones(shape.shape)
    ratios[shape] = np.maximum(one / other, other / one)
    outline = shape.copy()
    outline[shape] = ~sliding_window_view(np.pad(shape, 1), (3, 3))[shape].all(axis=(1, 2))
    nearby = sliding_window_view(np.pad(ratios, depth, constant_values=1), (2 * depth + 1,) * 2)[outline]
    return float(np.percentile(nearby.max(axis=(1, 2)), 25))


class Studio:
    """Draws a map with and without fighters and shots, which it puts in the open at random."""

    def __init__(self, window: "arcade.Window", content: Content, rules: Rules, seed: int) -> None:
        from game.client.scene import Scene  # arcade must not be imported before the window's options are set
        from game.client.scene.camera import Camera

        self._window = window
        self._rules = rules
        self._dice = Random(seed)
        self._scene = Scene(window, content, rules)
        self._camera = Camera(shake=0)
        self._camera.resize(*window.size)
        self._terrain = read_layout(rules.map).terrain
        with Match(MatchConfig(rules, (Seat("Model"),)), seed) as match:
            self._model = match.step()
        self._empty = self._model._replace(fighters={}, events=())

    def close(self) -> None:
        self._scene.close()

    def sightings(self, outfits: Sequence[tuple[str, Team]], weapons: Sequence[str]) -> Iterator[Sighting]:
        """Of one view. An outfit is a colour and a team."""
        rows, columns = np.nonzero(~self._terrain.blocks)
        middle = self._dice.randrange(len(rows))
        self._camera.jump_to(float(columns[middle]), float(rows[middle]))
        places = self._open_places()
        worn = {place: self._dice.choice(outfits) for place in places}
        for place, contrast in self._contrasts(self._with_fighters(worn), places, dt=1):
            colour, team = worn[place]
            yield Sighting(True, team or colour, contrast)
        fired = {place: self._dice.choice(weapons) for place in places}
        for place, contrast in self._contrasts(self._with_shots(fired), places, dt=0.05):
            yield Sighting(False, fired[place], contrast)

    def _open_places(self) -> list[Point]:
        left, bottom, right, top = self._camera.bounds(-CELL / 2)
        across = np.arange(left + self._dice.uniform(0, 1), right, CELL)
        up = np.arange(bottom + self._dice.uniform(0, 1), top, CELL)
        places = [(float(x), float(y)) for x in across for y in up]
        return [(x, y) for x, y in places if y > 0 and self._terrain.kind_at(x, y).is_open]

    def _with_fighters(self, worn: Mapping[Point, tuple[str, Team]]) -> Snapshot:
        model = self._model.fighters[0]
        players = {}
        fighters = {}
        for number, ((x, y), (colour, team)) in enumerate(worn.items()):
            motion = model.motion._replace(x=x, y=y, hook_x=x, hook_y=y)
            players[number] = self._model.players[0]._replace(player=number, colour=colour, team=team)
            fighters[number] = model._replace(player=number, team=team, motion=motion, protected=False)
        return self._empty._replace(players=players, fighters=fighters)

    def _with_shots(self, fired: Mapping[Point, str]) -> Snapshot:
        shots = []
        beams = []
        for number, ((x, y), weapon) in enumerate(fired.items()):
            angle = self._dice.uniform(0, math.tau)
            dx = math.cos(angle)
            dy = math.sin(angle)
            if self._rules.weapons[weapon].behaviour == "beam":
                reach = BEAM_LENGTH / 2
                beams.append(Beamed(0, weapon, ((x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach))))
            else:
                shots.append(ProjectileView(number, 0, weapon, x, y, dx * SHOT_SPEED, dy * SHOT_SPEED))
        return self._empty._replace(projectiles=tuple(shots), events=tuple(beams))

    def _contrasts(self, snapshot: Snapshot, places: Sequence[Point], dt: float) -> Iterator[tuple[Point, float]]:
        self._scene.take(snapshot._replace(projectiles=()))  # which would leave smoke
        drawn = self._picture(snapshot, dt)
        self._scene.reset()
        behind = self._picture(self._empty, 0)
        depth = max(round(EDGE_DEPTH * self._camera.scale), 1)
        for x, y in places:
            left, bottom = map(round, self._camera.to_screen(x - CELL / 2, y - CELL / 2))
            right, top = map(round, self._camera.to_screen(x + CELL / 2, y + CELL / 2))
            cell = np.s_[bottom:top, left:right]
            yield (x, y), outline_contrast(drawn[cell], behind[cell], depth)

    def _picture(self, snapshot: Snapshot, dt: float) -> Pixels:
        self._scene.draw(snapshot, snapshot, 1, dt, self._camera)
        width, height = self._window.get_framebuffer_size()
        return np.frombuffer(self._window.ctx.screen.read(), np.uint8).reshape(height, width, 3)


def _any_colour(dice: Random) -> str:
    return f"#{dice.randrange(1 << 24):06x}"


def _recoloured(figures: object, dice: Random) -> object:
    if isinstance(figures, dict):
        return {key: _recoloured(value, dice) for key, value in figures.items()}
    if isinstance(figures, list | tuple):
        return [_recoloured(value, dice) for value in figures]
    return _any_colour(dice) if isinstance(figures, str) and figures.startswith("#") else figures


def write_made_up_themes(mod: Path, content: Content, count: int, dice: Random) -> None:
    """Each is one of the others, with every colour picked at random."""
    themes = [content.theme(name) for name in content.library.sources("themes")]
    folder = mod / "themes"
    folder.mkdir()
    for number in range(count):
        figures = _recoloured(dice.choice(themes).model_dump(exclude_unset=True), dice)
        (folder / f"{MADE_UP}_{number}.yaml").write_text(json.dumps(figures), encoding="utf-8")


def sightings_on(
    window: "arcade.Window", content: Content, map: str, theme: str, views: int, seed: int
) -> list[Sighting]:
    """On a made-up theme, fighters and shots have made-up colours too."""
    dice = Random(seed)
    rules = content.rules(map, "dm").with_mode(countdown=0)
    flying = {name: spec for name, spec in rules.weapons.items() if spec.behaviour != "swing"}
    outfits: list[tuple[str, Team]] = [*((colour, "") for colour in FIGHTER_COLOURS), *(("", team) for team in TEAMS)]
    if theme.startswith(MADE_UP):
        outfits = [(_any_colour(dice), "") for _ in range(50)]
        flying = {name: spec.model_copy(update={"colour": _any_colour(dice)}) for name, spec in flying.items()}
    themed = rules.map.model_copy(update={"theme": theme})
    rules = rules.model_copy(update={"map": themed, "weapons": rules.weapons | flying})
    with closing(Studio(window, content, rules, seed)) as studio:
        return [sighting for _ in range(views) for sighting in studio.sightings(outfits, list(flying))]


def _cells(figures: Sequence[float]) -> list[str]:
    enough = sum(figure >= ENOUGH for figure in figures) / len(figures)
    return [f"{min(figures):.1f}", f"{np.median(figures):.1f}", f"{enough:.1%} of {len(figures)}"]


def _row(name: str, sightings: Sequence[Sighting]) -> list[str]:
    fighters = [sighting.contrast for sighting in sightings if sighting.is_fighter]
    shots = [sighting.contrast for sighting in sightings if not sighting.is_fighter]
    return [name, *_cells(fighters), *_cells(shots)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--mod", type=Path, action="append", default=[], help="measures its themes and weapons too")
    parser.add_argument("--maps", nargs="+", default=["grove", "belfry", "reef"])
    parser.add_argument("--views", type=int, default=4, help="of each map in each theme")
    parser.add_argument("--made-up", type=int, default=20, help="themes in which every colour is picked at random")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    dice = Random(args.seed)
    found: dict[str, list[Sighting]] = defaultdict(list)
    with TemporaryDirectory() as made_up, closing(open_window(Settings(vsync=False))) as window:
        write_made_up_themes(Path(made_up), load_content(tuple(args.mod)), args.made_up, dice)
        content = load_content((*args.mod, Path(made_up)))
        for theme in sorted(content.library.sources("themes")):
            name, maps = (MADE_UP, [dice.choice(args.maps)]) if theme.startswith(MADE_UP) else (theme, args.maps)
            for map in maps:
                found[name] += sightings_on(window, content, map, theme, args.views, dice.randrange(1 << 30))
    print(text_table(HEADS, [_row(name, sightings) for name, sightings in found.items()]))
    everything = [(sighting, name) for name, sightings in found.items() for sighting in sightings]
    worst, theme_name = min(everything, key=lambda pair: pair[0].contrast)
    print(f"The worst is {worst.what} on {theme_name}.")


if __name__ == "__main__":
    main()
