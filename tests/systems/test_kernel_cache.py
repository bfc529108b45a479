"""When compiled code is used again, and when it must not be."""

from pathlib import Path

import numba
import numpy as np
import pytest
from numba.core.codegen import CPUCodegen

from systems.baseline import FOLDER_VARIABLE
from systems.kernel import kernel, machine_code, source_key
from systems.kernel_cache import awaits_caching

KERNEL = "from systems.kernel import kernel\n"


@pytest.fixture(autouse=True)
def cache_folder(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(folder))
    return folder


def fresh_kernel():
    """The same kernel as a new process would make."""

    def halved(x):
        return x / 2

    return kernel(halved)


def key_of(folder, **sources):
    folder.mkdir()
    for name, text in sources.items():
        (folder / f"{name}.py").write_text(text)
    return source_key(folder)


def test_the_key_changes_with_a_kernel_beside_it(tmp_path):
    assert key_of(tmp_path / "old", walk=KERNEL) != key_of(tmp_path / "new", walk=KERNEL + "SPEED = 2")


def test_the_key_changes_with_the_movement_code_that_any_kernel_may_call(tmp_path, monkeypatch):
    before = key_of(tmp_path / "old")
    read = Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda file: b"edited" if file.name == "legs.py" else read(file))
    assert key_of(tmp_path / "new") != before


def test_the_key_does_not_change_with_plain_code_beside_it_unless_asked(tmp_path):
    old = tmp_path / "old"
    new = tmp_path / "new"
    assert key_of(old, plain="SPEED = 1") == key_of(new, plain="SPEED = 2")
    assert source_key(old, every_file=True) != source_key(new, every_file=True)


def test_compiled_code_is_filed_under_its_name_and_the_key(cache_folder):
    fresh_kernel()(1)
    (index,) = cache_folder.rglob("*.nbi")
    assert f"halved_{source_key(Path(__file__).resolve().parent)}" in index.name


def test_a_kernel_awaits_caching_only_until_some_process_has_compiled_it():
    first = fresh_kernel()
    assert awaits_caching(first)
    first(1)
    assert not awaits_caching(first)
    assert not awaits_caching(fresh_kernel())


def test_a_kernel_whose_index_is_damaged_awaits_caching_again(cache_folder):
    fresh_kernel()(1)
    next(cache_folder.rglob("*.nbi")).write_bytes(b"")
    assert awaits_caching(fresh_kernel())


def test_a_kernel_compiled_for_another_cpu_awaits_caching(monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(CPUCodegen, "_get_host_cpu_name", lambda _: "another")
        fresh_kernel()(1)
    assert awaits_caching(fresh_kernel())


def test_a_folder_of_kernels_can_be_moved(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "built"))
    fresh_kernel()(1)
    monkeypatch.setenv(FOLDER_VARIABLE, str((tmp_path / "built").rename(tmp_path / "unpacked")))
    moved = fresh_kernel()
    assert moved(3) == 1.5
    assert moved.stats.cache_hits


def test_a_kernel_divides_by_zero_as_numpy_does():
    assert kernel(lambda x: 1 / x)(0.0) == np.inf


@pytest.mark.parametrize(
    ("one", "other"),
    [(1, 1.5), (np.ones(2), np.ones((2, 2))), (np.ones(2), np.ones(2, np.uint8)), (np.ones(4), np.ones(4)[::2])],
    ids=["number", "dimensions", "items", "strides"],
)
def test_arguments_of_other_types_get_machine_code_of_their_own(one, other):
    same = kernel(lambda x: x)
    assert machine_code(same, one) is not machine_code(same, other)
