"""A bot's hands: from what it wants to the command that a person would have managed."""
