"""Rooms and matches: the rules, and everything that stores, serves and shows them."""
