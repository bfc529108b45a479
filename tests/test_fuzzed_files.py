"""A damaged copy of each kind of file is put to use, or refused in words. Replays, YAML and packets have their own."""

import json

import numpy as np
import pytest

from components.errors import UserError
from game.client.shell.bindings import ACTIONS
from game.client.shell.settings import load_settings, save_settings, settings_path
from game.coaching.levels import level_words
from game.coaching.profiles import add_match, load_profile, profile_path
from game.coaching.tendencies import tendencies
from game.content import load_content
from game.content.mods import active_folders, choices_file
from game.editor import recovery
from game.editor.document import Document
from game.editor.tiled.convert import convert
from game.editor.tiled.vocabulary import ImportVocabulary
from game.predictor.files import read_log, read_weights
from game.study.votes import Vote, read_votes, save_votes
from tests.rigs.fuzzing import SAMPLES, fuzz
from tools.study.report import StudyReport

pytestmark = pytest.mark.fuzz


@pytest.mark.parametrize("sample", ["settings-1.json", "settings-1-with-aim.json"])
def test_settings(home, sample):
    def use():
        settings, _ = load_settings()
        assert {settings.action_of(place) for action in ACTIONS for place in settings.places(action)} <= ACTIONS.keys()
        save_settings(settings)
        assert not load_settings()[1]
        for aside in home.glob("settings.damaged*"):
            aside.unlink()

    fuzz((SAMPLES / sample).read_bytes(), settings_path(), use)


def test_mod_choices():
    fuzz((SAMPLES / "mods-1.yaml").read_bytes(), choices_file(), lambda: active_folders([]))


def test_profiles():
    def use():
        add_match("Zoë", {"dodge": {"up": 1}}, {}, None)
        profile = load_profile("Zoë")
        assert all(0 < each.count <= each.total and each.words for each in tendencies(profile.counts))
        assert all(map(level_words, profile.levels))

    fuzz((SAMPLES / "profile-1.json").read_bytes(), profile_path("Zoë"), use)


@pytest.mark.parametrize("sample", ["unsaved-1.json", "unsaved-1-with-zones.json"])
def test_unsaved_work(tmp_path, sample):
    content = load_content()
    map = tmp_path / "a.yaml"

    def use():
        for work in recovery.all_unsaved():
            recovery.file_for(work.path)
        assert Document(content, map).draft.layout.tiles.size

    fuzz((SAMPLES / sample).read_bytes().replace(b"court.yaml", b"a.yaml"), recovery.file_for(map), use)


def test_votes(tmp_path):
    def use():
        report = StudyReport(read_votes(path))
        assert report.as_text()
        assert report.as_csv()
        assert json.dumps(report.as_json(), allow_nan=False)
        save_votes(path, [Vote("99", "Ann", "Bo", "ace", "bot")])
        assert "99" in {vote.match for vote in read_votes(path).votes}

    fuzz((SAMPLES / "votes-1.csv").read_bytes(), path := tmp_path / "votes.csv", use, 30)


def test_the_predictors_log(tmp_path):
    def use():
        inputs, outputs = read_log(path)
        assert inputs.shape == (len(outputs), 4)

    fuzz(b'[{"inputs": [[0,0,1,1], [1,0,1,0]], "outputs": [[0], [1]]}]', path := tmp_path / "log.json", use)


def test_the_predictors_weights(tmp_path):
    def use():
        assert 0 <= read_weights(path).output(np.ones(4))[0] <= 1

    fuzz((SAMPLES / "weights-1.json").read_bytes(), path := tmp_path / "weights.json", use)


@pytest.mark.parametrize("name", ["tiled.tmx", "tiled.tmj"])
def test_tiled_maps(tmp_path, name):
    content = load_content()
    path = tmp_path / name

    def use():
        assert content.map_from_text(convert(path, ImportVocabulary.of(content)).yaml(), path).tiles

    fuzz((SAMPLES / name).read_bytes(), path, use)


def test_a_tiled_layer_that_is_shifted_out_of_all_reason_is_refused(tmp_path):
    (path := tmp_path / "far.tmx").write_text((SAMPLES / "tiled.tmx").read_text().replace('setx="0"', 'setx="1e300"'))
    with pytest.raises(UserError, match="damaged"):
        convert(path, ImportVocabulary((), {}, ()))


@pytest.mark.parametrize("change", [{"path": "\0"}, {"map": {"tiles": ""}}, {"map": {"tiles": "." * 601}}])
def test_unsaved_work_that_is_no_map_is_set_aside(tmp_path, change):
    (file := tmp_path / "a.json").write_text(json.dumps(json.loads((SAMPLES / "unsaved-1.json").read_bytes()) | change))
    assert recovery.read(file) is None
    assert file.with_suffix(".damaged").exists()
