import json

import pytest

from components.errors import UserError
from game.coaching.profiles import MAX_BYTES, add_match, load_profile, profile_files, profile_path
from game.coaching.tendencies import tendencies
from tests.rigs.fuzzing import SAMPLES

SAMPLE = (SAMPLES / "profile-1.json").read_bytes()


def store(name, content):
    profile_path(name).parent.mkdir(parents=True, exist_ok=True)
    profile_path(name).write_bytes(content)


@pytest.mark.parametrize(
    "content", [SAMPLE, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")], ids=["clean", "windows"]
)
def test_a_profile_of_the_first_release_opens(content):
    store("Zoë", content)
    profile = load_profile(" ZOË ")
    assert profile.name == "Zoë"
    assert profile.matches == 3
    assert profile.levels == [1.6, 2.35]
    plain, mixed = tendencies(profile.counts)
    assert plain.words == "When shot at, you jumped"
    assert plain.count == 30
    assert plain.total == 40
    assert plain.stands_out
    assert not mixed.stands_out


def test_a_match_adds_to_the_profile_and_keeps_what_a_later_release_wrote():
    store("Zoë", json.dumps(json.loads(SAMPLE) | {"version": 2, "medals": 7}).encode())
    add_match("Zoë", {"dodge": {"up": 2, "down": 1}}, {"attack": ["high"]}, 2.5)
    profile = load_profile("Zoë")
    assert profile.counts["dodge"] == {"up": 32, "away": 4, "none": 6, "down": 1}
    assert list(profile.notes) == ["dodge", "attack"]
    assert profile.levels[-1] == 2.5
    assert profile.version == 2
    assert profile.medals == 7


def test_any_name_gets_a_file_of_its_own_in_the_profiles_folder(home):
    names = ["../up", "CON", "a/b", "a\\b", ".", "名前"]
    for name in names:
        add_match(name, {}, {}, None)
    assert [load_profile(name).name for name in names] == names
    assert sorted(path for path in home.rglob("*") if path.is_file()) == sorted(profile_files())


@pytest.mark.parametrize("content", [b"", SAMPLE[:90], b"[" * 100_000, SAMPLE.replace(b"30", b"-3")], ids=range(4))
def test_a_damaged_profile_is_explained_and_never_saved_over(content):
    store("Zoë", content)
    with pytest.raises(UserError, match="damaged"):
        add_match("Zoë", {}, {}, 1)
    assert profile_path("Zoë").read_bytes() == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE + b" " * MAX_BYTES, "over the limit of 1 MB"),
        (b'{"name": "Zo\xeb"}', "not UTF-8"),
        (b'{"version": 2, "name": {"first": "Zo"}}', "later release"),
    ],
    ids=["huge", "latin-1", "later"],
)
def test_a_profile_that_cannot_be_read_is_given_its_true_cause(content, cause):
    store("Zoë", content)
    with pytest.raises(UserError, match=cause):
        add_match("Zoë", {}, {}, 1)
    assert profile_path("Zoë").read_bytes() == content
