import errno

import numba
import pytest
from numba.core.caching import IndexDataCacheFile

from systems.kernel import kernel


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """Makes the same kernel as a new process would."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))

    def make():
        def double(x):
            return 2 * x

        return kernel(double)

    return make


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_cache_that_a_power_cut_emptied_costs_one_compile_and_a_warning(fresh, tmp_path, files, caplog):
    fresh()(1)
    next(tmp_path.rglob(files)).write_bytes(b"")
    assert fresh()(2) == 4
    assert "could not be read (EOFError" in caplog.text
    again = fresh()
    assert again(3) == 6
    assert again.stats.cache_hits


def test_a_full_disk_does_not_stop_a_kernel_and_is_told_of(fresh, monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(IndexDataCacheFile, "_open_for_write", full)
    assert fresh()(2) == 4
    assert "No space left on device" in caplog.text
