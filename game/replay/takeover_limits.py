"""When a replay cannot be taken over. The viewer asks this before the physics is loaded."""

from game.replay.reader import Replay
from systems.rules.rulebook import rulebook_of
from systems.sight import is_out


def why_not_take_over(replay: Replay, frame: int, player: int | None) -> str:
    """Nothing, if it can be."""
    snapshot = replay[frame]
    line = None if player is None else snapshot.players.get(player)
    if replay.header.partial:
        return (
            "This replay was recorded by an online player, so it lacks whatever they could not see. "
            "The host's replay of the same match can be taken over."
        )
    if unread := rulebook_of(replay.rules_at(frame).mode).unread:
        return f"This mode's rule `{next(iter(unread))}` needs a plug-in that is not installed."
    if snapshot.phase == "over":
        return "The match is over here. Go back a little first."
    if line is None:
        return "Follow the fighter whom you want to play first."
    if line.extra:
        return f"{line.name} belongs to the mode, and leaves once beaten. Follow one of the players."
    if is_out(snapshot, player):
        return f"{line.name} is out at this moment. Go back a little, or follow someone else."
    return ""
