"""A server sends the themes, pictures and sounds of its match."""

import pytest

from game.content import load_content
from game.content.assets import asset_bytes
from game.content.looks import LookFile, Looks
from game.content.looks_gatherer import looks_of
from game.content.looks_store import store_folder
from game.content.mods import mods_folder
from game.net.director import Director
from game.net.lobby import Lobby, LobbySettings
from game.net.messages import Hello, LooksOffer, LooksPiece, LooksWanted, Order
from game.replay import library
from game.replay.reader import Replay
from tests.rigs.fetching import Friend
from tests.rigs.network import POOR, Line
from tests.rigs.zips import CASTLE, ROOM, noisy_picture, picture, sound, write_zip

MAUL = noisy_picture(150)
TOWER = {"maps/tower.yaml": f"theme: dawn\nweapons: [maul]\n{ROOM}", "themes/dawn.yaml": "sky: {stars: 5}"}


@pytest.fixture
def mod(tmp_path):
    return write_zip(tmp_path / "castle.zip", CASTLE | TOWER | {"sprites/maul.png": MAUL})


@pytest.fixture
def castle(host, mod):
    content = load_content([mod])
    rotation = tuple(content.rules(name).with_mode(countdown=0) for name in ("keep", "tower", "grove"))
    return host(director=Lobby(LobbySettings(rotation, record=True, looks=looks_of(content, rotation))))


def maul_of(content):
    return asset_bytes(content.asset("sprites", "maul"))


def test_a_friend_in_the_lobby_gets_the_theme_the_picture_and_the_sound_with_progress(castle):
    friend = Friend(castle)
    shown = friend.fetched()
    assert shown.theme("gloom").sky.stars == 77
    assert maul_of(shown) == MAUL
    assert asset_bytes(shown.asset("sounds", "clang")) == CASTLE["sounds/clang.wav"]
    assert friend.percents == sorted(friend.percents)
    assert any(0 < percent < 100 for percent in friend.percents)


def test_they_are_kept_apart_from_the_players_own(castle):
    Friend(castle).fetched()
    assert "maul" not in load_content().library.sources("sprites")
    assert not mods_folder().exists()


def test_a_late_joiner_on_a_poor_line_plays_while_they_come(castle):
    castle.join(Hello())
    castle.play()
    friend = Friend(castle, POOR)
    castle.until(lambda: friend.guest.snapshot)
    assert friend.client.looks_of_match.content is None
    assert maul_of(friend.fetched()) == MAUL
    assert friend.client.looks_of_match is friend.client.looks


def test_the_next_map_brings_only_what_is_new(castle):
    friend = Friend(castle)
    friend.fetched()
    castle.server.order(Order("map", "tower"))
    castle.run(0.1)
    assert friend.fetched().theme("dawn").sky.stars == 5
    assert friend.client.looks.wanted_bytes < 100


def test_a_map_of_the_games_own_is_shown_without_the_last_ones_looks(castle):
    friend = Friend(castle)
    friend.fetched()
    castle.server.order(Order("map", "grove"))
    castle.play()
    assert friend.client.looks_of_match.offer.files == ()


def test_nothing_is_fetched_twice(castle):
    Friend(castle).fetched()
    again = Friend(castle)
    assert maul_of(again.fetched()) == MAUL
    assert again.client.looks.wanted_bytes == 0


def test_someone_who_has_the_mod_fetches_no_picture(castle, mod):
    friend = Friend(castle, mods=[mod])
    friend.fetched()
    assert friend.client.looks.wanted_bytes < 2000


def test_a_cache_that_cannot_be_written_costs_nothing(castle):
    store_folder().parent.mkdir(parents=True, exist_ok=True)
    store_folder().write_text("In the way")
    assert maul_of(Friend(castle).fetched()) == MAUL


def test_asking_again_and_again_brings_nothing_more(castle):
    friend = Friend(castle)
    friend.fetched()
    friend.client.say(LooksWanted(friend.client.looks.offer.number, (0, 1, 2, 3, -1, 99)))
    castle.run(1)
    assert friend.client.farewell is None  # as it would be at any piece that it had not wanted


def test_the_servers_replay_shows_them_to_anyone(castle, content):
    castle.join(Hello())
    castle.play()
    castle.run(3.5)
    castle.server.order(Order("end"))
    [path] = library.saved()
    assert maul_of(Replay(path).shown_with(content)) == MAUL


def test_pictures_are_shown_before_long_sounds_have_come(host):
    session = host(director=Director())
    session.server.offer_looks(Looks({"sprites/maul.png": MAUL, "sounds/win.wav": sound(20, 48000)}))
    friend = Friend(session)
    session.until(lambda: friend.client.looks.content)
    assert maul_of(friend.client.looks.content) == MAUL
    assert friend.percents[-1] < 50


def test_a_file_that_fails_a_mods_checks_is_passed_over_and_not_kept(host):
    session = host(director=Director())
    files = {"sprites/laser.png": picture(side=1025), "themes/meadow.yaml": b"sky: 3", "sprites/fine.png": picture()}
    session.server.offer_looks(Looks(files))
    friend = Friend(session)
    shown = friend.fetched()
    assert shown.library.named("sprites", "laser").source.is_built_in
    assert shown.library.named("themes", "meadow").source.is_built_in
    assert friend.told == ["2 files from the server cannot be used."]
    assert [path.read_bytes() for path in store_folder().iterdir()] == [picture()]


FILE = LookFile.of("sprites/a.png", b"abc")
LARGE = [LookFile(f"sprites/{number}.png", 8 << 20, FILE.digest) for number in range(3)]


@pytest.mark.parametrize(
    ("offered", "piece", "cause"),
    [
        (LARGE, b"", "past the limits"),
        ([LookFile.of("sprites/../../a.png", b"abc")], b"", "past the limits"),
        ([FILE], b"abcd", "not asked for"),
        ([FILE], b"abd", "not the one that it offered"),
    ],
)
def test_a_server_that_breaks_the_rules_of_sending_is_left(host, offered, piece, cause):
    session = host(director=Director())
    friend = Friend(session)
    session.until(lambda: session.server.members)
    [member] = session.server.members
    member.send(LooksOffer(1, tuple(offered)))
    session.run(0.3)
    member.send(LooksPiece(1, piece))
    session.until(lambda: friend.client.farewell)
    assert cause in friend.client.farewell.text


def test_a_distant_friend_is_sent_files_almost_as_fast_as_a_near_one(host):
    looks = Looks({f"sprites/noise{seed}.png": noisy_picture(250, seed) for seed in range(30)})
    session = host(director=Lobby(LobbySettings((load_content().rules("grove"),), looks=(looks,))))
    friend = Friend(session, Line(round_trip=0.15))
    session.run(3)
    before = friend.client.looks.received_bytes
    session.run(0.5)
    assert friend.client.looks.received_bytes - before > 900_000
