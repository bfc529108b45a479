"""What the game learns of a player: their habits, their level in Even match, and the profile that keeps both."""
