"""The training room in the window."""
