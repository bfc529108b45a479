"""Guessing a player's next choice from their earlier ones."""
