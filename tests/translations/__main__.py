"""Bring the .po files up to date with the source, and compile them. Name languages to do fewer."""

import sys

from tests.translations import catalogues

template = catalogues.in_the_source()
for language in sys.argv[1:] or catalogues.LANGUAGES:
    missing = catalogues.update(language, template)
    print(f"{language}: {len(missing)} of {len(template)} strings to translate")
