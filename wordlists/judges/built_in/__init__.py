"""The judge that needs no key, download or network."""

from wordlists.judges.built_in.judging import rule

__all__ = ["rule"]
