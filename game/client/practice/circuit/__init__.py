"""The circuit on screen: its cups, a stage in play, and the prize for a cup."""
