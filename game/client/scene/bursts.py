"""What each effect is made of. Sprays are drawn in the order given.

A spray's first three figures are its count, its life in seconds and its size in tiles.
"""

from game.client.scene.particles import Burst, Spray

WHITE = "#ffffff"
DUST = "#f6efe2"
WOOD = "#a85a30"
PALE_WOOD = "#f0b968"


def _ring(life: float, size: float, colour: str = "", fill: float = 0.3) -> Spray:
    return Spray(1, life, size * 0.25, size, ring=fill, colour=colour)


def _sparks(count: int, speed: float, fan: float = 360, colour: str = "", size: float = 0.08) -> Spray:
    return Spray(count, 0.28, size, speed=speed, fan=fan, drag=8, gravity=12, streak=0.035, colour=colour)


def _puffs(count: int, speed: float, heading: float, fan: float, size: float = 0.24) -> Spray:
    return Spray(count, 0.42, size, speed=speed, heading=heading, fan=fan, gravity=-3, colour=DUST, opacity=0.85)


def _splinters(count: int, life: float, size: float, heading: float, fan: float, colour: str) -> Spray:
    return Spray(count, life, size, speed=15, heading=heading, fan=fan, drag=2, gravity=22, streak=0.06, colour=colour)


def _paper(colour: str = "") -> Spray:
    return Spray(14, 1.6, 0.16, speed=24, heading=90, fan=150, drag=3, gravity=9, streak=0.02, colour=colour)


STEP = Burst(_puffs(2, 2.2, 90, 110, 0.19))
JUMP = Burst(_puffs(3, 5.5, 10, 25), _puffs(3, 5.5, 170, 25))
LAND = Burst(_puffs(4, 8, 10, 20, 0.28), _puffs(4, 8, 170, 20, 0.28))
AIR_JUMP = Burst(_ring(0.26, 0.95, WHITE, 0.4), _puffs(6, 6, -90, 150))
DASH = Burst(_ring(0.25, 1.3, WHITE), _sparks(6, 22, 50, WHITE), _puffs(4, 6, 0, 100, 0.3))
HOOK_BITE = Burst(_ring(0.16, 0.6, WHITE), Spray(5, 0.45, 0.11, speed=7, fan=130, drag=2, gravity=36, colour=DUST))
HOOK_SLIP = Burst(_ring(0.14, 0.5, "#ffe98a"), _sparks(8, 17, 170, "#ffe98a"))
MUZZLE = Burst(_sparks(3, 18, 45, size=0.06))
IMPACT = Burst(_puffs(2, 2.5, 0, 120, 0.2), _sparks(4, 13, 140), Spray(1, 0.09, 0.3, colour=WHITE))
SMOKE = Burst(Spray(1, 0.34, 0.22, speed=0.8, gravity=-2, colour="#efe9f0", opacity=0.6))
TRAIL = Burst(
    Spray(1, 0.7, 0.34, speed=0.7, gravity=-1, colour="#8d84a3", opacity=0.55),
    Spray(1, 0.55, 0.27, speed=0.7, gravity=-1, colour="#fffaf2", opacity=0.9),
)
HIT = Burst(
    Spray(6, 0.5, 0.15, speed=12, fan=100, drag=3, gravity=30, streak=0.012),
    Spray(5, 0.16, 0.09, speed=20, fan=220, drag=12, start=0.5, streak=0.03, colour=WHITE),
)
THUMP = Burst(_ring(0.18, 1.3, WHITE, 0.35), _sparks(9, 26, 360, "#ffe36b", 0.11), Spray(1, 0.07, 0.6, colour=WHITE))
DEATH = Burst(
    _ring(0.36, 2.6, WHITE, 0.25),
    Spray(8, 0.5, 0.62, speed=9, drag=7),
    Spray(16, 1.0, 0.23, speed=17, drag=2.2, gravity=30, streak=0.014),
    _sparks(10, 34, 360, WHITE, 0.11),
    Spray(1, 0.09, 0.8, colour=WHITE),
)
CHIP = Burst(
    _splinters(4, 0.28, 0.07, 0, 110, WOOD),
    _splinters(4, 0.28, 0.06, 0, 130, PALE_WOOD),
    Spray(1, 0.08, 0.35, colour=WHITE),
)
SHATTER = Burst(
    _ring(0.25, 1.5, WHITE, 0.25),
    _puffs(7, 6, 90, 360, 0.45),
    _splinters(10, 0.55, 0.12, 90, 160, WOOD),
    _splinters(10, 0.55, 0.09, 90, 170, PALE_WOOD),
)
SPAWN = Burst(_ring(0.4, 1.7), Spray(10, 0.3, 0.09, speed=-14, start=2.1, drag=7, streak=0.03, colour=WHITE))
SPARKLE = Burst(_ring(0.28, 1.0), Spray(7, 0.5, 0.11, speed=6, gravity=-7))
LAUNCH = Burst(_ring(0.3, 1.5), _sparks(8, 34, 45, size=0.11), _sparks(5, 44, 25, WHITE), _puffs(5, 7, 180, 200))
VANISH = Burst(
    Spray(1, 0.26, 1.7, 0.1, ring=0.25),
    Spray(10, 0.26, 0.1, speed=-15, start=2.2, drag=7, streak=0.04),
    Spray(1, 0.16, 0.7, colour=WHITE),
)
APPEAR = Burst(_ring(0.36, 2.4), _ring(0.24, 1.5, WHITE), _sparks(12, 20, size=0.11))
SPLASH = Burst(
    Spray(9, 0.65, 0.2, speed=13, heading=90, fan=80, drag=1.2, gravity=34, streak=0.015),
    Spray(8, 0.55, 0.13, speed=15, heading=90, fan=110, drag=1.2, gravity=34, streak=0.02, colour=WHITE),
    Spray(5, 0.7, 0.1, 0.2, speed=7, heading=-90, fan=110, gravity=-4, ring=0.6, colour=WHITE, opacity=0.8),
)
# Sized for a blast one tile in radius.
BLAST = Burst(
    Spray(8, 0.62, 0.24, speed=2.6, drag=6, gravity=-5, delay=0.04, colour="#5a4a66", opacity=0.9),
    Spray(9, 0.36, 0.25, speed=5.0, drag=13, colour="#f4552f"),
    Spray(6, 0.32, 0.23, speed=3.2, drag=13, colour="#ffa132"),
    Spray(4, 0.26, 0.2, speed=1.7, drag=13, colour="#ffe36b"),
    Spray(1, 0.08, 0.25, colour="#fffbe6"),
    Spray(1, 0.2, 0.4, 0.9, ring=0.14, colour="#fff4cf", opacity=0.55),
    Spray(11, 0.5, 0.028, speed=6.5, drag=5, start=0.3, gravity=16, streak=0.04, colour="#ffe27a"),
)
CONFETTI = Burst(_ring(0.55, 4.0, fill=0.18), _paper(), _paper(WHITE), _paper("#ffd45e"))
