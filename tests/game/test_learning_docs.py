import re

from game.common.paths import DATA
from game.content import load_content


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (DATA.parent / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_training_example_runs():
    names = {}
    exec(example("training.md", "python"), names)
    assert all(names["truncated"].values())
    assert names["picture"].shape[2] == 3


def test_the_habit_brain_loads(tmp_path):
    (tmp_path / "brains").mkdir()
    (tmp_path / "brains" / "pouncer.yaml").write_text(example("bots.md", "yaml\n# brains/pouncer.yaml"))
    assert {"pounce", "ambush"} <= load_content([tmp_path]).get("brains", "pouncer").nodes.keys()
