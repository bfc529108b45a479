"""Mutation testing of the rules: makes each small change to systems/, outside ai/, and sees whether a test notices.

    python3 go.py run --with mutmut==3.10.0 python -m tools.measure.mutants [FILE ...]

It lists the mutants that were not caught, then a table by file. It needs `fork`, so not Windows.
mutmut's own runner is not used: it skips decorated functions, which every kernel is, and starts pytest for each mutant.
"""

import argparse
import hashlib
import os
import tempfile
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import Phase, settings

from tools.measure.mutants.changes import mutants_of
from tools.measure.mutants.loading import interpret_movement
from tools.measure.mutants.trials import Trials, Verdict

TESTS = ["tests/systems", "--ignore=tests/systems/ai", "tests/game/test_match.py"]
EXAMPLES = 5  # of each property test
CAUGHT: tuple[Verdict, ...] = ("failed", "timed out")


class QuickTests:
    """A pytest plug-in that keeps the property tests short, and has them stop at their first failure."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        settings.register_profile("mutants", settings(), max_examples=EXAMPLES, phases=[Phase.explicit, Phase.generate])
        settings.load_profile("mutants")
        interpret_movement()


class Mutation:
    """A pytest plug-in that runs the mutants in place of the tests."""

    def __init__(self, files: list[Path], again: bool) -> None:
        self._files = files
        self._again = again

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        trials = Trials(session.items, self._files)
        counts = {str(file): self._judge(file, trials, session.config.cache) for file in self._files}
        print_table(counts | {"All": sum(counts.values(), Counter())})
        return True

    def _judge(self, file: Path, trials: Trials, cache: pytest.Cache) -> Counter[Verdict]:
        key = f"mutants/{hashlib.sha256(file.read_bytes()).hexdigest()}"
        earlier = cache.get(key, []) if self._again else []
        caught_earlier = {number: verdict for number, verdict in enumerate(earlier) if verdict in CAUGHT}
        verdicts = []
        for number, mutant in enumerate(mutants_of(file)):
            verdict = caught_earlier.get(number) or trials.judge(mutant)
            verdicts.append(verdict)
            if verdict != "failed":
                print(f"{verdict}: {mutant}", flush=True)
        cache.set(key, verdicts)
        return Counter(verdicts)


def print_table(counts: dict[str, Counter[Verdict]]) -> None:
    verdicts = get_args(Verdict)
    heads = ["File", "Mutants", *map(str.capitalize, verdicts), "Caught"]
    print(f"\n| {' | '.join(heads)} |")
    print("|---" * len(heads) + "|")
    for name, count in counts.items():
        caught = sum(count[verdict] for verdict in CAUGHT) / count.total()
        cells = [name.removeprefix("systems/"), count.total(), *(count[verdict] for verdict in verdicts)]
        print(f"| {' | '.join(map(str, cells))} | {caught:.1%} |")


def rule_files() -> list[Path]:
    files = sorted(Path("systems").rglob("[!_]*.py"))
    return [file for file in files if "ai" not in file.parts]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=rule_files(), metavar="FILE")
    parser.add_argument("--again", action="store_true", help="skip what was caught before, in files that are unchanged")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["NUMBA_CACHE_DIR"] = scratch  # so that no mutant's machine code is ever loaded by the game
        options = [*TESTS, "-q", "--capture=no", "--disable-warnings"]
        # The first pass shows that the tests pass, and does all importing and compiling before the forks.
        status = pytest.main([*options, f"--basetemp={scratch}/first"], [QuickTests()])
        if status:
            return status
        options += [f"--basetemp={scratch}/second", "--tb=no"]
        return pytest.main(options, [Mutation(args.files, args.again)])


if __name__ == "__main__":
    raise SystemExit(main())
