"""Tries a mode with bots of every strength, and then with some that do nothing."""

from collections.abc import Iterator
from dataclasses import replace

from components.config import MatchConfig, Seat
from components.specs.map import MapSpec
from components.units import MAX_FIGHTERS, Team
from game.content import Content, default_map
from game.content.references import Built
from game.content.rules import meanings_on, suits
from game.headless.tryout.milestones import comparisons_in, milestones_of
from game.headless.tryout.record import Finding, PlayRecord
from game.headless.tryout.stage import own_seats
from game.match import Match
from systems.objectives import objective_of
from systems.phrases.parts import uses_in
from systems.rules.rule import Rule
from systems.rules.rulebook import rulebook_of

SECONDS = 300  # of each match, at most
JOINS_AT = 10  # seconds
LEAVES_AT = 20
MOST_NAMED_BOTS = 4
_MIXED = ("ace", "casual", "veteran", "rookie")
_EVEN = ("regular", "veteran", "veteran", "regular", "regular")
_IDLE = ("dummy", "dummy")
_SCORING = ("score", "score_side", "score_for", "end_round")
_ENDINGS = ("end_round", "end_match")
# What bots do only by accident, or on some maps; and what is left to luck.
_OCCASIONAL = ("suicide", "feat", "flag_return", "time_up", "smash", "chance")


def try_mode(built: Built, content: Content, record: PlayRecord) -> Iterator[Finding]:
    return _ModeTryout(built, content, record).findings()


class _ModeTryout:
    def __init__(self, built: Built, content: Content, record: PlayRecord) -> None:
        self._built = built
        self._content = content
        self._mode = built.spec
        self._book = rulebook_of(built.spec)
        self._record = record
        self._own_rules = [rule for rule in self._book.rules if self._is_own(rule)]
        self._milestones = {rule.name: milestones_of(rule, self._mode) for rule in self._own_rules}
        self._fired: set[str] = set()
        self._awaits_a_point = any(map(self._book.does, _SCORING))
        self._awaits_a_round = self._book.has_rounds
        self._saw_a_whole_match = False

    def findings(self) -> Iterator[Finding]:
        maps = self._maps()
        self._play(maps[0], _MIXED)
        if self._awaits_more():
            self._play(maps[0], _IDLE)
        for map in (maps[-1], maps[0]):
            if any(finding.is_sure for finding in self._findings_so_far()):
                self._play(map, _EVEN)
        return self._findings_so_far()

    def _findings_so_far(self) -> Iterator[Finding]:
        duration = self._record.duration
        if self._awaits_a_point:
            yield Finding((), f"nobody scored in {duration}; see that a rule that scores can fire")
        if self._awaits_a_round:
            is_long = self._mode.round_time >= SECONDS and not self._saw_a_whole_match
            cure = "see that a rule that does `end_round` can fire, or give a shorter `round_time`"
            yield Finding((), f"no round ended in {duration}; {cure}", is_sure=not is_long)
        yield from map(self._finding_on, self._unfired())

    def _is_own(self, rule: Rule) -> bool:
        return self._built.has_written(self._built.node.nearest(("rules", rule.name)))

    def _unfired(self) -> list[Rule]:
        return [rule for rule in self._own_rules if rule.name not in self._fired]

    def _awaits_more(self) -> bool:
        return self._awaits_a_point or self._awaits_a_round or bool(self._unfired())

    def _maps(self) -> list[MapSpec]:
        """First that which has most of what the rules name, and then its own mod's; and the usual one."""
        named = {name for noun in ("weapon", "thing") for name in self._book.names(noun)}
        usual = default_map(self._mode)
        maps = self._content.library.working("maps")
        suiting = [name for name, map in maps.items() if suits(objective_of(self._mode), map.spec)]

        def fitness(name: str) -> tuple[int, bool, bool]:
            map = maps[name]
            offered = {*meanings_on(map.spec), *(map.spec.weapons or ())}
            is_own = map.source.mod == self._built.source.mod and not map.source.is_built_in
            return len(named & offered), is_own, name == usual

        return [maps[name].spec for name in dict.fromkeys((max(suiting, key=fitness), usual))]

    def _play(self, map: MapSpec, bots: tuple[str, ...]) -> None:
        config = MatchConfig(self._content.rules(map, self._mode), self._seats(bots))
        visitor = None
        for second, match in enumerate(self._record.play(config, SECONDS)):
            self._watch(match)
            if not self._awaits_more():
                return
            if second == JOINS_AT and self._needs_a_visitor() and len(match.snapshot.players) < MAX_FIGHTERS:
                visitor = match.add_player(own_seats(self._content, bots)[0])
            if second == LEAVES_AT and visitor is not None:
                match.remove_player(visitor)

    def _needs_a_visitor(self) -> bool:
        return any(
            event.entry.name in ("join", "departure") for rule in self._unfired() for event in rule.event_words()
        )

    def _seats(self, bots: tuple[str, ...]) -> tuple[Seat, ...]:
        """The first passes for a person. Those that the mode knows by name play too."""
        person, *others = own_seats(self._content, bots, self._mode.teams)
        roles = filter(None, self._mode.roles.values())
        named: list[tuple[str, Team]] = [(bot, role.side or "") for role in roles for bot in role.bots]
        named += [(use.value("bot"), "") for use in self._book.uses() if use.entry.name == "played_by"]
        guests = [self._content.seat(bot, side) for bot, side in list(dict.fromkeys(named))[:MOST_NAMED_BOTS]]
        return replace(person, bot=""), *others, *guests

    def _watch(self, match: Match) -> None:
        snapshot = match.snapshot
        self._fired.update(+match.agenda().times_fired)
        if any(snapshot.score.values()) or any(line.points for line in snapshot.players.values()):
            self._awaits_a_point = False
        if snapshot.round.finished or any(rule.does("end_match") for rule in self._rules_fired()):
            self._awaits_a_round = False
        self._saw_a_whole_match |= snapshot.phase == "over"
        for rule in self._unfired():
            for milestone in self._milestones[rule.name]:
                milestone.watch(match)

    def _rules_fired(self) -> list[Rule]:
        return [rule for rule in self._book.rules if rule.name in self._fired]

    def _finding_on(self, rule: Rule) -> Finding:
        route = ("rules", rule.name)
        never_ran = f"the rule `{rule.name}` never ran in {self._record.duration}"
        milestones = self._milestones[rule.name]
        for milestone in milestones:
            if milestone.is_out_of_reach(self._saw_a_whole_match):
                why = (
                    f"it waits for `{milestone.name}` to reach {milestone.goal:g}, and the most was {milestone.most:g}"
                )
                return Finding(route, f"{never_ran}; {why}")
        if self._may_run_another_day(rule):
            return Finding(route, f"the rule `{rule.name}` did not come up in {self._record.duration}", is_sure=False)
        cure = "see that its conditions can hold" if rule.conditions else "see that a fighter can bring its event about"
        return Finding(route, f"{never_ran}; {cure}")

    def _may_run_another_day(self, rule: Rule) -> bool:
        """It waits for a figure, for an accident, or for another way of ending than the one that came about."""
        words = [use.entry for phrase in (*rule.events, *rule.conditions) for use in uses_in(phrase.part)]
        is_occasional = any(word.name in _OCCASIONAL for word in words)
        has_a_rival = any(rule.does(end) and other.does(end) for end in _ENDINGS for other in self._rules_fired())
        return is_occasional or has_a_rival or bool(comparisons_in(rule))
