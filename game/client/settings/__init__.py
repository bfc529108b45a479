"""The screens where the player changes settings, from the title or in mid-match."""
