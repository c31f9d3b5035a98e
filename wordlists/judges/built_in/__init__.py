"""The judge that needs no key, download or network."""

from wordlists.judges.built_in.judging import rule, unheard_of

__all__ = ["rule", "unheard_of"]
