from wordlists.languages.alphabets import ALPHABETS

ENGLISH, TURKISH, SPANISH, RUSSIAN, KOREAN = map(ALPHABETS.get, ["en", "tr", "es", "ru", "ko"])
