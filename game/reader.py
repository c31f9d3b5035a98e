from django.http import Http404
from django.utils.translation import get_language

from wordlists.languages.alphabets import ALPHABETS, ENGLISH, Alphabet


def own_alphabet() -> Alphabet:
    """That of the language which the page is read in, if words can be played in it."""
    return ALPHABETS.get(get_language(), ENGLISH)


def chosen_alphabet(language: str) -> Alphabet:
    """That which an address names, or else the reader's own."""
    if language and language not in ALPHABETS:
        raise Http404
    return ALPHABETS[language] if language else own_alphabet()
