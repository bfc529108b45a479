"""What a bot says that it is doing about its goal."""

from systems.ai.mind import Mind
from systems.ai.tactics.stakes import Goal

VERBS = {
    "stay": "holding",
    "enter": "making for",
    "avoid": "leaving",
    "touch": "fetching",
    "smash": "breaking",
    "seek": "looking for",
    "meet": "reaching",
    "accompany": "keeping by",
    "kill": "hunting",
    "guard": "guarding",
    "flee": "evading",
    "recover": "fetching",
}


def errand_of(mind: Mind, goal: Goal) -> str:
    prospect = goal.prospect
    is_on_the_way = prospect.aim == "stay" and not (prospect.area and prospect.area.holds(*mind.position))
    return f"{VERBS['enter' if is_on_the_way else prospect.aim]} {_name_of(mind, goal)}"


def _name_of(mind: Mind, goal: Goal) -> str:
    prospect = goal.prospect
    deed = prospect.deed
    if prospect.aim == "recover":
        return "health"
    if line := mind.seen.players.get(prospect.fighter):
        return line.name
    if kind := mind.memory.things.kinds.get(deed.name):
        return f"the {(kind.name or deed.name).lower()}"
    if deed.zone:
        return f"the {mind.rules.mode.title_of(deed.zone).lower()}"
    return {"climb": "high ground", "run": "open ground"}.get(deed.kind, "the enemy")
