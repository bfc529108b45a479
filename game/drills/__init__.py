"""Drills with no window: what one is played with, runs by bots, medals, and a player's scores."""
