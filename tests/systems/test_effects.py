from components.events import Did, Hurt
from components.specs.movement import TuningSpec
from components.units import ticks
from components.world.effects import Effect
from systems.effects import give_effect, tuned
from tests.rigs.arena import WEAPONS, DrawnMatch, about, field

DUEL = field(".S........S", floor="#" * 80)
RUN = TuningSpec().run_speed
DAMAGE = WEAPONS["blaster"].damage
HASTE = Effect(tuning=(("run_speed", 1.5),))


def put_under(puppet, effect, seconds=10):
    tick = puppet.scene.match.select()
    give_effect(tick, puppet.entity, effect, until=tick.now + ticks(seconds))


def test_an_effect_changes_one_fighters_tuning_until_its_time_is_up():
    scene = DrawnMatch(DUEL)
    put_under(scene.fighter, HASTE, seconds=0.5)
    for puppet in scene.fighters:
        puppet.hold(move=1)
    scene.wait(0.4)
    assert [puppet.vx for puppet in scene.fighters] == [about(1.5 * RUN), about(RUN)]
    scene.wait(1)
    assert scene.fighter.vx == about(RUN)


def test_different_effects_multiply_and_the_same_one_does_not():
    scene = DrawnMatch(DUEL)
    for effect in (HASTE, HASTE, Effect(tuning=(("run_speed", 0.5),))):
        put_under(scene.fighter, effect)
    scene.fighter.hold(move=1)
    scene.wait(0.4)
    assert scene.fighter.vx == about(0.75 * RUN)


def test_the_same_effect_given_again_never_ends_sooner():
    scene = DrawnMatch(DUEL)
    put_under(scene.fighter, Effect(protected=True), seconds=2)
    put_under(scene.fighter, Effect(protected=True), seconds=1)
    scene.wait()
    assert scene.until(lambda: not scene.fighter.protected) == about(1.98, 0.001)


def test_one_effect_ends_and_another_goes_on():
    scene = DrawnMatch(DUEL)
    put_under(scene.fighter, HASTE, seconds=0.1)
    put_under(scene.fighter, Effect(protected=True), seconds=5)
    scene.fighter.hold(move=1)
    scene.wait(1)
    assert scene.fighter.vx == about(RUN)
    assert scene.fighter.protected


def test_a_figure_stays_within_the_range_that_a_mod_may_give_it():
    changed = tuned(TuningSpec(), Effect(tuning=(("run_speed", 100), ("gravity", 0), ("air_jumps", 2.4))))
    assert (changed.run_speed, changed.gravity, changed.air_jumps) == (50, 5, 2)


def test_damage_is_scaled_by_the_shooters_effect_and_the_victims():
    scene = DrawnMatch(DUEL)
    put_under(scene.fighters[0], Effect(damage_dealt=4))
    put_under(scene.fighters[1], Effect(damage_taken=0.5))
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert scene.only(Hurt).damage == 2 * DAMAGE


def test_an_effect_can_take_away_the_hook_and_the_gun():
    scene = DrawnMatch(DUEL)
    put_under(scene.fighter, Effect(tuning=(("hook_length", 0),), disarmed=True))
    scene.fighter.hold(hook=True, fire=True)
    scene.wait(0.3)
    assert not scene.seen(Did, feat="hook_throw")
    assert scene.fighter.shots == 0


def test_an_attack_ends_only_the_effects_that_say_so():
    scene = DrawnMatch(DUEL, spawn_protection=5)
    put_under(scene.fighter, Effect(damage_dealt=2))
    scene.wait(0.1)
    scene.fighters[1].point(90).tap("fire")
    scene.fighter.tap("fire")
    scene.wait(0.3)
    assert not scene.fighter.protected
    assert scene.only(Hurt).damage == 2 * DAMAGE


def test_effects_end_with_the_life():
    scene = DrawnMatch(DUEL, respawn_time=0.1)
    put_under(scene.fighter, HASTE)
    scene.fighter.fall_out()
    scene.until(lambda: scene.fighter.alive)
    scene.fighter.hold(move=1)
    scene.wait(0.4)
    assert scene.fighter.vx == about(RUN)
