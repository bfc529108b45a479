"""What a player runs."""
