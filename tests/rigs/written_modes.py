"""Drawn matches in a shipped mode, or in one of those in further_modes/, which no bot was told of."""

from functools import cache
from pathlib import Path

from components.config import Seat
from components.world.effects import effects_of
from components.world.thing import Thing
from components.world.zone import Zone, area_of
from game.content import load_content
from tests.rigs.bots import BotMatch
from tests.rigs.modes import RuledMatch

FURTHER_MODES = Path(__file__).parent / "further_modes"
CORES = {name: {"health": {"points": 100}} for name in ("red_core", "blue_core")}


@cache
def further_content():
    return load_content([FURTHER_MODES])


@cache
def further_things():
    things = further_content().rules("grove", "dm").things
    return {file.stem: things[file.stem].components for file in (FURTHER_MODES / "things").glob("*.yaml")}


class ModeMatch(RuledMatch):
    def hand_over(self, player, spec):
        """To a bot, where it stands."""
        self.match.change_seat(player, Seat(f"P{player}", bot="bot", spec=spec))
        self.bot = self.match.bot(player)
        self.mind = self.bot.mind

    def effects_on(self, fighter):
        return effects_of(self.snapshot.things, fighter.player)

    sample = BotMatch.sample


def in_mode(name, picture, bots=None, things=None, patches=None, **changes):
    """`bots` gives a spec to some of the fighters, and `patches` are to single rules, and `changes` are to the mode."""
    spec = further_content().mode(name)
    mode = spec.model_dump(exclude={"tuning", "countdown", "spawn_protection", "effects"})
    mode |= {"time_limit": 0} | changes
    rules = mode.pop("rules") | (patches or {})
    scene = ModeMatch(rules, picture, things=further_things() | CORES | (things or {}), **mode)
    if spec.effects:  # a drawn match takes `effects` for those in effects/
        scene.match.apply(scene.match.arena.rules.with_mode(effects=spec.effects).with_parts_of_mode())
    for player, bot in (bots or {}).items():
        scene.hand_over(player, bot)
    return scene


def boxes(scene, name):
    things = scene.snapshot.things
    places = things.of(Thing)
    zones = ((zone, places[number]) for number, zone in things.of(Zone).items() if zone.name == name)
    return [area_of(zone, place.x, place.y, scene.snapshot.tick) for zone, place in zones]
