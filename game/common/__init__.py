"""What every feature shares: paths, safe reading and saving, users' text, slow work, and the store of graphs."""
