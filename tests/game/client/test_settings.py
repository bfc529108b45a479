import json

import pytest

from game.client.bindings import ACTIONS
from game.client.settings import Settings, load_settings, save_settings, settings_path
from game.files import write_atomically
from tests.fuzzing import SAMPLES

SAMPLE = (SAMPLES / "settings-1.json").read_bytes()


@pytest.mark.parametrize("saved", [SAMPLE, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")])
def test_the_first_format_still_opens(saved):
    write_atomically(settings_path(), saved)
    settings, notice = load_settings()
    assert not notice
    assert (settings.name, settings.action_of("W"), settings.setup.bots[0].bot) == ("Zoë", "jump", "ace")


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
        assert settings == Settings() and str(aside) in notice and aside.read_bytes() == damage


def test_two_open_copies_keep_each_others_changes():
    save_settings(Settings(name="Zoë"), before=Settings())
    save_settings(Settings(volume=0.1), before=Settings())
    assert load_settings()[0] == Settings(name="Zoë", volume=0.1)


def test_a_key_does_one_thing():
    settings = Settings()
    defaults = [place for action in ACTIONS for place in settings.places(action)]
    assert len(defaults) == len(set(defaults))
    settings.bind("jump", 1, "W")
    assert (settings.places("jump"), settings.places("up")) == (["SPACE", "W"], ["UP"])
