"""From replays to a bot file."""

import itertools
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from components.specs.bot import LADDER
from game.clone.bot_file import CLONE, write_clone
from game.clone.fitting import TRIALS, fit
from game.clone.footage import gather
from game.clone.style import style_of
from game.content import Content
from game.content.mods import personal_mod
from game.outputs import Output, check_outputs

READING = 0.2  # share of the time
LONGEST_NAME = 24


def clone(
    replays: Sequence[Path],
    player: str,
    content: Content,
    out: Path | None,
    report: Callable[[float], None],
    trials: int = TRIALS,
    force: bool = False,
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
    check_outputs([Output(out, CLONE)], replays, force)  # again, as it may have been tuned during the fitting
    write_clone(out or path, bot)
    return out or path


def _unused_name(wanted: str, content: Content) -> tuple[str, Path]:
    for number in itertools.count(1):
        name = wanted if number == 1 else f"{wanted} {number}"
        path = personal_mod() / "bots" / f"{'_'.join(re.findall(r'[a-z0-9]+', name.lower()))}.yaml"
        if not path.exists() and path.stem not in content.names("bots"):
            break
    return name, path
