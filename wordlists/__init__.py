"""Alphabets, word lists and what they say about an answer."""
