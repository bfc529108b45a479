"""What a brain can ask, each answered from what the bot has perceived. Each module here adds to the library."""

from systems.ai.brains.conditions import basic, company, enemies, goals, habits, team

__all__ = ["basic", "company", "enemies", "goals", "habits", "team"]
