"""Tries a bot, or a brain or another part of one, in each kind of match that it may have been written for."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from components.config import MatchConfig, Seat
from components.specs.bot import BotSpec
from components.specs.mode import ModeSpec
from components.specs.tactics import Order
from game.content import Content
from game.content.nodes import Route
from game.content.references import Built
from game.headless.tryout.brain_parts import BrainParts
from game.headless.tryout.record import Finding, PlayRecord
from game.headless.tryout.stage import own_seats, staged
from game.match import Match
from systems.ai.brains.check import plan_key
from systems.ai.brains.conduct import conduct_of
from systems.ai.brains.library import library
from systems.ai.brains.wording import words_of
from systems.phrases.parts import names_in

GLANCE = 30  # seconds of each match at first, in which most parts run
SECONDS = 120  # of each match after that
PLAIN_BOT = "regular"
SUBJECTS = (0, 1)  # the players that are being tried
FRIEND = 2  # passes for a person, and in teams is on their side and gives them orders
ORDER_EVERY = 10  # seconds
_ORDERS: tuple[Order, ...] = ("", "", "follow", "", "defend", "", "", "attack")
_FRIENDS_BOT = "boar"  # which goes for the flag
_RIVALS = ("ace", "casual", "regular")
# Modes, each with its enemies. With none, a brain is left in peace, and its side takes the flag at will.
_STAGINGS = (("tdm", ()), ("ctf", ()), ("hill", _RIVALS), ("ctf", _RIVALS), ("dm", _RIVALS), ("survival", _RIVALS))
OWN_MODES_TRIED = 2
A_FEW_SHOTS = 10  # fewer may be at an enemy who walked right through it
A_FEW_SIGHTINGS = 3
_TO_FIRE = "see that `shoot` runs while it has an enemy in view, and that its `senses` show it one"
_TO_MOVE = "see that an action that moves, such as `explore`, runs when nothing else does"
_BY_NAME = ("follow", "can_follow")


class _Staging(NamedTuple):
    mode: ModeSpec
    enemies: tuple[str, ...]


def try_bot(built: Built, content: Content, record: PlayRecord) -> Iterator[Finding]:
    return _BotTryout(built, content, record, built.spec, (plan_key(built.spec),)).findings()


def try_brain(built: Built, content: Content, record: PlayRecord) -> Iterator[Finding]:
    key = "fsm" if any(built.spec.states.values()) else "tree"
    return _BotTryout(
        built, content, record, _plain_bot_with(content, **{"brain": key, key: built.spec}), ()
    ).findings()


def try_part(built: Built, content: Content, record: PlayRecord) -> Iterator[Finding]:
    """Hands or moves."""
    return _BotTryout(
        built, content, record, _plain_bot_with(content, **{built.source.kind: built.spec}), ("tree",)
    ).findings()


def _plain_bot_with(content: Content, **parts: object) -> BotSpec:
    return content.without_mods().bot(PLAIN_BOT).model_copy(update=parts)


class _BotTryout:
    """`route` leads to the brain within the file."""

    def __init__(self, built: Built, content: Content, record: PlayRecord, bot: BotSpec, route: Route) -> None:
        self._built = built
        self._content = content
        self._bot = bot
        plan = getattr(bot, plan_key(bot))
        self._words = words_of(plan)
        self._names = [name for use in self._words for _, name in names_in(use)]  # of weapons and effects
        self._parts = BrainParts(plan, built, route)
        self._record = record
        self._sightings = 0  # of an enemy, in a look at each bot each second

    def findings(self) -> Iterator[Finding]:
        own = self._content.without_mods()
        deathmatch = _Staging(own.mode("dm"), _RIVALS)
        self._play(deathmatch, GLANCE)
        if self._undone():
            self._play(deathmatch, SECONDS)
        who = "this bot" if self._built.source.kind == "bots" else "a bot with this"
        for deed, cure in self._undone().items():
            yield Finding((), f"{who} {deed} in a deathmatch, in {self._record.duration}; {cure}")
        if self._undone():  # whatever else never ran may follow from that
            yield from self._parts.findings(self._record.duration, is_sure=False)
            return
        stagings = [_Staging(mode, _RIVALS) for mode in self._likely_modes()]
        stagings += [_Staging(own.mode(mode), enemies) for mode, enemies in _STAGINGS]
        for seconds, staging in product((GLANCE, SECONDS), stagings):
            # A long match is not played for what is rare anyway.
            if any(finding.is_sure or seconds == GLANCE for finding in self._parts.findings("")):
                self._play(staging, seconds)
        yield from self._parts.findings(self._record.duration)

    def _play(self, staging: _Staging, seconds: int) -> None:
        rules = staged(self._content, staging.mode, self._items_wanted())
        gives_orders = staging.mode.teams and staging.enemies
        for second, match in enumerate(self._record.play(MatchConfig(rules, self._seats(staging)), seconds)):
            self._watch(match, _ORDERS[second // ORDER_EVERY % len(_ORDERS)] if gives_orders else "")
            if not self._undone() and self._parts.have_all_run:
                return

    def _watch(self, match: Match, order: Order) -> None:
        for bot in filter(None, map(match.bot, SUBJECTS)):
            self._parts.note(bot.mind.diary.has_run)
            self._sightings += bot.mind.target is not None
            if order != bot.ordered:
                bot.order(order, FRIEND)

    def _undone(self) -> dict[str, str]:
        """With a cure for each. A brain that only waits is meant to stay put, and `dummy` not to fire."""
        actions = [use.entry for use in self._words if use.entry in library().actions.values()]
        moves = any(conduct_of(action).moves for action in actions)
        fires = any(conduct_of(action).fires for action in actions)
        stays_put = not moves and any(action.name == "wait" for action in actions)
        is_a_plugin = not library().brains[self._bot.brain].is_built_in
        shots = sum(self._record.shots_by[player] for player in SUBJECTS)
        undone = {}
        if shots < A_FEW_SHOTS and (fires or not self._parts.are_the_games_own):
            undone["almost never fired" if shots else "never fired"] = _TO_FIRE
        elif fires and self._sightings < A_FEW_SIGHTINGS:
            undone["never fired but at noises"] = _TO_FIRE
        if self._record.walkers.isdisjoint(SUBJECTS) and not (stays_put or is_a_plugin):
            undone["never moved"] = _TO_MOVE
        return undone

    def _seats(self, staging: _Staging) -> tuple[Seat, ...]:
        """The friend has any name that the brain looks for."""
        subject = Seat(self._bot.name, bot=self._built.source.name, spec=self._bot)
        friend, *enemies = own_seats(self._content, (_FRIENDS_BOT, *staging.enemies))
        names = [use.values["name"] for use in self._words if use.entry.name in _BY_NAME and "name" in use.values]
        friends = [subject, subject, replace(friend, bot="", name=next(iter(names), "Player"))]
        if not staging.mode.teams:
            return (*friends, *enemies[:1])
        return (*(replace(seat, team="red") for seat in friends), *(replace(seat, team="blue") for seat in enemies))

    def _items_wanted(self) -> list[str]:
        """The weapons that its brain names, and whatever gives the effects that it names."""
        things = self._content.all("things")
        gifts = self._content.all("pickups") | {name: thing.components.gives for name, thing in things.items()}
        weapons = self._content.all("weapons")
        givers = [name for name, gift in gifts.items() if gift and gift.effect in self._names]
        casters = [name for name, weapon in weapons.items() if weapon.effect in self._names]
        return list(dict.fromkeys([*(name for name in self._names if name in weapons), *givers, *casters]))

    def _likely_modes(self) -> list[ModeSpec]:
        """Those with an effect or a role that its brain names, and its own mod's."""
        modes = self._content.library.working("modes").values()
        named = [mode for mode in modes if {*mode.spec.effects, *mode.spec.roles}.intersection(self._names)]
        own = [mode for mode in modes if mode.source.mod == self._built.source.mod and not mode.source.is_built_in]
        return [mode.spec for mode in (*named, *own)][:OWN_MODES_TRIED]
