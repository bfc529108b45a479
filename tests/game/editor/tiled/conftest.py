import pytest

from tests.rigs.tiled import Importer


@pytest.fixture
def imported(tmp_path):
    return Importer(tmp_path)
