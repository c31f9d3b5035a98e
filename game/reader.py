from django.http import Http404
from django.utils.translation import get_language

from wordlists.languages.alphabets import ALPHABETS, ENGLISH, Alphabet


def own_alphabet() -> Alphabet:
    """The alphabet of the interface language, or English if that is not a word language."""
    return ALPHABETS.get(get_language(), ENGLISH)


def chosen_alphabet(language: str) -> Alphabet:
    """The alphabet of the language in the URL, or else that of the interface."""
    if language and language not in ALPHABETS:
        raise Http404
    return ALPHABETS[language] if language else own_alphabet()
