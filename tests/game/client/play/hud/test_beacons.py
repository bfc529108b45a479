"""What the minimap and the arrows point to."""

from game.client.play.hud.beacons import beacons_for, nearest_of_each_group
from game.client.play.hud.rewards import Rewards
from game.client.scene.zone_looks import ZoneLooks
from tests.rigs.arena import field
from tests.rigs.modes import TWO_A_SIDE, RuledMatch

LONG = field(".S...S" + "." * 94, floor="#" * 100, sky=8)


def beacons(scene, viewer=0, rewards=None):
    rules = scene.match.arena.rules
    zones = ZoneLooks(rules.mode).all_in(scene.snapshot, viewer)
    return beacons_for(scene.snapshot, viewer, zones, (rewards or Rewards(rules)).of(scene.snapshot, viewer))


def test_a_frozen_friend_is_pointed_out_only_to_their_side():
    rules = {"freeze": ("death", ["revive(here)", "effect(ice)"]), "thaw": ("touch(friend)", "other.end_effect(ice)")}
    scene = RuledMatch(rules, TWO_A_SIDE, teams=True, effects={"ice": {"helpless": True}})
    assert beacons(scene) == []
    scene.slay(scene.fighters[2], scene.fighters[1])
    scene.wait(0.1)
    assert [beacon.player for beacon in beacons(scene)] == [1]
    assert beacons(scene, viewer=2) == []


def test_a_coin_is_pointed_out_once_it_has_been_seen():
    rules = {"spill": ("death", "leave(coin)"), "take": ("touch(coin)", ["score", "use_up"])}
    scene = RuledMatch(rules, LONG, respawn_time=60)
    rewards = Rewards(scene.match.arena.rules)
    scene.slay(*scene.fighters)
    found = []
    for x in (90, 10, 90):
        scene.match.place(0, x, 1.5)
        scene.wait(0.5)
        found.append([beacon.thing for beacon in beacons(scene, rewards=rewards)])
    assert found == [[], ["coin"], ["coin"]]


def test_of_marked_enemies_only_the_nearest_has_an_arrow():
    roles = {"runner": {"side": "red", "marked": True}, "chaser": {"side": "blue", "marked": True}}
    scene = RuledMatch({}, TWO_A_SIDE, teams=True, roles=roles)
    scene.wait(0.4)
    assert [beacon.player for beacon in beacons(scene)] == [2, 3]
    assert [beacon.player for beacon in nearest_of_each_group(beacons(scene), (0, 0))] == [2]


def test_a_zone_that_earns_nothing_has_no_arrow():
    rules = {"hold": {"each": "second", "for": "inside(gold)", "do": "score"}}
    scene = RuledMatch(rules, LONG, zones={"gold": {"place": "blue_base"}, "dust": {"place": "blue_base"}})
    scene.match.place(0, 50, 1.5)
    scene.wait()
    assert [beacon.group for beacon in beacons(scene)] == ["zone gold"]
