"""What a record is set on: all that can make a run faster or slower, which leaves out how the mode scores."""

from components.config import Rules
from game.progress.fingerprint import MESSAGES, changed_keys, fingerprint, rules_without
from systems.phrases.parts import uses_in
from systems.rules.rulebook import rulebook_of

KEY_LETTERS = 24

_FIGURES = {"weapons", "health", "lives", "respawn_time", "give_up_penalty", "zones", "roles"}
_FIGURES_IF_CHANGED = {"teams", "starting_side", "friendly_fire", "max_armour", "healing", "armour_share", "dry_reload"}
_ENDINGS = ("end_round", "end_match", "set_clock")
_TALLYING = ("score", "score_side", "score_for", "set", "add")
_WORDS_FOR_POINTS = {"points", "side_points", "leading", "last"}


def trial_key(rules: Rules) -> str:
    mode = rules.mode
    figures = _FIGURES | (_FIGURES_IF_CHANGED & changed_keys(mode).keys())
    facts = {figure: getattr(mode, figure) for figure in figures}
    if _acts_on_tallies(rules):
        facts["rules"] = rules_without(rules, *MESSAGES, *_ENDINGS)
        facts["counters"] = mode.counters
    else:
        facts["rules"] = rules_without(rules, *MESSAGES, *_ENDINGS, *_TALLYING)
    return fingerprint(rules, facts)[:KEY_LETTERS]


def _acts_on_tallies(rules: Rules) -> bool:
    """Whether points or a counter decide what is done to the fighter, as in `push(up=charge)`."""
    tallies = _WORDS_FOR_POINTS | rules.mode.counters.keys()
    for rule in rulebook_of(rules.mode).rules:
        deeds = [action for action in rule.actions if not action.does(*MESSAGES, *_ENDINGS, *_TALLYING)]
        words = {use.entry.name for phrase in (*rule.conditions, *deeds) for use in uses_in(phrase.part)}
        if deeds and words & tallies:
            return True
    return False
