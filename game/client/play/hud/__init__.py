"""What is drawn over the world during a match. Each part reads snapshots alone."""
