"""Checking answers against the lists, and asking the judges about disputes."""
