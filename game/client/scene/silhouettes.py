"""The outlines of distant things. Each repeats every PERIOD tiles, and rises from 0 to about 1."""

import itertools
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from components.specs.theme import Silhouette
from game.client.scene import buildings, skylines
from game.client.scene.bands import PERIOD, Band, Line, ridge, uneven_cuts, waves


def _hills(rng: Generator, relief: float) -> list[Band]:
    x = np.linspace(0, PERIOD, 57)
    return [ridge(x, waves(x, rng, (3, 5, 8)))]


def _peaks(rng: Generator, relief: float) -> list[Band]:
    """Overlapping mountains, the tallest hindmost."""
    summits_x = uneven_cuts(rng, round(PERIOD / (relief * 0.8 + 1)))[:-1]
    heights = np.where(np.arange(len(summits_x)) % 2, 0.62, 1) * rng.uniform(0.7, 1, len(summits_x))
    bands = []
    for summit, middle in sorted(zip(heights, summits_x, strict=True), reverse=True):
        across = np.array([-1, -0.52, -0.38, 0, 0.14, 0.3, 0.45, 1]) + rng.uniform(-0.04, 0.04, 8)
        x = middle + across * summit * relief * 1.25
        top = summit * np.array([0, 0.47, 0.52, 1, 0.86, 0.64, 0.58, 0])
        # The sunny face lies right of a spur that zigzags down from the summit.
        spur = summit * np.array([1, 0.5, 0.42, 0.04, 0])
        peak = int(top.argmax())
        bands.append(ridge(x, np.concatenate([top[:peak], spur])))
        bands.append(Band(x[peak:], spur, top[peak:], lit=True))
    return bands


def _mesas(rng: Generator, relief: float) -> list[Band]:
    edges = uneven_cuts(rng, 8)
    ridges = []
    faces = []
    for left, right in itertools.pairwise(edges):
        summit = rng.uniform(0.5, 1)
        flat = rng.uniform(0.06, 0.24)
        side = np.array([flat, flat + 0.025, flat + 0.055, flat + 0.075, flat + 0.17, 0.5])
        heights = summit * np.array([1, 0.74, 0.71, 0.36, 0.1, 0])
        x = left + (right - left) * (0.5 + np.concatenate([-side[::-1], side]))
        top = np.concatenate([heights[::-1] * np.array([1, 1, 1.2, 0.85, 0.85, 0.97]), heights])
        ridges.append(ridge(x, top))
        # The sunny face starts a little before the right end of the flat top.
        brink = len(side)
        inner = x[brink] - (x[brink] - x[brink - 1]) * 0.3
        face_x = np.concatenate([[inner], x[brink:]])
        face_top = np.interp(face_x, x, top)
        faces.append(Band(face_x, face_top * np.array([1, 0.3, 0.3, 0.25, 0.2, 0, 0]), face_top, lit=True))
    return ridges + faces


def _trees(rng: Generator, count: int, across: Line, up: Line, share: float) -> list[Band]:
    """Crowns of one outline, side by side on a hill. They make `share` of the height."""
    edges = uneven_cuts(rng, count)
    widths = np.diff(edges)[:, None]
    x = np.append(edges[:-1, None] + widths * across, PERIOD)
    crowns = np.append(widths / widths.max() * up, 0)
    hill = waves(edges, rng, (2, 5)) * (1 - share)
    soil = np.interp(x, edges, hill)
    return [ridge(edges, hill), Band(x, soil, soil + crowns * share)]  # narrow slices are dear, so keep them short


def _woods(rng: Generator, relief: float) -> list[Band]:
    turn = np.linspace(0.5, np.pi - 0.5, 7)
    across = (np.cos(turn[0]) - np.cos(turn[:-1])) / (2 * np.cos(turn[0]))
    up = (np.sin(turn[:-1]) - np.sin(0.5)) * 1.9
    count = round(PERIOD / (0.6 * relief + 0.6))
    return _trees(rng, count, across, up, share=0.3)


def _pines(rng: Generator, relief: float) -> list[Band]:
    across = np.array([0, 0.27, 0.31, 0.5, 0.69, 0.73])
    up = np.array([0, 0.46, 0.42, 1, 0.42, 0.46])
    count = round(PERIOD / (0.3 * relief + 0.6))
    return _trees(rng, count, across, up, share=0.6)


def _clouds(rng: Generator, relief: float) -> list[Band]:
    edges = uneven_cuts(rng, 7)
    clouds = []
    for left, right in itertools.pairwise(edges):
        base = rng.uniform(0, 6 / relief)
        size = rng.uniform(0.55, 1)
        puffs = uneven_cuts(rng, 4) / PERIOD
        arc = (1 - np.cos(np.linspace(0, np.pi, 9)[:-1])) / 2
        across = np.append(puffs[:-1, None] + np.diff(puffs)[:, None] * arc, 1)
        bulge = np.append(np.diff(puffs)[:, None] * np.sqrt(arc * (1 - arc)), 0)
        joints = np.interp(across, puffs, (0, 0.38, 0.62, 0.32, 0))
        x = left + across * size * min(right - left, 10)
        clouds.append(Band(x, np.full_like(x, base), base + size * (joints + bulge * 2.2)))
    return clouds


def _aurora(rng: Generator, relief: float) -> list[Band]:
    x = np.linspace(0, PERIOD, 97)
    hem = waves(x, rng, (2, 5, 9)) * 0.7
    rays = 0.3 + 0.45 * waves(x, rng, (3, 7)) + 0.18 * waves(x, rng, (23, 31))
    return [Band(x, hem, hem + rays), Band(x, hem - 0.16, hem, lit=True)]


OUTLINES: dict[Silhouette, Callable[[Generator, float], list[Band]]] = {
    "hills": _hills,
    "peaks": _peaks,
    "mesas": _mesas,
    "woods": _woods,
    "pines": _pines,
    "sea": skylines.sea,
    "islands": skylines.islands,
    "ruins": skylines.ruins,
    "towers": skylines.towers,
    "works": buildings.works,
    "spires": buildings.spires,
    "arches": buildings.arches,
    "clouds": _clouds,
    "aurora": _aurora,
}
FLOATING = ("clouds", "aurora")
