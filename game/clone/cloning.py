"""From replays to a bot file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from components.ladder import LADDER
from game.clone.bot_file import CLONE, Clone, save_clone
from game.clone.fitting import TRIALS, fit
from game.clone.recorded_play import gather
from game.common.outputs import Output, check_outputs
from game.content import Content

READING = 0.2  # share of the time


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
    fitted = fit_clone(replays, player, content, report, trials)
    check_outputs([Output(out, CLONE)], replays, force)  # now, as it may have been tuned during the fitting
    return save_clone(fitted, content, out)


def fit_clone(
    replays: Sequence[Path], player: str, content: Content, report: Callable[[float], None], trials: int = TRIALS
) -> Clone:
    play = gather(replays, player, lambda share: report(READING * share))
    tiers = {tier: content.bot(tier) for tier in LADDER}
    tier, changes = fit(play, tiers, lambda share: report(READING + (1 - READING) * share), trials)
    changes["moves"]["forbid"] = list(changes["moves"]["forbid"])
    if "hook" in changes["moves"]["forbid"]:
        changes["tactics"]["hook_enemies"] = 0
    # A replay may have had weapons that are not installed here.
    tastes = changes["tactics"].get("weapons", {})
    changes["tactics"]["weapons"] = {name: tastes[name] for name in content.names("weapons") if name in tastes}
    settings = {
        "description": f"Fitted to {play.log.seconds / 60:.1f} minutes of play by {play.name}.",
        "variation": 0,
        **changes,
        "trails": [trail.model_dump() for trail in play.trails],
    }
    return Clone(play.name, tier, settings)
