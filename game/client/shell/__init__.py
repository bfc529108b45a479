"""The window, the stack of screens, the settings, and the dialogs that any screen can open."""
