"""The title screen, the settings and the mods."""
