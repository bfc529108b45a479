"""What each effect is made of. Sprays are drawn in the order given."""

from game.client.scene.particles import Burst, Spray

WHITE, DUST, INK = "#ffffff", "#f6efe2", "#1d1830"


def _ring(life: float, size: float, colour: str = "", fill: float = 0.3) -> Spray:
    return Spray(1, life, size * 0.25, size, ring=fill, colour=colour)


def _sparks(count: int, speed: float, fan: float = 360, colour: str = "", size: float = 0.08) -> Spray:
    return Spray(count, 0.28, size, speed=speed, fan=fan, drag=8, gravity=12, streak=0.035, colour=colour)


def _puffs(count: int, speed: float, heading: float, fan: float, size: float = 0.24) -> Spray:
    return Spray(count, 0.42, size, speed=speed, heading=heading, fan=fan, gravity=-3, colour=DUST, opacity=0.85)


STEP = Burst(_puffs(2, 2.2, 90, 110, 0.19))
JUMP = Burst(_puffs(3, 5.5, 10, 25), _puffs(3, 5.5, 170, 25))
LAND = Burst(_puffs(4, 8, 10, 20, 0.28), _puffs(4, 8, 170, 20, 0.28))
AIR_JUMP = Burst(_ring(0.26, 0.95, WHITE, 0.4), _puffs(6, 6, -90, 150))
DASH = Burst(_ring(0.25, 1.3, WHITE), _sparks(6, 22, 50, WHITE), _puffs(4, 6, 0, 100, 0.3))
DASH_TRAIL = Burst(
    *(Spray(1, 0.24, 0.46, start=start, opacity=0.5) for start in (0, 0.3)),
    Spray(2, 0.22, 0.05, speed=9, fan=14, start=0.3, streak=0.09, colour=WHITE),
)
HOOK_BITE = Burst(_ring(0.16, 0.6, WHITE), Spray(5, 0.45, 0.11, speed=7, fan=130, drag=2, gravity=36, colour=DUST))
HOOK_SLIP = Burst(_ring(0.14, 0.5, "#ffe98a"), _sparks(8, 17, 170, "#ffe98a"))
MUZZLE = Burst(_sparks(3, 18, 45, size=0.06))
IMPACT = Burst(_puffs(2, 2.5, 0, 120, 0.2), _sparks(4, 13, 140), Spray(1, 0.09, 0.3, colour=WHITE))
SMOKE = Burst(Spray(2, 0.45, 0.2, speed=0.9, gravity=-2, colour="#e4dfe8", opacity=0.65))
HIT = Burst(
    _ring(0.16, 0.95, WHITE),
    Spray(6, 0.5, 0.15, speed=12, fan=100, drag=3, gravity=30, streak=0.012),
    _sparks(4, 19, 200, WHITE),
)
DEATH = Burst(
    _ring(0.36, 2.6, WHITE, 0.25),
    Spray(8, 0.5, 0.62, speed=9, drag=7),
    Spray(16, 1.0, 0.23, speed=17, drag=2.2, gravity=30, streak=0.014),
    _sparks(10, 34, 360, WHITE, 0.11),
    Spray(1, 0.13, 0.95, colour=WHITE),
)
SPAWN = Burst(_ring(0.4, 1.7), Spray(10, 0.3, 0.09, speed=-14, start=2.1, drag=7, streak=0.03, colour=WHITE))
SPARKLE = Burst(_ring(0.28, 1.0), Spray(7, 0.5, 0.11, speed=6, gravity=-7))
# Sized for a blast one tile in radius.
BLAST = Burst(
    Spray(7, 0.75, 0.23, speed=3.6, drag=6, gravity=-3, delay=0.04, colour="#55465e", opacity=0.9),
    Spray(7, 0.42, 0.27, speed=3.6, drag=9, colour="#ff6a35"),
    Spray(5, 0.3, 0.24, speed=2.3, drag=9, colour="#ffc93f"),
    Spray(1, 0.14, 0.33, colour="#fffbe6"),
    _ring(0.24, 0.85, "#fff4cf", 0.2),
    Spray(12, 0.5, 0.026, speed=7.5, drag=5, gravity=16, streak=0.04, colour="#ffe27a"),
)
CONFETTI = Burst(
    _ring(0.55, 4.0, fill=0.18),
    *(
        Spray(14, 1.6, 0.16, speed=24, heading=90, fan=150, drag=3, gravity=9, streak=0.02, colour=colour)
        for colour in ("", WHITE, "#ffd45e")
    ),
)
