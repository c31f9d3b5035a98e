"""Which letters are in play."""

from game.rules.options import Options
from game.rules.world import Referee

MIN_CATEGORIES = 3
MIN_WORDS = 2
HARD_SHARE = 0.2


def letters_in_play(options: Options, referee: Referee) -> tuple[str, ...]:
    stock = referee.letter_stock(options)
    playable = [
        letter
        for letter, counts in stock.items()
        if sum(count >= MIN_WORDS for count in counts.values()) >= MIN_CATEGORIES
    ]
    if not options.skip_hard_letters:
        return tuple(playable)
    thinnest_first = sorted(playable, key=lambda letter: sum(stock[letter].values()))
    hard = thinnest_first[: round(len(playable) * HARD_SHARE)]
    return tuple(letter for letter in playable if letter not in hard)
