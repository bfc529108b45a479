"""How often the coach tells a planted flaw first, and tells it to a player without it.

The flaws are aiming at where the enemy just was, never hooking, and walking into spikes. The tiers see late, so when
the coach tells an unflawed one that it shoots behind, that is often true.
"""

import argparse
from pathlib import Path
from random import Random

from tqdm import tqdm

from components.config import Rules
from components.specs.map import MapSpec
from game.coaching.advice import advice
from game.content import Content, load_content
from systems.layout import read_layout
from tests.rigs.flawed_players import FLAWS, open_spikes, reviewed_match, with_spikes
from tests.rigs.generated_maps import generated_map
from tools.reports.text_table import text_table

KINDS = ("script", "casual", "regular")
OPPONENTS = (("rookie",) * 3, ("boar", "heron"), ("veteran",), ("gibbon", "toad", "magpie"), ("parrot", "adaptive"))
GUNS = ("blaster", "laser", "scatter", "grenade")
GENERATED = ("caves", "islands")
SECONDS = 120  # as in quick play


def rules_with(content: Content, map: MapSpec, gun: str) -> Rules:
    """Everyone starts with that gun, which never runs out."""
    rules = content.rules(map, "dm").with_mode(weapons=(gun,))
    endless = rules.weapons[gun].model_copy(update={"ammo": 0})
    return rules.model_copy(update={"weapons": rules.weapons | {gun: endless}})


def topics_told(content: Content, maps: list[MapSpec], kind: str, flaw: str | None, seed: int) -> list[str]:
    chance = Random(f"{kind} {flaw} {seed}")
    if flaw == "spikes":  # some have no floor long enough to be given any
        maps = [map for map in maps if open_spikes(read_layout(map).terrain)]
    if not maps:
        raise SystemExit("None of these maps has spikes to walk into, or room for them.")
    map = chance.choice(maps)
    gun = GUNS[seed % len(GUNS)]
    opponents = chance.choice(OPPONENTS)
    review, _ = reviewed_match(content, rules_with(content, map, gun), opponents, kind, flaw, seed, SECONDS)
    remarks = advice(review, "veteran")
    topics = [remark.topic for remark in remarks]
    if topics[:1] != [flaw] if flaw else set(topics) & set(FLAWS):
        said = " ".join(remark.text for remark in remarks)
        tqdm.write(f"{kind}, {flaw or 'no flaw'}, seed {seed}, {map.name}, {gun}, {' '.join(opponents)}: {said}")
    return topics


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, help="default: the game's own; any with no spikes is given some")
    parser.add_argument("--generated", type=int, default=0, help="adds so many maps that no one has seen, from --seed")
    parser.add_argument("--players", nargs="+", default=KINDS, help="`script`, or bots to plant the flaws in")
    parser.add_argument("--matches", type=int, default=10, help="for each kind of player with each flaw, and with none")
    parser.add_argument("--seed", type=int, default=1000, help="the first")
    args = parser.parse_args()
    content = load_content()
    given = [content.map(path) for path in args.maps]
    given += [generated_map(GENERATED[number % 2], args.seed + number) for number in range(args.generated)]
    maps = [with_spikes(map) for map in given or content.all("maps").values() if not map.course]
    seeds = range(args.seed, args.seed + args.matches)
    rows = []
    for kind in tqdm(args.players):
        told = {flaw: [topics_told(content, maps, kind, flaw, seed) for seed in seeds] for flaw in (*FLAWS, None)}
        first = [sum(topics[:1] == [flaw] for topics in told[flaw]) for flaw in FLAWS]
        wrongly = [sum(flaw in topics for topics in told[None]) for flaw in FLAWS]
        rows.append([kind, *(f"{count} of {len(seeds)}" for count in first + wrongly)])
    headings = [*(f"First: {flaw}" for flaw in FLAWS), *(f"Unplanted: {flaw}" for flaw in FLAWS)]
    print(text_table(["Player", *headings], rows))


if __name__ == "__main__":
    main()
