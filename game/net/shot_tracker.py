"""Shots as rows. A row stays as it is for as long as its shot flies as expected, so it is sent only once."""

import math
from typing import NamedTuple

from components.snapshot import ProjectileView, Snapshot
from game.net.frames import FRAME_TICKS, MAX_SHOTS, TRACK_TICKS, Format, stated_at
from game.net.rows import PLACE_STEPS, SPEED_STEPS, ShotRow
from game.net.table_writer import PackedRows, TableWriter
from game.net.viewpoint import Placed

TRACK_SLACK = 0.15  # tiles that a shot may stray from the flight that clients work out for it


class _Track(NamedTuple):
    key: int
    row: ShotRow
    packed: PackedRows


class ShotTracker:
    def __init__(self, format: Format, writer: TableWriter) -> None:
        self.placed: list[Placed] = []
        self._format = format
        self._pack = writer.packer(format.shots)
        self._tracks: dict[int, _Track] = {}  # by the projectile's id
        self._now = 0
        self._next_key = 0

    def take(self, snapshot: Snapshot) -> None:
        self._now = snapshot.tick
        before = self._tracks
        used = {track.key for track in before.values()}
        self._tracks = {}
        self.placed = []
        for view in snapshot.projectiles:
            track = before.get(view.id)
            if track is None:
                if len(used) >= MAX_SHOTS:
                    continue
                track = self._track(self._take_free_key(used), view)
            elif not self._still_holds(track.row, view):
                track = self._track(track.key, view)
            self._tracks[view.id] = track
            self.placed.append((view.x, view.y, view.owner, track.packed))

    def _still_holds(self, row: ShotRow, view: ProjectileView) -> bool:
        expected = self._format.shot_at(row, self._now, self._now)
        is_fresh = self._now - stated_at(row, self._now) < TRACK_TICKS - FRAME_TICKS
        return is_fresh and math.hypot(expected.x - view.x, expected.y - view.y) < TRACK_SLACK

    def _take_free_key(self, used: set[int]) -> int:
        key = self._next_key
        while key in used:
            key = (key + 1) % MAX_SHOTS
        used.add(key)
        self._next_key = (key + 1) % MAX_SHOTS
        return key

    def _track(self, key: int, view: ProjectileView) -> _Track:
        row = self._format.shots.row(
            view.owner,
            self._format.weapons.index(view.weapon),
            view.x * PLACE_STEPS,
            view.y * PLACE_STEPS,
            view.vx * SPEED_STEPS,
            view.vy * SPEED_STEPS,
            self._now % TRACK_TICKS // FRAME_TICKS,
        )
        return _Track(key, row, self._pack(key, *row))
