"""Where commands enter the match."""

import esper

from components.autopilot import Autopilot
from components.command import AIM_STEPS, PRESS_WRAP, Command, was_pressed
from components.player import Controls
from systems.tick import MAX_LAG, Tick


def sanitised(command: Command) -> Command:
    move, up, down, jump, dash, hook, fire, weapon, aim, respawn = command
    keys_fit = -1 <= move <= 1 and 0 <= up | down | respawn <= 1
    if keys_fit and 0 <= jump | dash | hook | fire < PRESS_WRAP and 0 <= aim < AIM_STEPS:
        return command
    jump, dash, hook, fire = (count % PRESS_WRAP for count in (jump, dash, hook, fire))
    move = max(-1, min(move, 1))
    return Command(move, bool(up), bool(down), jump, dash, hook, fire, weapon, aim % AIM_STEPS, bool(respawn))


class Thinking(esper.Processor):
    """Asks each bot for its command, given the tick before."""

    def process(self, tick: Tick) -> None:
        for number, (entity, _) in tick.players.items():
            if brain := esper.try_component(entity, Autopilot):
                tick.commands[number] = brain.mind.act(tick.snapshot)


class Input(esper.Processor):
    """Takes in each player's command. One who sent none keeps holding the same keys."""

    def process(self, tick: Tick) -> None:
        for number, (entity, _) in tick.players.items():
            controls = esper.component_for_entity(entity, Controls)
            command = sanitised(tick.commands.get(number, controls.command))
            controls.fire_pressed = was_pressed(controls.command.fire, command.fire)
            controls.command = command
            controls.lag = max(0, min(tick.lag[number], MAX_LAG)) if number in tick.lag else 0
