"""The judge that needs no key, download or network."""

from wordlists.judges.built_in.judging import foreign, rule, unheard_of

__all__ = ["foreign", "rule", "unheard_of"]
