"""What a fighter can bring about, and the occurrences that each deed causes."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from components.body import Motion
from components.occurrence import NOBODY, Flourish, Occurrence
from components.units import TEAMS
from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.study import RuleStudy
from systems.prospects.trials import TrialRunner
from systems.rules.board import ZoneBox

# These last, and are worth so much a second. The rest are done in a moment.
Manner = Literal["stay", "attend", "accompany", "fly", "run", "climb", "wield"]
DeedKind = Literal[Manner, "enter", "exit", "touch", "smash", "meet", "kill", "die", "feat", "capture", "flag_return"]
MANNERS = ("stay", "attend", "accompany", "fly", "run", "climb", "wield")

TOGETHER = "(together)"  # as the name of a deed in a zone: the whole side is there
HITS_A_KILL = 4
SOME_THING = 0  # the number of any imagined thing
BESIDE = 2.0  # tiles
HIGH_UP = 0.85  # of the map's height


class Deed(NamedTuple):
    kind: DeedKind
    name: str = ""  # of a kind of thing, a weapon or a feat
    zone: str = ""  # in which it is done
    box: int = 0  # by its place
    other: int = NOBODY  # to whom it is done, or whose the thing is
    flourish: Flourish | None = None  # of a kill


def take_position(board: ImaginedBoard, player: int, deed: Deed) -> None:
    """Puts the fighter where the deed is done, as if they had always been there."""
    if box := _box_of(board, deed):
        board.put_at(player, box.area.position)
        if board.is_in_order(deed.zone):
            board.write_line(player, checkpoint=box.place)
        for friend in board.lines if deed.name == TOGETHER else ():
            if not board.are_enemies(player, friend):
                board.put_at(friend, box.area.position)
    x, y = board.position(player)
    if deed.kind in ("accompany", "meet", "kill"):
        board.put_at(deed.other, (x + BESIDE, y))
        if deed.flourish == "airborne":
            board.change(player, motion=Motion(x, y))
    elif deed.kind in ("attend", "touch"):
        board.change(player, beside=deed.name)
    elif deed.kind == "fly":
        board.change(player, motion=Motion(x, y))
    elif deed.kind == "run":
        board.change(player, motion=Motion(x, y, vx=board.rules.tuning.run_speed, on_ground=1))
    elif deed.kind == "wield":
        board.arm(player, deed.name)
    elif deed.kind == "climb":
        board.put_at(player, (x, HIGH_UP * len(board.rules.map.tiles.splitlines())))


def do_deed(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    """Afterwards everyone is apart again, so that the next deed starts as this did."""
    take_position(board, player, deed)
    board.flourishes = (deed.flourish,) if deed.flourish else ()
    _DOINGS[deed.kind](trials, board, player, deed)
    board.part(*board.lines)


def deeds_open_to(study: RuleStudy, board: ImaginedBoard, player: int) -> Iterator[Deed]:
    """Each that the rules may care about."""
    if not board.can_act(player):
        return
    for other in board.lines:
        if can_kill(board, player, other):
            yield Deed("kill", other=other)
        if study.minds_fighter_touches and other != player and board.motion(other):
            yield Deed("meet", other=other)
    for zone, boxes in board.zones.items():
        for box in boxes:
            if not board.is_in_order(zone):
                yield Deed("stay", zone=zone, box=box.place)
                yield Deed("enter", zone=zone, box=box.place)
            elif box.place == board.line(player).checkpoint:
                yield Deed("enter", zone=zone, box=box.place)
    loads = [fighter.carried for fighter in board.fighters.values() if fighter.carried]
    for kind in board.kinds.touchable:
        if board.stock.counts[kind] > loads.count(kind) or not (kind in loads or kind in study.counted):
            yield Deed("touch", kind)
    for kind in study.attended:
        if board.stock.counts[kind] or kind not in study.counted:
            yield Deed("attend", kind)
    for kind in board.kinds.breakable:
        if can_break(board, player, kind):
            yield Deed("smash", kind)
    if "capture" in study.by_event and is_enemy_flag(board, player, board.carried(player)):
        yield Deed("capture")


def can_kill(board: ImaginedBoard, player: int, other: int) -> bool:
    if not (board.are_enemies(player, other) and board.motion(player) and board.motion(other) and board.weapon(player)):
        return False
    return not (board.effect_on(player).disarmed or board.effect_on(other).protected)


def can_break(board: ImaginedBoard, player: int, kind: str) -> bool:
    health = board.rules.thing_kind(kind).components.health
    return health is not None and health.side != board.line(player).team


def can_carry(board: ImaginedBoard, player: int, kind: str) -> bool:
    portable = board.rules.thing_kind(kind).components.portable
    return portable.side in (None, board.line(player).team) if portable else is_enemy_flag(board, player, kind)


def is_enemy_flag(board: ImaginedBoard, player: int, kind: str) -> bool:
    return any(kind == f"{team}_flag" for team in TEAMS if team != board.line(player).team)


def _box_of(board: ImaginedBoard, deed: Deed) -> ZoneBox | None:
    return next((box for box in board.boxes(deed.zone) if box.place == deed.box), None)


def _enter(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    board.waiting.append(Occurrence("entry", player, name=deed.zone))
    if board.is_in_order(deed.zone):
        following = (deed.box + 1) % len(board.boxes(deed.zone))
        board.write_line(player, checkpoint=following)
        if following == 0:
            board.waiting.append(Occurrence("finish", player, name=deed.zone))
    trials.settle(board)


def _exit(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    board.part(player)
    trials.settle(board, Occurrence("exit", player, name=deed.zone))


def _touch(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    kind = deed.name
    parts = board.rules.thing_kind(kind).components
    pickup = Occurrence("pickup", player, name=kind)
    board.touched = kind, deed.zone
    if parts.portable or parts.flag:
        if not board.carried(player) and can_carry(board, player, kind):
            board.stock = board.stock.with_one_lifted(kind, deed.zone)
            board.change(player, carried=kind)
            trials.settle(board, pickup)
            return
    elif parts.gives:
        board.take_away(kind, deed.zone)
        board.give(player, kind)
        if parts.gives.weapon in trials.study.weapons:
            board.arm(player, parts.gives.weapon)
        board.waiting.append(pickup)
    trials.settle(board, Occurrence("touch", player, deed.other, kind, SOME_THING))


def _smash(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    if can_break(board, player, deed.name):
        board.take_away(deed.name, deed.zone)
        trials.settle(board, Occurrence("smash", player, name=deed.name))


def _meet(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    """The game tells of a touch to each of the two, the lower number first."""
    relation = "enemy" if board.are_enemies(player, deed.other) else "friend"
    first, second = sorted((player, deed.other))
    trials.settle(board, Occurrence("touch", first, second, relation), Occurrence("touch", second, first, relation))


def _kill(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    """With the shots and hits that it takes, any of which the rules may make the last."""
    victim = deed.other
    weapon = deed.name or board.weapon(player)
    board.arm(player, weapon)
    deaths = board.line(victim).deaths
    if not trials.study.by_event.keys().isdisjoint(("shot", "hit", "wound")):
        damage = board.health(victim) // HITS_A_KILL
        for _ in range(HITS_A_KILL):
            board.waiting.append(Occurrence("shot", player, weapon=weapon))
            board.post_blow("hit", "wound", player, victim, weapon, damage)
            trials.settle(board)
            if board.line(victim).deaths > deaths or not board.are_enemies(player, victim):
                return
    board.kill(victim, player, weapon)
    trials.settle(board)


def _die(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    board.kill(player, NOBODY, "")
    trials.settle(board)


def _feat(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    trials.settle(board, Occurrence("feat", player, name=deed.name))


def _capture(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    flag = board.carried(player)
    board.put_down(player, send_home=True)
    trials.settle(board, Occurrence("capture", player, name=flag))


def _return_flag(trials: TrialRunner, board: ImaginedBoard, player: int, deed: Deed) -> None:
    trials.settle(board, Occurrence("flag_return", player))


_DOINGS: dict[str, Callable[[TrialRunner, ImaginedBoard, int, Deed], None]] = {
    "enter": _enter,
    "exit": _exit,
    "touch": _touch,
    "smash": _smash,
    "meet": _meet,
    "kill": _kill,
    "die": _die,
    "feat": _feat,
    "capture": _capture,
    "flag_return": _return_flag,
}
