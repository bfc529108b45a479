"""Why a prospect is worth having, in a few plain words."""

from functools import partial

from systems.prospects.deeds import MANNERS, Deed
from systems.prospects.imagined_board import ImaginedBoard
from systems.prospects.outlook import Prospect
from systems.prospects.worths import Worths
from systems.rules.counters import counter_slots
from systems.rules.points import ranking_points

OF_AN_AIM = {
    "guard": "an enemy gains by it",
    "flee": "too much to lose",
    "recover": "a death is dear",
    "avoid": "it does harm",
}
FOR_LATER = "it pays later"


def reason_for(worths: Worths, prospect: Prospect) -> str:
    if prospect.shelters:
        return "outside does harm"
    if prospect.aim in OF_AN_AIM:
        return OF_AN_AIM[prospect.aim]
    appraiser = worths.appraiser
    board = worths.board
    deed = prospect.deed
    who = [appraiser.portraits.of(board, player).stance for player in (worths.player, deed.other) if player >= 0]
    question = "why", deed._replace(other=0), *who
    work_out = partial(appraiser.kept, board, question, partial(_reason, worths, deed))
    return appraiser.if_there_is_time(work_out, FOR_LATER)


def _reason(worths: Worths, deed: Deed) -> str:
    before = worths.board
    player = worths.player
    after = worths.appraiser.outcome(before, player, deed)
    if player in (after.match_winners or ()):
        return "it wins the match"
    if player in after.round_winners:
        return "it wins the round"
    if after.zones != before.zones:
        return "to claim it"
    if ranking_points(after, player) > ranking_points(before, player):
        return "it keeps scoring" if deed.kind in MANNERS else "it scores"
    return _change_to(before, after, player, deed) or FOR_LATER


def _change_to(before: ImaginedBoard, after: ImaginedBoard, player: int, deed: Deed) -> str:
    title = before.rules.mode.title_of
    for each, who in ((player, "it"), (deed.other, "they")):
        if each not in before.lines:
            continue
        if after.lines[each].lives < before.lines[each].lives:
            return f"{who} lose a life" if each != player else ""
        old = set(before.effects(each))
        new = set(after.effects(each))
        if old - new:
            return f"{who} would not be {title(min(old - new))}"
        if new - old:
            return f"{who} would be {title(min(new - old))}"
        if before.carried(each) and not after.carried(each):
            return f"{who} would drop it"
    if counted := _counted(before, after, player):
        return f"for {title(counted[0])}"
    return "it heals" if after.health(player) > before.health(player) else ""


def _counted(before: ImaginedBoard, after: ImaginedBoard, player: int) -> list[str]:
    slots = counter_slots(before.rules.mode)
    return [
        name
        for name, slot in slots.items()
        if slot.value_for(after.lines[player], after.round) != slot.value_for(before.lines[player], before.round)
    ]
