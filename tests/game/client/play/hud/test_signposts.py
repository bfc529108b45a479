"""What the minimap and the arrows point to."""

from game.client.play.hud.rewards import RewardFinder
from game.client.play.hud.signposts import nearest_of_each_group, signposts_for
from game.client.scene.zone_looks import ZoneLooks
from tests.rigs.arena import field
from tests.rigs.modes import TWO_A_SIDE, RuledMatch

LONG = field(".S...S" + "." * 94, floor="#" * 100, sky=8)


def signposts(scene, viewer=0, rewards=None):
    rules = scene.match.arena.rules
    zones = ZoneLooks(rules.mode).all_in(scene.snapshot, viewer)
    return signposts_for(scene.snapshot, viewer, zones, (rewards or RewardFinder(rules)).of(scene.snapshot, viewer))


def test_a_frozen_friend_is_pointed_out_only_to_their_side():
    rules = {"freeze": ("death", ["revive(here)", "effect(ice)"]), "thaw": ("touch(friend)", "other.end_effect(ice)")}
    scene = RuledMatch(rules, TWO_A_SIDE, teams=True, effects={"ice": {"helpless": True}})
    assert signposts(scene) == []
    scene.slay(scene.fighters[2], scene.fighters[1])
    scene.wait(0.1)
    assert [signpost.player for signpost in signposts(scene)] == [1]
    assert signposts(scene, viewer=2) == []


def test_a_coin_is_pointed_out_once_it_has_been_seen():
    rules = {"spill": ("death", "leave(coin)"), "take": ("touch(coin)", ["score", "use_up"])}
    scene = RuledMatch(rules, LONG, respawn_time=60)
    rewards = RewardFinder(scene.match.arena.rules)
    scene.slay(*scene.fighters)
    found = []
    for x in (90, 10, 90):
        scene.match.place(0, x, 1.5)
        scene.wait(0.5)
        found.append([signpost.thing for signpost in signposts(scene, rewards=rewards)])
    assert found == [[], ["coin"], ["coin"]]


def test_of_marked_enemies_only_the_nearest_has_an_arrow():
    roles = {"runner": {"side": "red", "marked": True}, "chaser": {"side": "blue", "marked": True}}
    scene = RuledMatch({}, TWO_A_SIDE, teams=True, roles=roles)
    scene.wait(0.4)
    assert [signpost.player for signpost in signposts(scene)] == [2, 3]
    assert [signpost.player for signpost in nearest_of_each_group(signposts(scene), (0, 0))] == [2]


def test_a_zone_that_earns_nothing_has_no_arrow():
    rules = {"hold": {"each": "second", "for": "inside(gold)", "do": "score"}}
    scene = RuledMatch(rules, LONG, zones={"gold": {"place": "blue_base"}, "dust": {"place": "blue_base"}})
    scene.match.place(0, 50, 1.5)
    scene.wait()
    assert [signpost.group for signpost in signposts(scene)] == ["zone gold"]
