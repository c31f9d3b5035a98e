"""Numbers in words and in digits."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from wordlists.languages import ByLanguage, section
from wordlists.languages.alphabets import ALPHABETS, Alphabet

ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
ROMAN_IN_DIGITS = {numeral: str(value) for value, numeral in enumerate(ROMAN.split(), start=1)}
SPEAKABLE = re.compile("0|[1-9][0-9]{0,8}")


class Numbers:
    def __init__(self, alphabet: Alphabet, names: Mapping[int, Sequence[str]]) -> None:
        self._names = {value: list(map(alphabet.key, its)) for value, its in names.items()}
        # "One hundred" is read as two words, or "twenty-one hundred" would be cut before it.
        self._values = {
            name: value
            for value, its in self._names.items()
            for name in its
            if not any(name != other and name.endswith(other) for other in its)
        }
        any_name = "|".join(sorted(self._values, key=len, reverse=True)) or "(?!)"
        # It looks ahead, since "centsoixante" begins with "cents" too.
        self._name = re.compile(f"(?:{any_name})(?=$|{any_name})")

    def in_digits(self, words: Sequence[str]) -> list[str]:
        """These keys, with each number among them in digits. A Roman one never comes first."""
        rewritten: list[str] = []
        for is_number, run in groupby(words, key=lambda word: len(self._read(word)) == 1):
            if is_number:
                said = "".join(run)
                rewritten += [*map(str, self._read(said))] or [said]
            else:
                rewritten += run
        return rewritten[:1] + [ROMAN_IN_DIGITS.get(word, word) for word in rewritten[1:]]

    def in_words(self, word: str) -> str:
        """The key of a number as it is said. Any other word stays as it is."""
        return self._say(int(word)) if self._names and SPEAKABLE.fullmatch(word) else word

    def _read(self, key: str) -> list[int]:
        names = self._name.findall(key) if self._name.match(key) else []
        return _added_up(self._values[name] for name in names) if "".join(names) == key else []

    def _say(self, number: int) -> str:
        if number in self._names:
            return self._names[number][0]
        # Only a round number takes more after it: seventeen is ten and seven, not sixteen and one.
        value = max(value for value in self._names if 0 < value < number and value % 10 == 0)
        count, rest = divmod(number, value)
        start = self._names[value][0] if count == 1 else self._say(count) + self._names[value][-1]
        return start + (self._say(rest) if rest else "")


def _added_up(values: Iterable[int]) -> list[int]:
    """Two, hundred, five is 205. Nineteen, eighty, four is 19 and then 84."""
    numbers: list[int] = []
    for value in values:
        last = numbers[-1] if numbers else 0
        next_place = 10 ** len(str(value))
        count = last % value if value >= 10 and value * 10 == next_place else 0
        if count and (last - count) % next_place == 0:
            numbers[-1] += count * value - count
        elif last and value and last % next_place == 0:
            numbers[-1] += value
        else:
            numbers.append(value)
    return numbers


_NAMES = section("numbers", dict[int, list[str]])
NUMBERS = ByLanguage(lambda language: Numbers(ALPHABETS[language], _NAMES[language]))
