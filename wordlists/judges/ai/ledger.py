"""What a model has ruled and how often it was asked, shared by every process."""

import hashlib
import json
import time
from collections.abc import Callable, Collection
from dataclasses import astuple, dataclass

from django.core.cache import cache

from wordlists.judges.ai.model import Question
from wordlists.judges.rulings import Finding, Ruling

HOUR = 3600
# Short, since a wrong verdict is remembered as well as a right one.
REMEMBER_FOR = 24 * HOUR


@dataclass(frozen=True)
class Ledger:
    model: str
    requests_an_hour: int | None = None
    clock: Callable[[], float] = time.time

    def recall(self, questions: Collection[Question]) -> dict[Question, Ruling]:
        keys = {question: self._key(question) for question in questions}
        found = cache.get_many(keys.values())
        return {question: found[key] for question, key in keys.items() if key in found}

    def remember(self, question: Question, ruling: Ruling) -> None:
        if ruling.finding is not Finding.UNSURE:
            cache.set(self._key(question), ruling, REMEMBER_FOR)

    def take_request(self, *, is_dispute: bool) -> bool:
        """False once this hour's requests are spent. The last half are kept for disputes."""
        if self.requests_an_hour is None:
            return True
        counter = f"judge-requests:{int(self.clock() // HOUR)}"
        if not is_dispute and cache.get(counter, 0) >= self.requests_an_hour // 2:
            return False
        cache.add(counter, 0, 2 * HOUR)
        try:
            return cache.incr(counter) <= self.requests_an_hour
        except ValueError:  # Redis went or came back just now, and the count begins again.
            return self.take_request(is_dispute=is_dispute)

    def _key(self, question: Question) -> str:
        asked = json.dumps([self.model, *astuple(question)])
        return f"verdict:{hashlib.sha256(asked.encode()).hexdigest()}"
