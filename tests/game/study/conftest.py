import pytest

from game.study import director
from tests.rigs.judges import SimulatedStudy


@pytest.fixture
def file(tmp_path):
    return tmp_path / "votes.csv"


@pytest.fixture
def open_study(file, monkeypatch):
    """Opens a short study on a simulated network, with a scripted judge for each name."""
    monkeypatch.setattr(director, "LAST_LOOK", 0.2)
    monkeypatch.setattr(director, "PATIENCE", 4)
    opened = []

    def open_one(*names, path=file, **options):
        session = SimulatedStudy(path, names, **options)
        opened.append(session)
        return session

    yield open_one
    for session in opened:
        session.study.leave_room()
        session.close()
