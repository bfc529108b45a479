"""The title screen and the menus that lead to the features: hosting, joining and the mods."""
