"""Reading history back: a player's statistics, a match's page, and a copy of their data."""
