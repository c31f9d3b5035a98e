"""Which letters are in play."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game.rules.options import CLASSIC_CATEGORIES, Options, RuleSet
from game.rules.room import Room
from game.rules.rule_sets import CATEGORY_COUNTS
from game.rules.world import Referee

MIN_CATEGORIES = 3
MIN_WORDS = 2
HARD_SHARE = 0.2

Stock = Mapping[str, Mapping[str, int]]


def letters_in_play(options: Options, referee: Referee) -> tuple[str, ...]:
    stock = referee.letter_stock(options)
    if options.fresh:
        # A letter that the host switched on may have a shorter sheet than the others.
        chosen = {*_playable(stock, options.boxes)}
        chosen |= set(options.letters_on).intersection(_playable(stock, CATEGORY_COUNTS[0]))
    else:
        if len({slug for counts in stock.values() for slug in counts}) < MIN_CATEGORIES:
            stock = referee.letter_stock(replace(options, categories=CLASSIC_CATEGORIES))
        playable = _playable(stock, MIN_CATEGORIES)
        chosen = {*(_without_hard(playable, stock) if options.skip_hard_letters else playable)}
        chosen |= set(options.letters_on)
    return tuple(letter for letter in stock if letter in chosen - set(options.letters_off))


def switch(options: Options, letters: Collection[str], on: bool | None) -> Options:
    """Switch letters on or off. With `on=None`, each is in play only if it is playable."""

    def exceptions(held: tuple[str, ...], is_added: bool) -> tuple[str, ...]:
        return tuple(sorted({*held, *letters} if is_added else set(held) - set(letters)))

    return replace(
        options,
        letters_on=exceptions(options.letters_on, on is True),
        letters_off=exceptions(options.letters_off, on is False),
    )


def remember_choice(room: Room) -> Room:
    """Remember the host's letters for this language. Classic has none, and must not erase them."""
    options = room.options
    if options.rule_set is RuleSet.CLASSIC:
        return room
    choice = options.letters_on, options.letters_off
    return replace(room, letter_choices={**room.letter_choices, options.language: choice})


def recall_choice(room: Room, options: Options) -> Options:
    """The letters as the host last had them in the word language of these options."""
    if options.rule_set is RuleSet.CLASSIC:
        return options
    on, off = remember_choice(room).letter_choices.get(options.language, ((), ()))
    return replace(options, letters_on=on, letters_off=off)


def _playable(stock: Stock, categories: int) -> list[str]:
    return [
        letter
        for letter, counts in stock.items()
        if sum(count >= MIN_WORDS for count in counts.values()) >= categories
    ]


def _without_hard(letters: Collection[str], stock: Stock) -> list[str]:
    thinnest_first = sorted(letters, key=lambda letter: sum(stock[letter].values()))
    return thinnest_first[round(len(letters) * HARD_SHARE) :]
