"""An immediate-mode toolkit: a screen calls its widgets each frame, and they answer with what the player did."""
