import pytest

from components.specs.weapon import WeaponSpec
from systems.ai.tactics.armoury import Gun


@pytest.mark.parametrize(
    "figures",
    [
        {"damage": 0},
        {"speed": 1, "lifetime": 0.02},
        {"blast_radius": 20, "blast_damage": 1000, "self_damage": 1},
        {"gravity": 200, "speed": 1},
        {"spread": 360, "pellets": 20},
    ],
)
def test_any_legal_weapon_has_a_sane_range(figures):
    gun = Gun(WeaponSpec(**figures))
    assert 0 <= gun.nearest <= gun.furthest < 100
    assert all(0 <= gun.odds(tiles) <= 1 for tiles in range(99))
