"""From replays to a bot file."""

import itertools
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from components.specs.bot import LADDER
from game.clone.fitting import TRIALS, fit
from game.clone.footage import gather
from game.clone.style import style_of
from game.content import Content, write_yaml
from game.content.mods import personal_mod

READING = 0.2  # share of the time
LONGEST_NAME = 24


def clone(
    replays: Sequence[Path],
    player: str,
    content: Content,
    out: Path | None,
    report: Callable[[float], None],
    trials: int = TRIALS,
) -> Path:
    """Writes the bot to `out`, or else to a new file in the user's own mod, and returns where."""
    footage = gather(replays, player, lambda share: report(READING * share))
    rules, trails = footage.rules, footage.trails
    wanted = style_of([footage.tape], rules.mode)
    tiers = {tier: content.bot(tier) for tier in LADDER}
    tier, changes = fit(
        wanted, tiers, rules, footage.fighters, trails, lambda share: report(READING + (1 - READING) * share), trials
    )
    changes["moves"]["forbid"] = list(changes["moves"]["forbid"])
    tastes = changes["tactics"].get("weapons", {})
    changes["tactics"]["weapons"] = {name: tastes[name] for name in content.names("weapons") if name in tastes}
    name, path = _unused_name(f"{footage.name[:LONGEST_NAME]} clone", content)
    bot = {
        "extends": tier,
        "name": name,
        "description": f"Fitted to {footage.tape.seconds / 60:.1f} minutes of play by {footage.name}.",
        "variation": 0,
        **changes,
        "trails": [trail.model_dump() for trail in trails],
    }
    write_yaml(out or path, bot, "Written by `godash clone`. Change any figure as in another bot's file.")
    return out or path


def _unused_name(wanted: str, content: Content) -> tuple[str, Path]:
    for number in itertools.count(1):
        name = wanted if number == 1 else f"{wanted} {number}"
        path = personal_mod() / "bots" / f"{'_'.join(re.findall(r'[a-z0-9]+', name.lower()))}.yaml"
        if not path.exists() and path.stem not in content.names("bots"):
            break
    return name, path
