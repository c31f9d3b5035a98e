from random import Random

from wordlists.languages.alphabets import ALPHABETS

# EUC-KR gives two bytes to each of the 2,350 syllables in common use.
SYLLABLES = [s for s in map(chr, range(0xAC00, 0xD7A4)) if len(s.encode("euc_kr")) == 2]


def random_strings(language, count, seed=1):
    """Of 2 to 6 letters, each length as often. In Korean they are of syllables."""
    rng, alphabet = Random(seed), ALPHABETS[language]
    pool = SYLLABLES if alphabet.is_hangul else [alphabet.key(c) for c in alphabet.letters]
    strings = ("".join(rng.choices(pool, k=rng.randint(2, 6))) for _ in range(count))
    return list(map(alphabet.capitalised, strings))
