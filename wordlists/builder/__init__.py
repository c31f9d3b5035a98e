"""Remakes the shipped word lists. The game never imports this package."""
