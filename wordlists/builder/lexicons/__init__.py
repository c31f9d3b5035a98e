"""Makes the built-in judge's lexicons: see wordlists/languages/lexicon.py."""
