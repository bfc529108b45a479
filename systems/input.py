"""Where commands enter the match."""

from collections.abc import Mapping

import esper

from components.autopilot import Autopilot
from components.command import AIM_STEPS, PRESS_WRAP, Command, was_pressed
from components.units import MAX_LAG
from components.world.player import Controls, Player
from systems.effects import effects_in_force
from systems.tick import Tick
from systems.world import query

MOVES = frozenset((-1, 0, 1))


def deliver(commands: Mapping[int, Command], lag: Mapping[int, int]) -> None:
    """Hands players their commands for the coming tick."""
    for _, (player, controls) in query(Player, Controls):
        controls.sent = commands.get(player.number)
        controls.lag = max(0, min(lag.get(player.number, 0), MAX_LAG)) if lag else 0


def sanitised(command: Command) -> Command:
    move, up, down, jump, dash, hook, fire, weapon, aim, respawn = command
    overflow = (jump | dash | hook | fire) // PRESS_WRAP | aim // AIM_STEPS | (up | down | respawn) >> 1
    if not overflow and move in MOVES:
        return command
    return Command(
        move=max(-1, min(move, 1)),
        up=bool(up),
        down=bool(down),
        jump=jump % PRESS_WRAP,
        dash=dash % PRESS_WRAP,
        hook=hook % PRESS_WRAP,
        fire=fire % PRESS_WRAP,
        weapon=weapon,
        aim=aim % AIM_STEPS,
        respawn=bool(respawn),
    )


def stilled(command: Command, aim: int) -> Command:
    """What a helpless fighter does. Its buttons are still counted, so that no old press acts once it is free."""
    jump, dash, hook, fire = (count & ~1 for count in (command.jump, command.dash, command.hook, command.fire))
    return Command(jump=jump, dash=dash, hook=hook, fire=fire, aim=aim)


class Thinking(esper.Processor):
    """Asks each bot for its command, given the tick before."""

    def process(self, tick: Tick) -> None:
        for _, (autopilot, controls) in query(Autopilot, Controls):
            controls.sent = autopilot.driver.act(tick.snapshot)


class Input(esper.Processor):
    """Puts each player's command in force. One who sent none keeps holding the same keys."""

    def process(self, tick: Tick) -> None:
        for entity, effect in effects_in_force().items():
            if effect.helpless:
                _still(esper.component_for_entity(entity, Controls))
        for _, controls in query(Controls):
            sent = controls.sent
            controls.sent = None
            if sent is None or sent is controls.command:
                controls.fire_pressed = False
                continue
            command = sanitised(sent)
            before = controls.command.fire
            controls.fire_pressed = command.fire != before and was_pressed(before, command.fire)
            controls.command = command


def _still(controls: Controls) -> None:
    controls.command = stilled(sanitised(controls.sent or controls.command), controls.command.aim)
    controls.sent = None
