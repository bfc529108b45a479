"""The fighters and the shots, as tables for the kernels. They are written at every step."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from components.snapshot import FighterView, ProjectileView
from components.units import MAX_FIGHTERS
from game.env.view import Table, record_type
from systems.movement.records import MOTION, Rows
from systems.projectiles import MAX_IN_FLIGHT

PER_SHOT_SPEED = 1 / 100
FIGHTER = np.dtype(
    [(name, MOTION[name]) for name in MOTION.names or ()]
    + [(name, "i4") for name in ("alive", "aim", "health", "armour", "protected", "carries")]
    + [("weapon", "f8")]
)
SHOT = record_type(whole="", real="x y side vx vy weapon")
SHOT_COLUMNS = len(SHOT.names or ())


class Movers:
    """`fighters` and `ammo` have a row for each player."""

    def __init__(self, full_ammo: Mapping[str, int], weapon_codes: Mapping[str, float]) -> None:
        self.fighters = np.zeros(MAX_FIGHTERS, FIGHTER)
        self.ammo = np.zeros((MAX_FIGHTERS, len(full_ammo)))
        self._full_ammo = full_ammo
        self._weapon_codes = weapon_codes
        self._noted_ammo: list[dict[str, int] | None] = [None] * MAX_FIGHTERS
        self._living: list[int] = []
        self._write_fighter = list(map(Rows(self.fighters).writer, range(MAX_FIGHTERS)))
        shots = np.zeros(MAX_IN_FLIGHT, SHOT)
        self._write_shot = list(map(Rows(shots).writer, range(MAX_IN_FLIGHT)))
        self._shots = shots.view(np.float64).reshape(-1, SHOT_COLUMNS)

    def follow(self, fighters: Mapping[int, FighterView], carriers: Collection[int]) -> None:
        if (living := list(fighters)) != self._living:
            self.fighters["alive"] = False
            self._living = living
        codes = self._weapon_codes
        for player, _, _, motion, command, health, armour, weapon, ammo, protected in fighters.values():
            write = self._write_fighter[player]
            write(*motion, True, command.aim, health, armour, protected, player in carriers, codes[weapon])
            if ammo is not self._noted_ammo[player]:
                self._note_ammo(player, ammo)

    def shot_table(self, shots: Sequence[ProjectileView], sides: Mapping[int, int]) -> Table:
        codes = self._weapon_codes
        for index, (_, owner, weapon, x, y, vx, vy) in enumerate(shots):
            self._write_shot[index](x, y, sides[owner], vx * PER_SHOT_SPEED, vy * PER_SHOT_SPEED, codes[weapon])
        return self._shots[: len(shots)]

    def _note_ammo(self, player: int, ammo: dict[str, int]) -> None:
        self._noted_ammo[player] = ammo
        fulls = self._full_ammo.items()
        self.ammo[player] = [ammo.get(name, 0) / full if full else name in ammo for name, full in fulls]
