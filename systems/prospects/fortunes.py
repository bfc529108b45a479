"""How much better off a player is on one board than on another, in the smallest award that the mode makes."""

from components.scoreboard import ENDLESS_LIVES
from components.world.effects import combined
from systems.appraisal import advantage
from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.imagined_fighter import NO_END

ROUND_WON = 0.5  # besides its points
MATCH_WON = 6.0
DEATH = 0.4  # for the time and the weapons that are lost
LAST_LIFE = 1.0  # the one before is worth half of that, and so on
FULL_HEALTH = 0.2
FULL_HEALTH_ON_A_LAST_LIFE = 0.6  # more
BEING_ARMED = 0.2
GIFT = 0.05
BEING_MOVED = -0.05
DOUBLING = 0.25  # of strength or pace, by an effect that lasts
LASTING = 10.0  # seconds

# How far it minds what befalls another, where 1 is as much as itself.
FOR_A_FRIEND = 0.8
FOR_THE_OTHER_SIDE = -0.8
FOR_ONE_RIVAL_OF_MANY = -0.3


def gain(before: ImaginedBoard, after: ImaginedBoard, viewer: int, point: float) -> float:
    """`point` is that smallest award."""
    total = _points_gained(before, after, viewer) / point
    for player, fighter in after.fighters.items():
        if fighter is not before.fighters[player] or after.lines[player].lives != before.lines[player].lives:
            total += regard(before, viewer, player) * (_fortune(after, player) - _fortune(before, player))
    if after.round_winners and not before.round.has_ended:
        total += ROUND_WON if viewer in after.round_winners else -ROUND_WON
    if after.match_winners and before.match_winners is None:
        total += MATCH_WON if viewer in after.match_winners else -MATCH_WON
    return total


def regard(board: ImaginedBoard, viewer: int, player: int) -> float:
    if player == viewer:
        return 1.0
    if not board.are_enemies(viewer, player):
        return FOR_A_FRIEND
    if board.rules.mode.teams:
        return FOR_THE_OTHER_SIDE
    return max(min(-1 / (len(board.lines) - 1), FOR_ONE_RIVAL_OF_MANY), FOR_THE_OTHER_SIDE)


def _points_gained(before: ImaginedBoard, after: ImaginedBoard, viewer: int) -> float:
    """Less those of its rivals. Team-mates who are scored singly are neither helped nor hindered."""
    if before.rules.mode.scores_sides:
        own = before.lines[viewer].team
        gains = {team: points - before.team_score(team) for team, points in after.scores.items()}
        return sum(points if team == own else -points for team, points in gains.items())
    total = 0.0
    for player, line in after.lines.items():
        points = line.points - before.lines[player].points
        if points and player == viewer:
            total += points
        elif points and not line.extra:
            total += points * min(regard(before, viewer, player), 0)
    return total


def _fortune(board: ImaginedBoard, player: int) -> float:
    fighter = board.fighters[player]
    lives = board.lines[player].lives
    fortune = GIFT * fighter.gifts + BEING_MOVED * fighter.moves - DEATH * fighter.respawns
    if lives == 0:
        return fortune
    health = (fighter.health + fighter.armour / 2) / board.full_health(player)
    fortune += FULL_HEALTH * health
    if lives != ENDLESS_LIVES:
        fortune += FULL_HEALTH_ON_A_LAST_LIFE * health / lives
        fortune += sum(LAST_LIFE / life for life in range(1, lives + 1))
    if fighter.weapon:
        fortune += BEING_ARMED
    for name, seconds in fighter.effects:
        if spec := board.rules.effects.get(name):
            share = 1 if seconds == NO_END else min(seconds / LASTING, 1)
            fortune += DOUBLING * share * advantage(combined([spec]), board.rules.tuning)
    return fortune
