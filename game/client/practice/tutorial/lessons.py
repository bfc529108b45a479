"""What the course teaches, in order. Places are those of course.yaml."""

from collections.abc import Callable
from typing import NamedTuple

from components.events import Did, Died, Feat, FlagChanged, FlagNews
from components.snapshot import FighterView, Snapshot
from components.units import Point

PassCheck = Callable[[FighterView, Snapshot], bool]


class Lesson(NamedTuple):
    title: str
    text: str
    actions: tuple[str, ...]  # whose keys are shown
    start: Point  # where a fall puts the player back
    goal: Point  # where the arrow points
    passed: PassCheck
    has_flags: bool = False


def _stands_past(x: float) -> PassCheck:
    return lambda fighter, _: fighter.motion.x > x and bool(fighter.motion.on_ground)


def _did(feat: Feat) -> PassCheck:
    def passed(fighter: FighterView, snapshot: Snapshot) -> bool:
        feats = [event for event in snapshot.events if isinstance(event, Did)]
        return any(did.player == fighter.player and did.feat == feat for did in feats)

    return passed


def _flag_was(news: FlagNews) -> PassCheck:
    def passed(fighter: FighterView, snapshot: Snapshot) -> bool:
        changes = [event for event in snapshot.events if isinstance(event, FlagChanged)]
        return any(change.by == fighter.player and change.news == news for change in changes)

    return passed


def _dropped(fighter: FighterView, _: Snapshot) -> bool:
    return fighter.motion.x > 50 and fighter.motion.y < 14


def _dashed_across(fighter: FighterView, snapshot: Snapshot) -> bool:
    return _did("dash")(fighter, snapshot) or _stands_past(96)(fighter, snapshot)


def _killed(fighter: FighterView, snapshot: Snapshot) -> bool:
    deaths = [event for event in snapshot.events if isinstance(event, Died)]
    return any(died.by == fighter.player and died.player != fighter.player for died in deaths)


def _switched_back(fighter: FighterView, _: Snapshot) -> bool:
    return len(fighter.ammo) > 1 and fighter.command.weapon == fighter.weapon


DUMMY_AT = (227.5, 20.5)
HOME = (256.5, 20.5)
THEIR_FLAG = (287.5, 24.5)
LESSONS = (
    Lesson("Run", "Head right.", ("left", "right"), (12.5, 4.5), (23, 4.5), _stands_past(20)),
    Lesson("Jump", "Hold the key to jump higher.", ("jump",), (20.5, 4.5), (29, 8.5), _stands_past(26)),
    Lesson("Double jump", "Press again in the air.", ("jump", "jump"), (29.5, 8.5), (45, 16.5), _stands_past(42)),
    Lesson("Drop", "Thin platforms let you through.", ("down",), (45.5, 16.5), (57, 16.5), _dropped),
    Lesson("Dash", "A burst of speed, the way you steer.", ("right", "dash"), (57.5, 8.5), (76, 8.5), _dashed_across),
    Lesson(
        "Dash upward",
        "Jump twice, then dash up. Landing refills both.",
        ("up", "dash"),
        (84.5, 8.5),
        (99, 20.5),
        _stands_past(96),
    ),
    Lesson(
        "Hook",
        "Aim at the roof and hold. Let go, and hook again.",
        ("right", "hook"),
        (101.5, 20.5),
        (160, 20.5),
        _stands_past(156),
    ),
    Lesson(
        "Metal",
        "The hook slips off metal plates. Aim at the rock.",
        ("right", "hook"),
        (159.5, 20.5),
        (206, 20.5),
        _stands_past(202),
    ),
    Lesson("Hook a fighter", "The hook drags others, too.", ("hook",), (208.5, 20.5), DUMMY_AT, _did("hook_fighter")),
    Lesson("Fire", "Aim with the mouse. Quick clicks fire fastest.", ("fire",), (208.5, 20.5), DUMMY_AT, _killed),
    Lesson(
        "Weapons",
        "Pick up the launcher, then change weapon.",
        ("previous_weapon", "next_weapon"),
        (208.5, 20.5),
        (242.5, 23.5),
        _switched_back,
    ),
    Lesson(
        "Their flag", "You are blue. Touch the red flag to take it.", (), HOME, THEIR_FLAG, _flag_was("taken"), True
    ),
    Lesson(
        "Capture",
        "Carry it to your own flag. That must be at home.",
        (),
        HOME,
        HOME,
        _flag_was("captured"),
        True,
    ),
)
