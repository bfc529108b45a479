import json

import pytest

from game.client.shell.bindings import ACTIONS
from game.client.shell.settings import Settings, load_settings, save_settings, settings_path
from game.common.files import write_atomically
from tests.rigs.fuzzing import SAMPLES

SAMPLE = (SAMPLES / "settings-1.json").read_bytes()


@pytest.mark.parametrize("saved", [SAMPLE, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")])
def test_the_first_format_still_opens(saved):
    write_atomically(settings_path(), saved)
    settings, notice = load_settings()
    assert not notice
    assert settings.name == "Zoë"
    assert settings.action_of("W") == "jump"
    assert settings.setup.bots[0].bot == "ace"


def test_what_a_later_release_added_survives_a_save():
    write_atomically(settings_path(), '{"version": 2, "rumble": true}')
    save_settings(load_settings()[0])
    assert json.loads(settings_path().read_text())["rumble"] is True


@pytest.mark.parametrize("damage", [b"", SAMPLE[:200], b"\xff\xfe\x00", b'{"volume": 7}', b"[" * 100_000])
def test_a_damaged_file_is_set_aside_and_named(home, damage):
    for count in (1, 2):
        write_atomically(settings_path(), damage)
        settings, notice = load_settings()
        save_settings(settings)
        aside = home / f"settings.damaged-{count}.json"
        assert settings == Settings()
        assert str(aside) in notice
        assert aside.read_bytes() == damage


def test_two_open_copies_keep_each_others_changes():
    save_settings(Settings(name="Zoë"), before=Settings())
    save_settings(Settings(volume=0.1), before=Settings())
    assert load_settings()[0] == Settings(name="Zoë", volume=0.1)


def test_a_key_does_one_thing():
    settings = Settings()
    defaults = [place for action in ACTIONS for place in settings.places(action)]
    assert len(defaults) == len(set(defaults))
    settings.bind("jump", 1, "W")
    assert settings.places("jump") == ["SPACE", "W"]
    assert settings.places("up") == ["UP"]


def in_two_copies(first, second):
    """Both open, then each makes its change and saves. Gives what the next launch reads."""
    copies = [load_settings()[0], load_settings()[0]]
    for settings, change in zip(copies, (first, second), strict=True):
        before = settings.model_copy(deep=True)
        change(settings)
        save_settings(settings, before)
    return load_settings()[0]


def test_two_copies_rebind_different_actions():
    saved = in_two_copies(lambda it: it.bind("jump", 0, "J"), lambda it: it.bind("dash", 0, "L"))
    assert saved.keys == {"jump": ["J"], "dash": ["L", "RSHIFT"]}


def test_two_copies_remember_different_things():
    saved = in_two_copies(lambda it: it.remembered.update(a="1"), lambda it: it.remembered.update(b="2"))
    assert saved.remembered == {"a": "1", "b": "2"}


def test_two_copies_change_different_parts_of_the_set_up():
    saved = in_two_copies(lambda it: setattr(it.setup, "mode", "ctf"), lambda it: it.setup.bots.pop())
    assert saved.setup.mode == "ctf"
    assert len(saved.setup.bots) == 2


def test_a_key_that_both_copies_gave_away_does_what_the_later_one_said():
    saved = in_two_copies(lambda it: it.bind("jump", 1, "J"), lambda it: it.bind("hook", 1, "J"))
    assert saved.places("jump") == ["SPACE"]
    assert saved.places("hook") == ["MOUSE_RIGHT", "J"]


def test_two_copies_take_both_keys_of_one_action():
    saved = in_two_copies(lambda it: it.bind("jump", 1, "W"), lambda it: it.bind("hook", 1, "UP"))
    assert saved.places("jump") == ["SPACE", "W"]
    assert saved.places("up") == []


@pytest.mark.parametrize("order", [1, -1])
def test_one_copy_moves_an_action_and_the_other_takes_its_old_key(order):
    changes = [lambda it: it.bind("jump", 0, "J"), lambda it: it.bind("dash", 0, "SPACE")]
    saved = in_two_copies(*changes[::order])
    assert saved.places("jump") == ["J"]
    assert saved.places("dash") == ["SPACE", "RSHIFT"]


def test_a_key_that_one_copy_emptied_stays_where_the_other_put_it():
    saved = in_two_copies(lambda it: it.bind("jump", 1, "W"), lambda it: it.bind("up", 0, None))
    assert saved.action_of("W") == "jump"


def test_resetting_keys_is_saved_beside_the_other_copys_change():
    save_settings(Settings(keys={"jump": ["J"]}))
    saved = in_two_copies(lambda it: it.bind("hook", 0, "U"), lambda it: it.keys.clear())
    assert saved.keys == {"hook": ["U"]}


def test_a_file_damaged_while_the_game_is_open_is_not_saved_over(home):
    write_atomically(settings_path(), '{"name": "Zoë",}')
    save_settings(Settings(volume=0.1), before=Settings())
    assert (home / "settings.damaged-1.json").read_text(encoding="utf-8") == '{"name": "Zoë",}'


def test_a_key_that_the_player_already_uses_is_not_a_new_actions_default():
    settings = Settings(keys={"dash": ["K"]})
    assert settings.action_of("K") == "dash"
    assert settings.places("respawn") == ["BACKSPACE"]


def test_a_file_from_before_the_aim_settings_aims_as_it_did():
    write_atomically(settings_path(), SAMPLE)
    settings, _ = load_settings()
    assert (settings.sensitivity, settings.crosshair_size, settings.crosshair_colour) == (1, 1, "#ffffff")
