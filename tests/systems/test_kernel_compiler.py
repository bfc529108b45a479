import numba
import numpy as np
import pytest

from systems.kernel import in_place_kernel, inner, kernel, large_inner


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))


@inner
def clamped(x):
    return min(max(x, 0), 10)


@large_inner
def twice_clamped(x):
    return 2 * clamped(x)


@inner
def thrice_clamped(x):
    return clamped(x) + twice_clamped(x)


def add_up(numbers):
    total = 0
    for number in numbers:
        total += thrice_clamped(number) + twice_clamped(number)
    return total


@pytest.mark.parametrize("compiled", [in_place_kernel, kernel, numba.njit])
def test_any_compiled_function_can_call_inner_ones_that_share_a_callee(compiled):
    assert compiled(add_up)(np.array([-3, 4, 50])) == 70
