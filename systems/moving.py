"""Moves every fighter by its command."""

import esper

from components.body import Motion
from components.command import Command
from components.events import Did, Feat
from systems.hits import path_as_seen
from systems.movement import records
from systems.tick import Tick

BODY_FEATS: dict[int, Feat] = {
    records.JUMPED: "jump",
    records.AIR_JUMPED: "air_jump",
    records.LANDED: "land",
    records.DASHED: "dash",
    records.HOOK_THROWN: "hook_throw",
}
HOOK_FEATS: dict[int, Feat] = {
    records.HOOK_HIT_WALL: "hook_wall",
    records.HOOK_HIT_FIGHTER: "hook_fighter",
    records.HOOK_SLIPPED: "hook_slip",
}


def feat_events(player: int, motion: Motion, feats: int) -> list[Did]:
    return [Did(player, feat, motion.x, motion.y) for bit, feat in BODY_FEATS.items() if feats & bit] + [
        Did(player, feat, motion.hook_x, motion.hook_y) for bit, feat in HOOK_FEATS.items() if feats & bit
    ]


class Movement(esper.Processor):
    """Fighters wait where they are during the countdown, and coast to a stop once the match is over."""

    def process(self, tick: Tick) -> None:
        physics = tick.arena.physics
        if tick.phase == "countdown":
            for fighter in tick.fighters.values():
                body = fighter.body
                standing = physics.at_rest(body.motion.x, body.motion.y, fighter.controls.command)
                body.motion = body.before = standing._replace(on_ground=body.motion.on_ground)
            return
        for number, fighter in tick.fighters.items():
            body = fighter.body
            command = fighter.controls.command
            if tick.phase == "over":
                last = body.motion
                command = Command(jump=last.jump_count, dash=last.dash_count, hook=last.hook_count)
            physics.enter(number, body.motion, command, body.push_x, body.push_y)
            if command.hook & 1 and (lag := fighter.controls.lag):
                physics.rewind(number, {other: path_as_seen(tick, it, lag)[1] for other, it in tick.fighters.items()})
        physics.step()
        for number, fighter in tick.fighters.items():
            motion, feats = physics.outcome(number)
            body = fighter.body
            body.before = body.motion
            body.motion = motion
            body.push_x = body.push_y = 0.0
            if feats:
                tick.events += feat_events(number, motion, feats)
                if feats & records.PERISHED:
                    tick.perished.append(fighter)
