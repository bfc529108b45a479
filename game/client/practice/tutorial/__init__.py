"""A course that teaches each move."""
