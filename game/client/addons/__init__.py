"""Features that join in a practice match."""
