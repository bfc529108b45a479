"""The circuit: cups of matches against ever stronger bots, and the stars that a player has won in them."""
