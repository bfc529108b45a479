"""What every feature shares: paths, safe saving, users' text, slow work, and the store of graphs."""
