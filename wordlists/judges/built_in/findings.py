"""The rulings that need no detail."""

from wordlists.judges.rulings import Finding, Ground, Ruling

REGIONAL = Ruling(Finding.VALID, Ground.REGIONAL)
DICTIONARY = Ruling(Finding.VALID, Ground.DICTIONARY)
NONSENSE = Ruling(Finding.INVALID, Ground.NONSENSE)
NOT_LISTED = Ruling(Finding.INVALID, Ground.NOT_LISTED)
ARTICLE = Ruling(Finding.INVALID, Ground.ARTICLE)
UNKNOWN = Ruling(Finding.UNSURE, Ground.UNKNOWN)
NO_LIST = Ruling(Finding.UNSURE, Ground.NO_LIST)
