"""Bots' lines: the occasions for one, and how often they may be said."""

from collections import deque
from collections.abc import Iterator
from math import dist, inf
from typing import NamedTuple

import esper

from components.autopilot import Autopilot
from components.events import MAX_EVENT_TEXT, Died, FlagChanged, Said
from components.specs.lines import OTHER
from components.units import MAX_FIGHTERS, VIEW_WIDTH, Point, ticks
from components.voice import BotVoice
from components.world.player import Player
from components.world.standing import Standing
from systems.players import are_enemies, fighter_positions, players
from systems.sight import SCREEN, in_view
from systems.tick import Tick
from systems.world import query, single

PAUSE = ticks(10)  # after a bot's line, before it remarks on anything
BREATH = ticks(2)  # the same, before it says what its brain asks or marks a great occasion
REPEAT_AFTER = ticks(30)
TALK_LASTS = ticks(3)
MOST_TALKERS = 2  # at once, within a screen's width
LOOK_EVERY = ticks(0.5)
STREAK = 3  # kills


class Occasion(NamedTuple):
    lines: tuple[str, ...]
    other: int | None = None  # the player whom it concerns
    pause: int = PAUSE  # since its last line, at least
    is_routine: bool = False  # it speaks on only its `chatter`'s share of these


class Speaking(esper.Processor):
    """Comes last in a tick, so that no rule hears a line."""

    def __init__(self) -> None:
        self._recent: deque[tuple[int, Point]] = deque(maxlen=MAX_FIGHTERS)  # when and where

    def process(self, tick: Tick) -> None:
        talkers = []
        for _, (player, autopilot) in query(Player, Autopilot):
            voice = autopilot.driver.voice
            if voice.has_lines or voice.wish:
                talkers.append((player, voice))
        if not talkers:
            return
        if tick.phase == "over":
            winners = single(Standing).winners
            talkers.sort(key=lambda talker: talker[0].number not in winners)
        for player, voice in talkers:
            for occasion in _occasions(tick, player, voice):
                self._remark(tick, player.number, voice, occasion)

    def _remark(self, tick: Tick, number: int, voice: BotVoice, occasion: Occasion) -> None:
        now = tick.now
        if now - max(voice.said_at.values(), default=-inf) < occasion.pause:
            return
        fresh = [line for line in occasion.lines if now - voice.said_at.get(line, -inf) >= REPEAT_AFTER]
        place = _place_of(tick, number)
        if not fresh or place is None or self._talkers_near(place, now) >= MOST_TALKERS:
            return
        if occasion.is_routine and voice.chance.random() >= voice.chatter:
            return
        line = voice.chance.choice(fresh)
        voice.said_at[line] = now
        if text := _worded(line, occasion.other):
            self._recent.append((now, place))
            tick.emit(Said(number, text, *place))

    def _talkers_near(self, place: Point, now: int) -> int:
        return sum(now - then < TALK_LASTS and dist(place, where) < VIEW_WIDTH for then, where in self._recent)


def _occasions(tick: Tick, player: Player, voice: BotVoice) -> list[Occasion]:
    """Those of this tick, the greatest first."""
    occasions: list[Occasion] = []
    if voice.has_lines and tick.phase != tick.snapshot.phase:
        occasions += _new_phase(tick, player, voice)
    if voice.wish:
        occasions.append(Occasion((voice.wish,), pause=BREATH))
        voice.wish = ""
    if voice.has_lines and tick.in_play:
        occasions += _deeds(tick, player, voice)
        if voice.met_in_life != player.life and tick.now % LOOK_EVERY == 0:
            occasions += _meeting(player, voice)
    return occasions


def _new_phase(tick: Tick, player: Player, voice: BotVoice) -> Iterator[Occasion]:
    winners = single(Standing).winners
    if tick.phase == "over" and player.number in winners:
        yield Occasion(voice.lines.win, pause=1)
    elif tick.phase == "over" and winners:
        yield Occasion(voice.lines.loss, other=winners[0], pause=1)
    elif tick.snapshot.phase == "countdown":
        yield Occasion(voice.lines.start, pause=BREATH)


def _deeds(tick: Tick, player: Player, voice: BotVoice) -> Iterator[Occasion]:
    number = player.number
    for event in tick.events:
        if isinstance(event, Died) and event.player == number:
            yield _own_death(event, voice)
        elif isinstance(event, Died) and event.by == number and are_enemies(number, event.player):
            yield _kill(event.player, voice)
        elif isinstance(event, FlagChanged) and event.news == "captured" and event.by == number:
            yield Occasion(voice.lines.capture, pause=BREATH)


def _own_death(death: Died, voice: BotVoice) -> Occasion:
    voice.streak = 0
    if death.by == death.player:
        return Occasion(voice.lines.blunder, is_routine=True)
    voice.killer = death.by
    return Occasion(voice.lines.death, death.by, is_routine=True)


def _kill(victim: int, voice: BotVoice) -> Occasion:
    lines = voice.lines
    voice.streak += 1
    is_revenge = victim == voice.killer
    if is_revenge:
        voice.killer = None
    if voice.streak % STREAK == 0 and lines.streak:
        return Occasion(lines.streak, victim, pause=BREATH)
    return Occasion(lines.revenge if is_revenge and lines.revenge else lines.kill, victim, is_routine=True)


def _meeting(player: Player, voice: BotVoice) -> Iterator[Occasion]:
    places = fighter_positions()
    if player.number not in places:
        return
    own_x, own_y = places[player.number]
    for other, (x, y) in places.items():
        if in_view(SCREEN, x - own_x, y - own_y) and are_enemies(player.number, other):
            voice.met_in_life = player.life
            yield Occasion(voice.lines.meeting, other, is_routine=True)
            return


def _place_of(tick: Tick, number: int) -> Point | None:
    """Where it is or, if it has only just died, where it was."""
    place = fighter_positions().get(number)
    if place is None and number in tick.snapshot.fighters:
        return tick.snapshot.fighters[number].motion.position
    return place


def _worded(line: str, other: int | None) -> str:
    """As one printable line."""
    name = players()[other].record.name if other in players() else "you"
    spaced = " ".join(line.replace(OTHER, name).split())
    return "".join(filter(str.isprintable, spaced))[:MAX_EVENT_TEXT]
