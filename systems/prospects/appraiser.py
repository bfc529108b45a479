"""What a deed is worth: what it gains at once, the income that it changes, and the deeds that it opens or closes."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any, TypeVar

from components.config import Rules
from components.occurrence import NOBODY
from components.units import ticks
from components.world.effects import EffectBook
from systems.prospects.counter_worth import CounterWorth, changed_counts, probe_counter
from systems.prospects.deeds import MANNERS, Deed, can_break, deeds_open_to, do_deed, take_position
from systems.prospects.fortunes import gain, regard
from systems.prospects.imagined_board import ImaginedBoard, probing
from systems.prospects.knowledge import Knowledge
from systems.prospects.passing_time import HORIZON, fate, pass_time
from systems.prospects.portraits import Portraits
from systems.prospects.study import kinds_that_matter, study_of
from systems.prospects.trials import OutOfWorkError, TrialRunner
from systems.rules.counters import write_counter
from systems.rules.rulebook import rulebook_of

Answer = TypeVar("Answer")

FORESIGHT = 2  # deeds beyond the one in hand
LATER = 0.6  # what a gain counts for, when it takes one more deed
A_STAY = 5.0  # seconds, where a manner is weighed against a deed of a moment
MOST_KEPT = 20_000  # answers
KEPT_FOR = ticks(15)  # where the rules read the clock
COUNTER_KEPT_FOR = ticks(45)
NO_DEED = Deed("feat")


class Appraiser:
    """One serves a whole match, since its answers rest only on what everyone is told, and on the asker's own state.

    Each is kept under the portraits of those concerned. `depth` is how many further deeds are looked at.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.study = study_of(rulebook_of(rules.mode))
        self.kinds = kinds_that_matter(self.study, rules)
        self.trials = TrialRunner(self.study)
        self.portraits = Portraits(self.study)
        self.refusals = 0  # answers that were put off for want of time
        self._answers: dict[Hashable, dict[Hashable, Any]] = {}  # by census
        self._counters: dict[Hashable, tuple[int, CounterWorth]] = {}  # each with the tick at which it was probed
        self._kept_count = 0
        self._effect_book = EffectBook(rules.effects)
        self._kept_since = 0
        self._is_probing = False  # a counter, during which counters are worth nothing in themselves

    def picture(self, known: Knowledge) -> ImaginedBoard:
        return ImaginedBoard(self.rules, self.kinds, self._effect_book, known)

    def catch_up(self, now: int) -> None:
        self.trials.earn(now)
        is_stale = now > self._kept_since + KEPT_FOR and self.study.reads("time")
        if is_stale or self._kept_count + len(self._answers) > MOST_KEPT:
            self._answers.clear()
            self._counters.clear()
            self._kept_count = 0
            self._kept_since = now

    def worth(self, board: ImaginedBoard, viewer: int, doer: int, deed: Deed) -> float:
        """To the viewer, of the doer's deed; for a manner, of each second. Short of time, it looks no further ahead."""
        ask = partial(self._worth, board, viewer, doer, deed)
        self.trials.spares_some = True
        worth = self.if_there_is_time(partial(ask, FORESIGHT), None)
        self.trials.spares_some = False
        return self.if_there_is_time(partial(ask, 0), 0.0) if worth is None else worth

    def income(self, board: ImaginedBoard, viewer: int) -> float:
        """What the viewer gains in the next while, if no one does anything."""
        return self.if_there_is_time(partial(self._income, board, viewer), 0.0)

    def outcome(self, board: ImaginedBoard, doer: int, deed: Deed) -> ImaginedBoard:
        """The board just after. It is not kept, and may raise OutOfWorkError."""
        if deed.kind in MANNERS:
            return self._keep_up(board, doer, doer, deed)[1]
        after = self.trials.begin(board)
        do_deed(self.trials, after, doer, deed)
        return after

    def if_there_is_time(self, work_out: Callable[[], Answer], otherwise: Answer) -> Answer:
        try:
            return work_out()
        except OutOfWorkError:
            self.refusals += 1
            return otherwise

    def kept(self, board: ImaginedBoard, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """An answer that work was lacking for, even in part, is not kept."""
        answers = board.notes.answers
        if answers is None:
            answers = board.notes.answers = self._answers.setdefault(self.portraits.census(board), {})
        key = self._is_probing, question
        answer = answers.get(key)
        if answer is None:
            refusals = self.refusals
            answer = work_out()
            if refusals == self.refusals:
                answers[key] = answer
                self._kept_count += 1
        return answer

    def _worth(self, board: ImaginedBoard, viewer: int, doer: int, deed: Deed, depth: int) -> float:
        portrait = partial(self.portraits.of, board)
        other = None if deed.other == NOBODY else (portrait(deed.other), deed.other == viewer, deed.other == doer)
        who = portrait(viewer), viewer == doer or portrait(doer), other
        work_out = self._worth_a_second if deed.kind in MANNERS else self._worth_once
        question = deed.kind, deed.name, deed.zone, deed.box, deed.flourish, who, depth
        return self.kept(board, question, partial(work_out, board, viewer, doer, deed, depth))

    def _worth_once(self, board: ImaginedBoard, viewer: int, doer: int, deed: Deed, depth: int) -> float:
        after = self.outcome(board, doer, deed)
        return self._gain(board, after, viewer) + self._aftermath(board, after, viewer, doer, deed, depth)

    def _worth_a_second(self, board: ImaginedBoard, viewer: int, doer: int, deed: Deed, depth: int) -> float:
        income, after = self._keep_up(board, viewer, doer, deed)
        usual, usually_after = self._as_usual(board, viewer)
        return (income - usual) / HORIZON + self._aftermath(usually_after, after, viewer, doer, deed, depth) / A_STAY

    def _keep_up(self, board: ImaginedBoard, viewer: int, doer: int, deed: Deed) -> tuple[float, ImaginedBoard]:
        posed = self.trials.begin(board)
        take_position(posed, doer, deed)
        if deed.kind == "stay":
            posed.notes.held = None  # what fires as they come in is the worth of entering
        income, after = pass_time(self.trials, posed, partial(self._gain, viewer=viewer))
        after.part(*after.lines)
        return income, after

    def _income(self, board: ImaginedBoard, viewer: int) -> float:
        return self.kept(board, ("income", self.portraits.of(board, viewer)), lambda: self._as_usual(board, viewer)[0])

    def _as_usual(self, board: ImaginedBoard, viewer: int) -> tuple[float, ImaginedBoard]:
        """The gain and the board, after time has passed with no one doing anything."""
        passings = board.notes.passings
        if (viewer, self._is_probing) not in passings:
            passings[viewer, self._is_probing] = pass_time(self.trials, board, partial(self._gain, viewer=viewer))
        return passings[viewer, self._is_probing]

    def _fate(self, board: ImaginedBoard, viewer: int) -> float:
        """Which whoever ends the round first escapes, or forgoes."""
        work_out = partial(fate, self.trials, board, partial(self._gain, viewer=viewer))
        return self.kept(board, ("fate", self.portraits.of(board, viewer)), work_out)

    def _gain(self, before: ImaginedBoard, after: ImaginedBoard, viewer: int) -> float:
        total = gain(before, after, viewer, self.study.point)
        if self.study.quantities and not self._is_probing:
            for counter, holder, old, new in changed_counts(self.study, before, after, viewer):
                worth = self._counter_worth(before.origin, holder, counter)
                total += regard(before, viewer, holder) * (worth.at(new) - worth.at(old))
        if after.stock.wear is not before.stock.wear:
            total += self._by_mending(before, after, viewer)
        return total

    def _by_mending(self, before: ImaginedBoard, after: ImaginedBoard, viewer: int) -> float:
        """Each point that is restored undoes its share of the thing's breaking."""
        total = 0.0
        for kind, points in (before.stock.wear - after.stock.wear).items():
            health = self.rules.thing_kind(kind).components.health
            if health and after.stock.counts[kind] >= before.stock.counts[kind] and kind in self.kinds.breakable:
                total -= points / health.points * self._by_breaking(before.origin, viewer, kind)
        return total

    def _by_breaking(self, board: ImaginedBoard, viewer: int, kind: str) -> float:
        """At once: the worst that another's doing so costs the viewer or, failing that, the gain from its own."""

        def work_out() -> float:
            breakers = (player for player in board.lines if board.can_act(player) and can_break(board, player, kind))
            sides = {board.are_enemies(viewer, player): player for player in breakers}
            outcomes = (self.outcome(board, player, Deed("smash", kind)) for player in sides.values())
            gains = [gain(board, after, viewer, self.study.point) for after in outcomes]
            return min(gains, default=0.0) if min(gains, default=0) < 0 else max(gains, default=0.0)

        return self.kept(board, ("breaking", kind, self.portraits.of(board, viewer)), work_out)

    def _aftermath(
        self, before: ImaginedBoard, after: ImaginedBoard, viewer: int, doer: int, deed: Deed, depth: int
    ) -> float:
        if after.is_over:
            return -self._fate(before, viewer)
        total = 0.0
        if depth and after.lines[doer].lives:
            for kind, owner in after.left:
                collecting = self._worth(after, doer, doer, Deed("touch", kind, other=owner), depth - 1)
                total += regard(before, viewer, doer) * LATER * max(collecting, 0)
        if self.portraits.differ(before, after):
            total += self._change_of_outlook(before, after, viewer, doer, deed, depth)
        elif before.zones != after.zones:
            total += self._change_of_outlook(before, after, viewer, doer, deed, depth=0)
        return total

    def _change_of_outlook(
        self, before: ImaginedBoard, after: ImaginedBoard, viewer: int, doer: int, deed: Deed, depth: int
    ) -> float:
        total = self._income(after, viewer) - self._income(before, viewer)
        if depth:
            total += regard(before, viewer, doer) * self._opening(before, after, doer, deed, depth - 1)
            if deed.kind in ("kill", "meet"):
                total += regard(before, viewer, deed.other) * self._opening(before, after, deed.other, deed, depth - 1)
        return total

    def _opening(self, before: ImaginedBoard, after: ImaginedBoard, player: int, done: Deed, depth: int) -> float:
        """The most that any of their deeds has risen in worth, less the most that any but the one done has fallen."""
        old = self._choices(before, player, depth)
        new = self._choices(after, player, depth)
        spent = Deed(done.kind, done.name) if done.name else done._replace(other=NOBODY)
        opened = max((worth - old.get(deed, 0) for deed, worth in new.items()), default=0)
        closed = max((worth - new.get(deed, 0) for deed, worth in old.items() if deed != spent), default=0)
        return LATER * (max(opened, 0) - max(closed, 0))

    def _choices(self, board: ImaginedBoard, player: int, depth: int) -> dict[Deed, float]:
        """Their deeds that are worth something to them. Of those done to a fighter, the best of each kind."""

        def work_out() -> dict[Deed, float]:
            choices: dict[Deed, float] = {}
            for deed in deeds_open_to(self.study, board, player):
                worth = self._worth(board, player, player, deed, depth) * (A_STAY if deed.kind in MANNERS else 1)
                to_anyone = deed._replace(other=NOBODY)
                if worth > choices.get(to_anyone, 0):
                    choices[to_anyone] = worth
            return choices

        return self.kept(board, ("choices", self.portraits.of(board, player), depth), work_out)

    def _counter_worth(self, board: ImaginedBoard, holder: int, counter: str) -> CounterWorth:
        """To its holder. It takes many trials, so it is kept for a while, whatever becomes of the others."""
        key = counter, self.portraits.of(board, holder).stance, self.portraits.turning_points(board)
        probed_at, worth = self._counters.get(key, (0, None))
        if worth is None or board.now > probed_at + COUNTER_KEPT_FOR:
            worth = self._probe(board, holder, counter)
            self._counters[key] = board.now, worth
        return worth

    def _probe(self, board: ImaginedBoard, holder: int, counter: str) -> CounterWorth:
        slot = self.study.slots[counter]

        def with_count(board: ImaginedBoard, value: float) -> ImaginedBoard:
            trial = self.trials.begin(board)
            write_counter(probing(trial, holder), slot, value)
            return trial

        def pay_at(value: float) -> float:
            after = with_count(first, value)
            self.trials.settle(after)
            pay = gain(first, after, holder, self.study.point)
            if after.is_over:
                return pay - self._fate(first, holder)
            return pay + self._change_of_outlook(first, after, holder, holder, NO_DEED, depth=1)

        first = with_count(board, slot.spec.start)
        first.notes.held = None
        self._is_probing = True
        try:
            return probe_counter(slot.spec.start, self._thresholds(first, holder, counter), pay_at)
        finally:
            self._is_probing = False

    def _thresholds(self, board: ImaginedBoard, holder: int, counter: str) -> Iterator[float]:
        for figure in self.study.thresholds[counter]:
            yield figure(probing(board, holder))
