"""The zones and signposts that the HUD shows in a frame."""

from collections.abc import Collection, Sequence

from components.config import Rules
from components.snapshot import Snapshot
from components.units import Point
from game.client.play.hud.rewards import RewardFinder
from game.client.play.hud.signposts import Signpost, signposts_for
from game.client.scene.zone_looks import ZoneLook, ZoneLooks


class Landmarks:
    def __init__(self, rules: Rules) -> None:
        self.zones: Collection[ZoneLook] = ()
        self.signposts: Sequence[Signpost] = ()
        self._mode = rules.mode
        self._looks = ZoneLooks(rules.mode)
        self._rewards = RewardFinder(rules)
        self._may_have_any = any((*rules.mode.zones.values(), *rules.mode.roles.values(), self._rewards.may_be_any))

    def update(self, snapshot: Snapshot, viewer: int | None) -> None:
        if self._may_have_any:
            zones = self._looks.all_in(snapshot, viewer)
            self.zones = zones.values()
            is_on = snapshot.phase != "over" and not snapshot.round.has_ended
            self.signposts = signposts_for(snapshot, viewer, zones, self._rewards.of(snapshot, viewer)) if is_on else ()

    def ring_left(self, place: Point) -> str:
        """The name of a closing ring that this place is outside, if there is one."""
        for look in self.zones:
            if look.shape == "ring" and not look.area.holds(*place):
                return self._mode.title_of(look.name).lower()
        return ""
