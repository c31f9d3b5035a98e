"""Makes the built-in judge's lexicons: see wordlists/lexicon.py."""
