import pytest

from components.events import Did, EffectEnded, Hurt, PickedUp
from components.specs.effect import MAX_EFFECTS
from components.specs.movement import TuningSpec
from components.units import ticks
from components.world.effects import Effect, effects_of, tuned
from game.content.untrusted import Inspector
from systems.effects import effect_names, end_effect
from tests.rigs.arena import GROUND, ROOM, WEAPONS, DrawnMatch, about, field

DUEL = field(".S........S", floor="#" * 80)
RUN = TuningSpec().run_speed
DAMAGE = WEAPONS["blaster"].damage
MADE_UP = {
    "haste": {"tuning": {"run_speed": 1.5}},
    "limp": {"tuning": {"run_speed": 0.5}},
    "ghost": {"protected": True},
    "quad": {"damage_dealt": 4},
    "tough": {"damage_taken": 0.5},
    "bound": {"tuning": {"hook_length": 0}, "disarmed": True},
    "frozen": {"helpless": True},
}


def duel(picture=DUEL, effects=MADE_UP, **settings):
    return DrawnMatch(picture, effects=effects, **settings)


def seen_on(puppet):
    return effects_of(puppet.scene.snapshot.things, puppet.player)


def test_an_effect_changes_one_fighters_tuning_until_its_time_is_up():
    scene = duel()
    scene.fighter.put_under("haste", seconds=0.5)
    for puppet in scene.fighters:
        puppet.hold(move=1)
    scene.wait(0.4)
    assert [puppet.vx for puppet in scene.fighters] == [about(1.5 * RUN), about(RUN)]
    scene.wait(1)
    assert scene.fighter.vx == about(RUN)


def test_different_effects_multiply_and_the_same_one_does_not():
    scene = duel()
    for effect in ("haste", "haste", "limp"):
        scene.fighter.put_under(effect)
    scene.fighter.hold(move=1)
    scene.wait(0.4)
    assert scene.fighter.vx == about(0.75 * RUN)


def test_the_same_effect_given_again_never_ends_sooner():
    scene = duel()
    scene.fighter.put_under("ghost", seconds=2)
    scene.fighter.put_under("ghost", seconds=1)
    scene.wait()
    assert scene.until(lambda: not scene.fighter.protected) == about(1.98, 0.001)


def test_one_effect_ends_and_another_goes_on():
    scene = duel()
    scene.fighter.put_under("haste", seconds=0.1)
    scene.fighter.put_under("ghost", seconds=5)
    scene.fighter.hold(move=1)
    scene.wait(1)
    assert scene.fighter.vx == about(RUN)
    assert scene.fighter.protected


def test_snapshots_show_each_named_effect_with_its_end_but_not_spawn_protection():
    scene = duel(spawn_protection=5)
    scene.fighter.put_under("haste", seconds=2)
    scene.fighter.put_under("quad", seconds=None)
    scene.wait()
    assert seen_on(scene.fighter) == {"haste": 1 + ticks(2), "quad": None}
    assert seen_on(scene.fighters[1]) == {}
    assert effect_names(scene.fighter.entity) == ["haste", "quad"]


def test_only_a_named_effect_that_runs_out_is_announced():
    scene = duel(spawn_protection=0.1)
    scene.fighter.put_under("haste", seconds=0.1)
    scene.fighter.put_under("limp", seconds=0.1)
    end_effect(scene.fighter.entity, "limp")
    scene.wait(0.2)
    assert scene.only(EffectEnded) == EffectEnded(0, "haste", scene.fighter.x, scene.fighter.y)
    assert seen_on(scene.fighter) == {}


def test_past_the_limit_the_effect_with_least_time_left_makes_room():
    names = [f"charm_{number}" for number in range(MAX_EFFECTS + 1)]
    scene = duel(effects={name: {} for name in names})
    for seconds, name in enumerate(names, start=1):
        scene.fighter.put_under(name, seconds)
    assert effect_names(scene.fighter.entity) == names[1:]


def test_a_figure_stays_within_the_range_that_a_mod_may_give_it():
    changed = tuned(TuningSpec(), Effect(tuning=(("run_speed", 100), ("gravity", 0), ("air_jumps", 2.4))))
    assert (changed.run_speed, changed.gravity, changed.air_jumps) == (50, 5, 2)


def test_damage_is_scaled_by_the_shooters_effect_and_the_victims():
    scene = duel()
    scene.fighters[0].put_under("quad")
    scene.fighters[1].put_under("tough")
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert scene.only(Hurt).damage == 2 * DAMAGE


def test_an_effect_can_take_away_the_hook_and_the_gun():
    scene = duel()
    scene.fighter.put_under("bound")
    scene.fighter.hold(hook=True, fire=True)
    scene.wait(0.3)
    assert not scene.seen(Did, feat="hook_throw")
    assert scene.fighter.shots == 0


def test_an_effect_that_takes_away_the_hook_drops_whoever_hangs_from_it():
    scene = duel(ROOM)
    scene.fighter.point(90).hold(hook=True)
    scene.wait(1)
    assert scene.fighter.y > 10
    scene.fighter.put_under("bound")
    scene.wait(2)
    assert scene.fighter.y == about(GROUND)


@pytest.mark.parametrize(("figure", "button", "feat"), [("dashes", "dash", "dash"), ("air_jumps", "jump", "air_jump")])
def test_an_effect_takes_away_a_move_from_one_who_is_in_the_air(figure, button, feat):
    scene = duel(effects={"heavy": {"tuning": {figure: 0}}})
    scene.fighter.stand(5, 15)
    scene.wait(0.2)
    scene.fighter.put_under("heavy").tap(button)
    scene.wait(0.1)
    assert not scene.seen(Did, feat=feat)


def test_the_greatest_damage_is_still_an_event_that_a_replay_shows():
    scene = duel(effects={"extreme": {"damage_dealt": 100, "damage_taken": 100}})
    for puppet in scene.fighters:
        puppet.put_under("extreme")
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert Inspector(scene.match.arena.rules).passes_event(scene.only(Hurt))
    assert not scene.fighters[1].alive


def test_no_key_works_for_the_helpless():
    scene = duel()
    before = scene.fighter.x, scene.fighter.y
    scene.fighter.put_under("frozen")
    scene.fighter.hold(move=1, jump=True, dash=True, hook=True, fire=True, respawn=True)
    scene.wait(2)
    assert (scene.fighter.x, scene.fighter.y) == before
    assert {did.feat for did in scene.seen(Did)} == {"land"}
    assert scene.fighter.shots == 0


@pytest.mark.parametrize("button", ["jump", "dash", "hook", "fire"])
def test_a_tap_while_helpless_does_nothing_once_free(button):
    scene = duel()
    scene.fighter.put_under("frozen", seconds=0.2)
    scene.wait(0.1)
    scene.fighter.tap(button)
    scene.wait(0.5)
    assert {did.feat for did in scene.seen(Did)} == {"land"}
    assert scene.fighter.shots == 0


def test_a_fighter_who_becomes_helpless_lets_go_of_the_hook():
    scene = duel(field("#####", ".....", ".....", ".....", ".....", ".S..."))
    scene.fighter.point(90).hold(hook=True)
    scene.wait(1)
    scene.fighter.put_under("frozen")
    scene.wait(1)
    assert scene.fighter.on_ground


def test_an_attack_ends_only_the_effects_that_say_so():
    scene = duel(spawn_protection=5)
    scene.fighter.put_under("quad")
    scene.wait(0.1)
    scene.fighters[1].point(90).tap("fire")
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert not scene.fighter.protected
    assert scene.only(Hurt).damage == 4 * DAMAGE


def test_effects_end_with_the_life():
    scene = duel(respawn_time=0.1)
    scene.fighter.put_under("haste", seconds=None)
    scene.fighter.fall_out()
    scene.until(lambda: scene.fighter.alive)
    scene.fighter.hold(move=1)
    scene.wait(0.4)
    assert scene.fighter.vx == about(RUN)
    assert seen_on(scene.fighter) == {}


def test_changed_rules_change_an_effect_in_force_and_end_one_that_they_lack():
    scene = duel()
    scene.fighter.put_under("haste")
    scene.fighter.put_under("quad")
    scene.change_rules(DUEL, effects={"haste": {"tuning": {"run_speed": 2}}})
    scene.fighter.hold(move=1)
    scene.wait(0.4)
    assert scene.fighter.vx == about(2 * RUN)
    assert seen_on(scene.fighter) == {"haste": 1 + ticks(10)}


def test_a_pickup_gives_its_effect_for_its_seconds():
    scene = duel(field(".S..p"), legend={"p": "pill"}, items={"pill": {"effect": "haste", "seconds": 2}})
    scene.fighter.hold(move=1)
    scene.until(lambda: scene.seen(PickedUp))
    scene.fighter.hold(move=0)
    assert scene.until(lambda: not seen_on(scene.fighter)) == about(2.02, 0.001)


def test_a_pickup_is_left_lying_by_one_who_has_its_effect_for_life():
    scene = duel(field(".S..p..p"), legend={"p": "pill"}, items={"pill": {"effect": "haste", "seconds": 0}})
    scene.fighter.hold(move=1)
    scene.wait(0.8)
    assert len(scene.seen(PickedUp)) == 1
    assert seen_on(scene.fighter) == {"haste": None}


def with_gun(picture=DUEL, **figures):
    gun = {"effect": "limp", "effect_seconds": 1, "ammo": 0, **figures}
    return duel(picture, arms={"gun": gun}, weapons=("gun",))


@pytest.mark.parametrize("damage", [0, 10])
def test_a_hit_puts_its_weapons_effect_on_the_victim(damage):
    scene = with_gun(damage=damage)
    scene.fighter.tap("fire")
    scene.until(lambda: seen_on(scene.fighters[1]))
    assert seen_on(scene.fighters[1]) == {"limp": scene.snapshot.tick + 1 + ticks(1)}
    assert seen_on(scene.fighter) == {}
    assert scene.fighter.hits == 1


def test_a_hit_puts_no_effect_on_the_protected():
    scene = with_gun()
    scene.fighters[1].put_under("ghost")
    scene.fighter.tap("fire")
    scene.wait(0.5)
    assert list(seen_on(scene.fighters[1])) == ["ghost"]


@pytest.mark.parametrize(("self_damage", "suffered"), [(0, []), (0.5, ["limp"])])
def test_a_blast_spares_its_shooter_the_effect_if_it_spares_them_the_damage(self_damage, suffered):
    scene = with_gun(blast_radius=3, blast_damage=10, self_damage=self_damage)
    scene.fighter.point(-90).tap("fire")
    scene.wait(0.2)
    assert list(seen_on(scene.fighter)) == suffered
