"""Foreign spellings in a language whose capitals pair differently."""

from wordlists.languages.alphabets import Alphabet


def recased(name: str, alphabet: Alphabet) -> str:
    """Isabel begins with a dotted i, so Turkish must write İsabel to file it there."""
    if not alphabet.lower_case:
        return name
    return "".join(
        alphabet.initial(c.lower()) if c.isascii() and ord(c) in alphabet.lower_case else c
        for c in name
    )
