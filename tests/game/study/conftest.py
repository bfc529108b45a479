import pytest

from game.study import director
from tests.rigs.judges import Sitting


@pytest.fixture
def file(tmp_path):
    return tmp_path / "votes.csv"


@pytest.fixture
def sitting(file, monkeypatch):
    monkeypatch.setattr(director, "LAST_LOOK", 0.2)
    monkeypatch.setattr(director, "PATIENCE", 4)
    opened = []

    def open_study(*names, path=file, **options):
        opened.append(Sitting(path, names, **options))
        return opened[-1]

    yield open_study
    for party in opened:
        party.study.leave_room()
        party.close()
