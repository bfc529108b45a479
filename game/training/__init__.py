"""The training room, with no window: dummies, recorded routines and a saved position."""
