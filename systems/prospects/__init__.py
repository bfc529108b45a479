"""What a mode's rules reward, found by trying deeds on an imagined board. Bots and the player's arrows ask here."""
