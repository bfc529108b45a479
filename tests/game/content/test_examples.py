"""The modding guide's examples work as it says."""

import csv
import json
import os
import re
import subprocess
import sys
import tomllib

from game.content import load_content
from game.content.kinds import KINDS
from tools.reference import DOCS

MOD = DOCS / "examples/skyhook"
PLUGIN = DOCS / "examples/plugin"
GUIDE = (DOCS / "modding.md").read_text(encoding="utf-8")


def test_the_guide_quotes_the_example_mod_exactly():
    quoted = dict(re.findall(r"```yaml\n# (\w+/\w+\.yaml)\n(.*?)```", GUIDE, re.DOTALL))
    assert len(quoted) == GUIDE.count("```yaml")
    assert len(quoted) >= 4
    for name, text in quoted.items():
        assert text == (MOD / name).read_text(encoding="utf-8")


def test_the_example_mod_has_one_of_each_kind_and_nothing_to_mend(godash):
    assert {folder.name for folder in MOD.iterdir()} == KINDS.keys()
    assert godash("check", MOD, "--strict") == (0, "")
    assert load_content([MOD]).rules("chasm_at_dusk", "moon_ctf").tuning.gravity == 20


def test_the_chasm_is_crossed_only_by_hook(godash, mod):
    mod.write("maps/chasm.yaml", "extends: chasm\ntuning: {hook_length: 0}")
    _, out = godash("check", "--mod", MOD, mod.folder)
    assert "no route" in out


def test_the_examples_bots_fight_with_its_weapon(godash, tmp_path):
    trace = tmp_path / "trace.csv"
    match = ("--mod", MOD, "--map", "chasm_at_dusk", "--mode", "moon_ctf", "--bots", "coward,moth")
    status, out = godash("sim", *match, "--seconds", 30, "--seed", 1, "--json", "--trace", trace)
    assert status == 0
    assert sum(player["hits"] for player in json.loads(out)["players"]) > 0
    assert re.search(r",harpoon,.*,1$", trace.read_text(), re.MULTILINE)


def install_plugins(site):
    """Announces the example plug-in in a folder for PYTHONPATH, beside one that cannot be imported."""
    entries = tomllib.loads((PLUGIN / "pyproject.toml").read_text())["project"]["entry-points"]["godash.plugins"]
    entries["broken"] = "no_such_module"
    info = site / "godash_sentry-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: godash-sentry\nVersion: 1.0\n")
    lines = [f"{name} = {module}\n" for name, module in entries.items()]
    (info / "entry_points.txt").write_text("[godash.plugins]\n" + "".join(lines))


def test_an_installed_plugin_adds_a_condition_an_action_and_a_brain(mod, tmp_path):
    site = tmp_path / "site"
    install_plugins(site)
    mod.write("maps/step.yaml", "tiles: |\n" + "  ............\n" * 5 + "  ..S.......##\n  ############")
    mod.write("bots/sentry.yaml", "extends: ace\nbrain: sentry")
    mod.write("brains/goat.yaml", "nodes: {root: {when: not enemy_above(5), do: climb}}")
    mod.write("bots/goat.yaml", "extends: runner\ntree: goat")
    mod.write("modes/marks.yaml", "rules: {marks: {each: second, do: score(1 + accuracy)}}")
    match = [
        "--mod",
        mod.folder,
        "--mode",
        "marks",
        "--map",
        "step",
        "--bots",
        "sentry,goat",
        "--seconds",
        "3",
        "--seed",
        "1",
    ]
    trace = tmp_path / "trace.csv"
    path = os.pathsep.join(map(str, (site, PLUGIN, DOCS.parent)))
    done = subprocess.run(
        [sys.executable, "-m", "tools", "sim", *match, "--json", "--trace", trace],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0
    assert "plug-in broken (no_such_module) is left out" in done.stderr
    sentry, goat = json.loads(done.stdout)["players"]
    assert sentry["shots"] > 0
    assert goat["shots"] == 0
    places = {row["bot"]: float(row["x"]) for row in csv.DictReader(trace.read_text().splitlines())}
    assert places["sentry"] < 5
    assert places["goat"] > 9
