"""Readers of the outside sources. Only these import third-party packages."""
