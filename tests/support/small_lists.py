"""`python -m tests.support.small_lists` prepares a data folder with few words, in seconds.

A server takes the lists for loaded. They have the everyday words, and one other for each letter.
Outside English, only the best-known categories have any.
"""

import django


def main():
    django.setup()
    from config import startup
    from wordlists.categories.kinds import BEST_KNOWN
    from wordlists.languages.alphabets import ALPHABETS
    from wordlists.lists import shipped

    def read_few(path, read_all=shipped.read_entries):
        language, letters = path.parent.name, set()
        for entry in read_all(path) if language == "en" or path.stem in BEST_KNOWN else ():
            letter = entry.rank is None and entry.word[0].upper()
            if not letter or letter not in letters:
                letters.add(letter and ALPHABETS[language].initial(entry.word))
                yield entry

    shipped.read_entries = read_few
    startup.prepare(print)


if __name__ == "__main__":
    main()
