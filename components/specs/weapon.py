"""Weapons, as figures over a few general behaviours."""

from typing import Literal

from components.specs.applicability import Requirement, above_zero, among, given, only, unless
from components.specs.base import Colour, Named, quantity, setting

Behaviour = Literal["bullet", "grenade", "beam", "swing"]
QUICK_RELOAD = 0.3  # seconds, below which a shot costs little time
FULL_BLAST = 1 / 3  # share of the radius

_FLIES = among("behaviour", "bullet", "grenade")
_HAS_A_BLAST = above_zero("blast_radius")
_BLAST_ACTS = above_zero("blast_damage") | above_zero("blast_push") | given("effect")
_CLICKS_ARE_QUICKER = Requirement("it is no longer than `delay`", lambda gun, _: gun.click_delay <= gun.delay)
# As a file is read, any other weapon's `range` that can stand for another key is turned into that key.
_RANGE_COUNTS = Requirement(
    "the weapon is a beam, a bullet whose file has no `lifetime`, or a swing whose file has no `reach`",
    lambda gun, _: gun.behaviour == "beam",
)


class WeaponSpec(Named):
    """A weapon. Bots judge its range, lead and danger from these figures alone."""

    behaviour: Behaviour = setting(
        "bullet",
        "`bullet` flies until it hits, `grenade` is a body that can bounce, `beam` hits at once, "
        "`swing` hits all that is in `reach` and `arc`.",
    )
    slot: int = quantity(5, 1, 9, "key", "The number key that selects it. Weapons that share a key take turns.")
    damage: int = quantity(10, 0, 1000, "points", "Damage of one pellet, beam, swing or direct hit.")
    knockback: float = quantity(0, 0, 80, "tiles/s", "Push given to the fighter it hits.")
    recoil: float = quantity(0, 0, 80, "tiles/s", "Push given to the shooter.")
    delay: float = quantity(0.25, 0.02, 10, "seconds", "Time between shots while the button is held.")
    click_delay: float | None = quantity(
        None,
        0.02,
        10,
        "seconds",
        "Least time before a fresh click; else `delay`. A file that more than doubles `delay` does not inherit it.",
    )
    ammo: int = quantity(10, 0, 999, "shots", "Shots carried. 0 means that it never runs out.")
    pellets: int = quantity(1, 1, 20, "pellets", "Projectiles or beams in one shot.")
    spread: float = quantity(0, 0, 360, "degrees", "Width of the fan of pellets, or of a single one's scatter.")
    speed: float = quantity(69, 1, 300, "tiles/s", "Speed of a bullet or grenade as it leaves.")
    gravity: float = quantity(0, -100, 200, "tiles/s²", "Downward pull on a bullet or grenade.")
    lifetime: float = quantity(1, 0.02, 10, "seconds", "Flight time of a bullet, or the fuse of a grenade.")
    radius: float = quantity(0.1, 0.02, 0.4, "tiles", "Half the thickness of the projectile or beam.")
    turn_rate: float = quantity(0, 0, 1440, "degrees/s", "How fast a bullet or grenade turns after an enemy.")
    seek_cone: float = quantity(100, 1, 360, "degrees", "Width of the cone ahead in which it looks for one.")
    seek_range: float = quantity(18, 1, 40, "tiles", "Length of that cone. Walls hide an enemy from it.")
    range: float = quantity(
        25, 1, 200, "tiles", "Length of a beam, bounces included. Else it sets how far a shot goes."
    )
    reach: float = quantity(2.2, 0.5, 10, "tiles", "Length of a swing, from the middle of its user.")
    arc: float = quantity(130, 1, 360, "degrees", "Width of a swing, with the aim in its middle.")
    bounces: int = quantity(0, 0, 10, "bounces", "Times a bullet or beam is reflected by walls.")
    elasticity: float = quantity(0.5, 0, 1, "share", "Speed that a grenade keeps in a bounce.")
    burst_speed: float = quantity(9, 0, 1000, "tiles/s", "A grenade bursts on meeting a wall this hard, else bounces.")
    blast_radius: float = quantity(0, 0, 20, "tiles", "Reach of the blast where it ends. 0 means no blast.")
    blast_damage: int = quantity(0, 0, 1000, "points", "Damage in the blast's inner third, falling to 0 at its edge.")
    blast_push: float = quantity(0, 0, 80, "tiles/s", "Push of the blast, falling off likewise.")
    self_damage: float = quantity(0.5, 0, 1, "share", "Share of the damage that the shooter takes from it.")
    leaves: str | None = setting(
        None, "A thing or pickup that a shot becomes where it ends. The blast waits for that to explode.", max_length=60
    )
    most_left: int = quantity(3, 1, 16, "things", "How many of them one fighter can have. The oldest gives way.")
    left_for: float = quantity(60, 0.1, 600, "seconds", "Time until one of them vanishes.")
    effect: str | None = setting(None, "An effect put on whoever it hits, by its name in effects/.", max_length=60)
    effect_seconds: float = quantity(2, 0, 600, "seconds", "How long that lasts. 0 is for the rest of that life.")
    colour: Colour = setting("#ffd45e", "Colour of its shots.")
    sprite: str = setting("blaster", "The picture of the gun, by its name in sprites/.", max_length=60)
    shot_sprite: str | None = setting(None, "The picture of a shot in flight, pointing right.", max_length=60)
    trail: bool = setting(False, "Whether a shot in flight has a flame, and leaves a trail of smoke.")
    sound: str = setting("blaster", "The sound of a shot, by its name in sounds/.", max_length=60)
    optional: bool = setting(
        False,
        "Where the map and mode do not use it, the training environment leaves it out. "
        "In a `legend`, a thing of the same name is meant instead.",
    )

    applicability = (
        only("click_delay", _CLICKS_ARE_QUICKER, "raise `delay` instead"),
        only("speed", _FLIES | given("leaves")),
        only("gravity lifetime turn_rate shot_sprite trail", _FLIES),
        only("radius", unless("behaviour", "swing"), "a swing's size is its `reach` and `arc`"),
        only("seek_cone seek_range", above_zero("turn_rate"), "add such as `turn_rate: 130`"),
        only("range", _RANGE_COUNTS, "set `speed` and `lifetime`, or `reach`, instead"),
        only("reach arc", among("behaviour", "swing")),
        only(
            "bounces",
            among("behaviour", "bullet", "beam"),
            "for a grenade that bounces until its `lifetime` is over, give `burst_speed: 1000`",
        ),
        only("elasticity burst_speed", among("behaviour", "grenade")),
        only("elasticity", above_zero("burst_speed")),
        only("blast_radius", _BLAST_ACTS, "add `blast_damage`, since `damage` is for a direct hit alone"),
        only("blast_damage blast_push self_damage", _HAS_A_BLAST, "add such as `blast_radius: 4`"),
        only("most_left left_for", given("leaves")),
        only("effect_seconds", given("effect")),
    )

    @property
    def flight(self) -> float:
        """About how many tiles a bullet or a grenade can go over level ground."""
        straight = self.speed * self.lifetime
        return min(straight, self.speed**2 / abs(self.gravity)) if self.gravity else straight

    @property
    def reload(self) -> float:
        """Seconds between two clicks."""
        return min(self.delay, self.click_delay or self.delay)

    def blast_force(self, distance: float) -> float:
        """The share of the blast's damage and push that is felt so many tiles away."""
        if distance >= self.blast_radius:
            return 0.0
        return min((1 - distance / self.blast_radius) / (1 - FULL_BLAST), 1.0)
