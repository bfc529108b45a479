"""Times the server of Teeworlds 0.7 with scripted players, who speak just enough of its protocol."""
