"""All the fighters in view."""

from components.body import HOOK_FLYING
from components.command import aim_radians
from components.config import Rules
from components.scoreboard import PlayerView
from components.snapshot import FighterView, Snapshot
from components.specs.weapon import WeaponSpec
from components.units import BODY_HALF, Point
from components.world.effects import EffectBook, effects_of
from game.client.scene.atlas import Atlas
from game.client.scene.bounds import Bounds
from game.client.scene.colours import fighter_colour, tint
from game.client.scene.crests import headwear
from game.client.scene.effect_looks import EffectDrawer, EffectLook, look_of
from game.client.scene.fighter_animation import FighterAnimation
from game.client.scene.fighter_sprites import FIGHTER_SPRITES, as_hat
from game.client.scene.frame_rows import FrameRows
from game.client.scene.interpolation import aim_between, hook_tip, position, position_between
from game.client.scene.presenter import FighterPose
from game.client.scene.rims import rim_rows
from game.client.scene.sprites import SPARE_GUN


class FighterDrawer:
    """Keeps an animation for each player."""

    def __init__(self, atlas: Atlas, rules: Rules) -> None:
        self._atlas = atlas
        self._parts = {name: atlas.get(name).packed for name in FIGHTER_SPRITES}
        self._rims = atlas.packed_rims()
        self._guns = {name: (atlas.get(spec.sprite, SPARE_GUN), spec) for name, spec in rules.weapons.items()}
        self._spare_gun = (atlas.get(SPARE_GUN), WeaponSpec())
        self._effects = EffectBook(rules.effects)
        self._effect_drawer = EffectDrawer(atlas)
        self._animations: dict[int, FighterAnimation] = {}
        self._dressed_as: dict[int, PlayerView | None] = {}

    def animation(self, snapshot: Snapshot, player: int) -> FighterAnimation:
        """Online, a player may be named who is no longer listed. They get plain clothes."""
        listed = snapshot.players.get(player)
        if player not in self._animations:
            self._animations[player] = FighterAnimation(player, self._parts)
            self._dress(player, listed)
        elif listed is not self._dressed_as[player]:
            self._dress(player, listed)
        return self._animations[player]

    def _dress(self, player: int, listed: PlayerView | None) -> None:
        self._dressed_as[player] = listed
        who = listed or PlayerView(player, name="", team="", colour="")
        crests, hat = headwear(who.team, player, who.crest, self._atlas.holds)
        worn = as_hat(self._atlas.get(hat)) if hat else None
        if worn and hat in self._atlas.rims:
            self._rims[worn.packed] = as_hat(self._atlas.rims[hat]).packed
        self._animations[player].dress(tint(fighter_colour(who)), crests, worn)

    def draw(
        self,
        out: FrameRows,
        previous: Snapshot,
        current: Snapshot,
        alpha: float,
        now: float,
        dt: float,
        bounds: Bounds,
        viewer: int | None,
        own_aim: float | None,
    ) -> None:
        """The viewer is drawn last, over the others. A rope may reach into view from a fighter who is outside it."""
        left, bottom, right, top = bounds
        for player in sorted(current.fighters, key=lambda other: other == viewer):
            fighter = current.fighters[player]
            animation = self.animation(current, player)
            x, y = position_between(previous, fighter, alpha)
            tip = hook_tip(previous, current, fighter, alpha)
            taut = fighter.motion.hook != HOOK_FLYING
            animation.rope.draw(out, x, y, tip, taut, now)
            if left < x < right and bottom < y < top:
                aim = own_aim if player == viewer and own_aim is not None else aim_between(previous, fighter, alpha)
                if ends_at := effects_of(current.things, player):
                    look = look_of(ends_at, current.tick, self._effects)
                    self._draw_affected(out, fighter, look, (x, y), aim, now, dt)
                else:
                    self._draw_fighter(out, fighter, (x, y), aim, now, dt)

    def _draw_fighter(self, out: FrameRows, fighter: FighterView, at: Point, aim: float, now: float, dt: float) -> None:
        animation = self._animations[fighter.player]
        first = len(out.sprites)
        if fighter.weapon:
            gun, spec = self._guns.get(fighter.weapon, self._spare_gun)
            animation.draw_gun(out, gun, spec, *at, aim, now)
        else:
            animation.draw_empty_hand(out, *at, aim)
        animation.draw_body(out, fighter, *at, aim, now, dt)
        out.sprites[first:first] = rim_rows(out.sprites[first:], self._rims)

    def _draw_affected(
        self, out: FrameRows, fighter: FighterView, look: EffectLook, at: Point, aim: float, now: float, dt: float
    ) -> None:
        x, y = at
        rows = FrameRows()
        self._effect_drawer.draw_behind(rows, look, x, y, now)
        if look.ice:
            frozen = fighter._replace(protected=False)  # the block stands in for the bubble
            self._animations[fighter.player].scarf.tuck_in()
            self._draw_fighter(rows, frozen, at, aim_radians(fighter.command.aim), now, dt=0)
        else:
            self._draw_fighter(rows, fighter, at, aim, now, dt)
        self._effect_drawer.draw_in_front(rows, look, x, y)
        out.add(rows if look.size == 1 else rows.resized(look.size, x, y - BODY_HALF))

    def pose(self, previous: Snapshot, current: Snapshot, alpha: float, player: int) -> FighterPose | None:
        """None if they are dead or out of sight."""
        place = position(previous, current, player, alpha)
        if place is None:
            return None
        x, y = place
        return FighterPose(x, y, self.animation(current, player).scarf.end_x)
