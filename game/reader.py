from django.utils.translation import get_language

from wordlists.alphabets import ALPHABETS, ENGLISH, Alphabet


def own_alphabet() -> Alphabet:
    """That of the language which the page is read in, if words can be played in it."""
    return ALPHABETS.get(get_language(), ENGLISH)
