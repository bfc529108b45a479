"""The game's own words for rules."""

from systems.rules.words import conditions, events, fighter_actions, figures, match_actions, subjects

__all__ = ["conditions", "events", "fighter_actions", "figures", "match_actions", "subjects"]
