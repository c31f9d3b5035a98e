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

    def take_request(self, share: float) -> bool:
        """False once that share of this hour's requests is spent."""
        if self.requests_an_hour is None:
            return True
        counter = f"judge-requests:{int(self.clock() // HOUR)}"
        if cache.get(counter, 0) >= self.requests_an_hour * share:
            return False
        cache.add(counter, 0, 2 * HOUR)
        try:
            return cache.incr(counter) <= self.requests_an_hour
        except ValueError:  # Redis went or came back just now, and the count begins again.
            return self.take_request(share)

    def _key(self, question: Question) -> str:
        asked = json.dumps([self.model, *astuple(question)])
        return f"verdict:{hashlib.sha256(asked.encode()).hexdigest()}"
