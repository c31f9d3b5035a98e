"""What the model has ruled and how often it was asked, shared by every process."""

import hashlib
import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from django.core.cache import cache

from wordlists.alphabets import ALPHABETS
from wordlists.judges.rulings import Case, Ruling

HOUR = 3600
# Short, since a wrong verdict is remembered as well as a right one.
REMEMBER_FOR = 24 * HOUR
# Ollama unloads a model after five idle minutes.
WARM_FOR = 240


@dataclass(frozen=True)
class Ledger:
    model: str
    requests_an_hour: int
    clock: Callable[[], float] = time.time

    def recall(self, language: str, cases: Sequence[Case]) -> dict[Case, Ruling]:
        keys = {case: self._key(language, case) for case in cases}
        found = cache.get_many(keys.values())
        return {case: found[key] for case, key in keys.items() if key in found}

    def remember(self, language: str, rulings: Mapping[Case, Ruling]) -> None:
        cache.set_many({self._key(language, c): r for c, r in rulings.items()}, REMEMBER_FOR)

    def take_request(self) -> bool:
        """False once this hour's requests are spent."""
        counter = f"judge-requests:{int(self.clock() // HOUR)}"
        cache.add(counter, 0, 2 * HOUR)
        cache.set("judge-warm", True, WARM_FOR)
        try:
            return cache.incr(counter) <= self.requests_an_hour
        except ValueError:  # Redis went or came back just now, and the count begins again.
            return self.take_request()

    def take_warm_up(self) -> bool:
        return cache.add("judge-warm", True, WARM_FOR) and self.take_request()

    def _key(self, language: str, case: Case) -> str:
        answer = ALPHABETS[language].key(case.text)
        asked = json.dumps([self.model, language, case.slug, case.category.casefold(), answer])
        return f"ruling:{hashlib.sha256(asked.encode()).hexdigest()}"
