"""The worth to one player of each zone, thing and fighter, wherever they may be."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property, partial
from typing import NamedTuple

from components.occurrence import NOBODY, Flourish
from systems.prospects.appraiser import A_STAY, Answer, Appraiser
from systems.prospects.deeds import TOGETHER, Deed, can_break, can_carry, can_kill, is_enemy_flag
from systems.prospects.imagined_board import ImaginedBoard

OTHERS_TRIED = 3  # who differ, when it asks what an enemy or a friend could do
A_FIGHT = 8.0  # seconds to a kill
NEGLIGIBLE = 0.01
WORTH_A_SHOT = 0.05
IF_THE_REST_COME = 0.5  # what a deed counts for, when it needs the whole side
DEAR = 0.8  # a loss that is more than any plain death's
OUTWEIGHED = 2.0  # times the worth of killing them, from which it keeps from an enemy who could kill it
WORTH_THE_TROUBLE = 2.0  # times a plain kill, from which it holds out for one with a flourish
ANY_OTHER_WEAPON = "(any)"


class BoxWorth(NamedTuple):
    stay: float = 0.0  # a second
    enter: float = 0.0
    siege: float = 0.0  # what it stands to lose in each second that an enemy stays, where it gains nothing itself
    raid: float = 0.0  # the same, by an enemy's entering
    shelters: bool = False  # whether it is harmed for being elsewhere


class ThingWorth(NamedTuple):
    touch: float
    smash: float
    threat: float  # what it stands to lose by an enemy's touching or breaking it, and cannot forestall
    attend: float  # a second
    repeats: bool  # whether the touch pays again for as long as it lasts


class FighterWorth(NamedTuple):
    kill: float = 0.0
    meet: float = 0.0
    accompany: float = 0.0  # a second
    threat: float = 0.0  # what it stands to lose by their killing it; of a friend, by the friend's being killed
    weapon: str = ""  # that makes the kill worth more than any other does
    flourish: Flourish | None = None  # without which the kill is not worth making


NO_ONE = FighterWorth()


class Worths:
    """Each is worked out when it is first asked for."""

    def __init__(self, appraiser: Appraiser, board: ImaginedBoard, player: int) -> None:
        self.appraiser = appraiser
        self.board = board
        self.player = player
        self._study = appraiser.study
        self._hints = {name: points / self._study.point for name, points in board.rules.mode.hints.items() if points}
        self._boxes: dict[tuple[str, int], BoxWorth] = {}
        self._things: dict[Deed, ThingWorth] = {}
        self._fighters: dict[int, FighterWorth] = {}

    @cached_property
    def death(self) -> float:
        """What it stands to lose by dying."""
        return -self.of(Deed("die"))

    @cached_property
    def own_killing(self) -> float:
        """What it stands to lose by being killed."""
        return max((self.fighter(rival).threat for rival in self.rivals), default=0.0)

    @cached_property
    def income(self) -> float:
        return self.appraiser.income(self.board, self.player)

    @cached_property
    def is_hunted(self) -> bool:
        """Whether it has nothing to gain from any enemy, and must keep from some."""
        rivals = [self.fighter(rival) for rival in self.rivals]
        wants_one = any(rival.meet > NEGLIGIBLE or (rival.kill > 0 and not self.fears(rival)) for rival in rivals)
        return any(map(self.fears, rivals)) and not wants_one

    @cached_property
    def rivals(self) -> list[int]:
        """Some enemies who can act, no two alike."""
        board = self.board
        able = [other for other in board.lines if board.are_enemies(self.player, other) and board.can_act(other)]
        return self._one_of_each(able)

    @cached_property
    def best_weapon(self) -> str:
        """One that the rules pay for holding, or for killing with; "" for none."""
        held = self.board.weapon(self.player)
        for weapon in self._study.weapons:
            gains = self.of(Deed("wield", weapon)) > NEGLIGIBLE
            would_lose = weapon == held and self.of(Deed("wield", ANY_OTHER_WEAPON)) < -NEGLIGIBLE
            if gains or would_lose:
                return weapon
        return next((self.fighter(rival).weapon for rival in self.rivals), "") if self._study.weapons else ""

    @cached_property
    def best_flourish(self) -> Flourish | None:
        return next((self.fighter(rival).flourish for rival in self.rivals), None) if self._study.flourishes else None

    @cached_property
    def kills(self) -> dict[int, float]:
        """By enemy, for the damage that it takes, and as a share of the best. Below 0 it is better to spare them."""
        board = self.board
        kills = {other: self.fighter(other).kill for other in board.lines if board.are_enemies(self.player, other)}
        rates = {other: worth / board.full_health(other) for other, worth in kills.items() if abs(worth) > WORTH_A_SHOT}
        most = max(map(abs, rates.values()), default=0)
        return {other: rate / most for other, rate in rates.items()}

    @cached_property
    def manners(self) -> dict[Deed, float]:
        """The ways of moving that pay or cost, each for a second or for one move."""
        worths = {deed: self.of(deed) for deed in self._manners_read()}
        return {deed: worth for deed, worth in worths.items() if abs(worth) > NEGLIGIBLE}

    def fears(self, enemy: FighterWorth) -> bool:
        """Only one whom time serves runs from a fight, so no two ever hide from each other."""
        if abs(enemy.meet) > NEGLIGIBLE:
            return enemy.meet < 0
        if self.board.line(self.player).extra:  # it was sent for to be fought
            return False
        return enemy.threat > max(OUTWEIGHED * enemy.kill, DEAR) and self.income > NEGLIGIBLE

    def of(self, deed: Deed, doer: int | None = None) -> float:
        return self.appraiser.worth(self.board, self.player, self.player if doer is None else doer, deed)

    def box(self, zone: str, place: int) -> BoxWorth:
        if (zone, place) not in self._boxes:
            self._boxes[zone, place] = self._kept((zone, place), partial(self._weigh_box, zone, place), BoxWorth())
        return self._boxes[zone, place]

    def thing(self, touching: Deed) -> ThingWorth:
        if touching not in self._things:
            self._things[touching] = self._weigh_thing(touching)
        return self._things[touching]

    def own_flag(self, is_dropped: bool, threat: float) -> float:
        """Of touching it, which sends it home, or captures with the flag in hand."""
        if is_dropped:
            return max(threat, 0) + self.of(Deed("flag_return"))
        has_a_flag = is_enemy_flag(self.board, self.player, self.board.carried(self.player))
        return self.of(Deed("capture")) if has_a_flag else 0.0

    def fighter(self, other: int) -> FighterWorth:
        if other not in self._fighters:
            self._fighters[other] = self._kept(
                ("fighter", self._likeness(other)), partial(self._weigh_fighter, other), NO_ONE
            )
        return self._fighters[other]

    def _likeness(self, other: int) -> Hashable:
        return other in self.board.lines and self.appraiser.portraits.of(self.board, other)

    def _one_of_each(self, players: list[int]) -> list[int]:
        by_stance = {self.appraiser.portraits.of(self.board, player).stance: player for player in players}
        return list(by_stance.values())[:OTHERS_TRIED]

    def _manners_read(self) -> Iterable[Deed]:
        if self._study.reads("airborne"):
            yield Deed("fly")
        if self._study.reads("speed"):
            yield Deed("run")
        if self._study.reads("height"):
            yield Deed("climb")
        yield from (Deed("feat", feat) for feat in self._study.feats)

    def _threat(self, *deeds: Deed) -> float:
        return max((-self.of(deed, rival) for rival in self.rivals for deed in deeds), default=0.0)

    def _weigh_box(self, zone: str, place: int) -> BoxWorth:
        staying = Deed("stay", zone=zone, box=place)
        entering = Deed("enter", zone=zone, box=place)
        hint = self._hints.get(zone, 0.0)
        if self.board.is_in_order(zone):
            last = len(self.board.boxes(zone)) - 1
            finish = self.of(entering._replace(box=last)) if place < last else 0.0
            return BoxWorth(enter=self.of(entering) + finish / (last + 1) + hint)
        leaving = self.of(Deed("exit", zone=zone, box=place)) if "exit" in self._study.by_event else 0.0
        stay = self.of(staying) + self._edge_in_a_fight(zone, place) + hint
        enter = self.of(entering) + max(leaving, 0)
        if leaving < 0 and enter >= 0:
            stay -= leaving / A_STAY
        if max(stay, enter) > NEGLIGIBLE:
            return BoxWorth(stay, enter, shelters=stay > NEGLIGIBLE and self._shelters(staying))
        if min(stay, enter) > -NEGLIGIBLE and self.board.rules.mode.teams:
            stay = IF_THE_REST_COME * max(self._with_its_side(staying), self._with_its_side(entering) / A_STAY)
        return BoxWorth(stay, enter, self._threat(staying), self._threat(entering))

    def _with_its_side(self, deed: Deed) -> float:
        """Only where it is needed, so that what its friends would earn there anyway does not draw it."""
        together = deed._replace(name=TOGETHER)
        board = self.board
        friends = [other for other in board.lines if other != self.player and not board.are_enemies(self.player, other)]
        if any(self.of(deed, friend) > NEGLIGIBLE for friend in self._one_of_each(friends)):
            return 0.0
        return max(self.of(together), 0) if friends else 0.0

    def _shelters(self, staying: Deed) -> bool:
        board = self.board
        player = self.player

        def is_harmed(deed: Deed) -> bool:
            after = self.appraiser.outcome(board, player, deed)
            return after.health(player) < board.health(player) or after.line(player).deaths > board.line(player).deaths

        return self._kept(("shelters", staying), lambda: is_harmed(Deed("stay")) and not is_harmed(staying), False)

    def _kept(self, question: Hashable, work_out: Callable[[], Answer], otherwise: Answer) -> Answer:
        appraiser = self.appraiser
        question = question, appraiser.portraits.of(self.board, self.player)
        return appraiser.if_there_is_time(partial(appraiser.kept, self.board, question, work_out), otherwise)

    def _edge_in_a_fight(self, zone: str, place: int) -> float:
        """A second, where a kill from inside is worth more."""
        if not (
            self._study.zones_matter_in_fights and self.rivals and can_kill(self.board, self.player, self.rivals[0])
        ):
            return 0.0
        anywhere = Deed("kill", other=self.rivals[0])
        return (self.of(anywhere._replace(zone=zone, box=place)) - self.of(anywhere)) / A_FIGHT

    def _weigh_thing(self, touching: Deed) -> ThingWorth:
        kind = touching.name
        hint = self._hints.get(kind, 0.0)
        touch = smash = threat = 0.0
        if kind in self.board.kinds.breakable:
            smashing = touching._replace(kind="smash")
            smash = self.of(smashing) + hint if can_break(self.board, self.player, kind) else 0.0
            threat = self._threat(smashing)
        elif not self.board.rules.thing_kind(kind).components.portable or can_carry(self.board, self.player, kind):
            touch = hint
        if kind in self.board.kinds.touchable:
            touch += self.of(touching)
            loss = self._threat(touching)
            if touch > -NEGLIGIBLE and self._forestalls(touching):
                touch += max(loss, 0)
            else:
                threat = max(threat, loss)
        attend = 0.0
        if kind in self._study.attended:
            attending = touching._replace(kind="attend")
            attend = self.of(attending)
            threat = max(threat, A_STAY * self._threat(attending))
        return ThingWorth(touch, smash, threat, attend, repeats=touch > NEGLIGIBLE and self._repeats(touching))

    def _repeats(self, touching: Deed) -> bool:
        """Whether it leaves the thing, and all else that opens a deed, as it was."""
        if touching.name not in self._study.touched or self._forestalls(touching):
            return False

        def work_out() -> bool:
            after = self.appraiser.outcome(self.board, self.player, touching)
            return not self.appraiser.portraits.differ(self.board, after)

        return self._kept(("repeats", touching._replace(other=NOBODY)), work_out, False)

    def _forestalls(self, touching: Deed) -> bool:
        """Whether its own touch leaves nothing for an enemy's."""
        board = self.board

        def work_out() -> bool:
            after = self.appraiser.outcome(board, self.player, touching)
            is_used_up = after.stock.counts[touching.name] < board.stock.counts[touching.name]
            return is_used_up or after.carried(self.player) != board.carried(self.player)

        owner = touching.other != NOBODY and board.are_enemies(self.player, touching.other)
        return self._kept(("forestalls", touching._replace(other=owner)), work_out, False)

    def _weigh_fighter(self, other: int) -> FighterWorth:
        board = self.board
        if other not in board.lines or not board.motion(other):
            return NO_ONE
        meet = self.of(Deed("meet", other=other)) if self._study.minds_fighter_touches else 0.0
        accompany = self.of(Deed("accompany", other=other)) if self._study.reads("near", "distance") else 0.0
        hint = self._hints.get(board.line(other).role, 0.0)
        if not board.are_enemies(self.player, other):
            killers = [rival for rival in self.rivals if can_kill(board, rival, other)]
            threat = max((-self.of(Deed("kill", other=other), rival) for rival in killers), default=0.0)
            return FighterWorth(0.0, meet, accompany, threat + hint)
        threat = -self.of(Deed("kill", other=self.player), other) if can_kill(board, other, self.player) else 0.0
        if not can_kill(board, self.player, other):
            return FighterWorth(0.0, meet, accompany, threat)
        kills = {
            weapon: self.of(Deed("kill", weapon, other=other)) for weapon in (*self._study.weapons, ANY_OTHER_WEAPON)
        }
        best = max(kills, key=lambda weapon: kills[weapon])
        is_better = kills[best] > kills[ANY_OTHER_WEAPON] + NEGLIGIBLE
        kill = kills[best]
        flourish = None
        for each in self._study.flourishes:
            worth = self.of(Deed("kill", best, other=other, flourish=each))
            if worth > max(WORTH_THE_TROUBLE * kills[best], kill, 0) + NEGLIGIBLE:
                kill = worth
                flourish = each
        if kill < 0 and board.line(self.player).lives == 1:  # to spare them is to be put out by them
            kill += max(threat, 0)
        return FighterWorth(kill + hint, meet, accompany, threat, best if is_better else "", flourish)
