"""The Turing test, Spot the bot and Mind reader."""
