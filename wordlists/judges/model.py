"""The AI judge: a language model, asked about whatever the lists do not settle."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from wordlists.judges.endpoint import Endpoint
from wordlists.judges.ledger import Ledger
from wordlists.judges.rulings import Case, Early, Finding, Ground, Judge, Ruling

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelJudge:
    built_in: Judge
    endpoint: Endpoint
    ledger: Ledger | None = None
    """Without one, nothing is remembered or rationed."""

    async def rule(
        self, language: str, cases: Sequence[Case], early: Early | None = None
    ) -> list[Ruling]:
        rulings = dict(zip(cases, await self.built_in.rule(language, cases), strict=True))
        unsettled = [case for case, ruling in rulings.items() if not settles(ruling)]
        known = await self._recall(language, unsettled)
        rulings |= known
        if new := [case for case in unsettled if case not in known]:
            if early:
                await early({c: r for c, r in rulings.items() if r.finding is not Finding.UNSURE})
            rulings |= await self._ask(language, new)
        return [rulings[case] for case in cases]

    async def warm_up(self) -> None:
        """Have the server load its model and read the instructions before a round depends on it."""
        is_cold = await asyncio.to_thread(self.ledger.take_warm_up) if self.ledger else False
        if is_cold:
            await self.endpoint.ask("en", [Case("Cat", "animal")])

    async def _recall(self, language: str, cases: Sequence[Case]) -> dict[Case, Ruling]:
        if not (self.ledger and cases):
            return {}
        return await asyncio.to_thread(self.ledger.recall, language, cases)

    async def _ask(self, language: str, cases: Sequence[Case]) -> dict[Case, Ruling]:
        if self.ledger and not await asyncio.to_thread(self.ledger.take_request):
            logger.warning("This hour's requests to the judge are spent: the built-in one rules")
            return {}
        fresh = dict(zip(cases, await self.endpoint.ask(language, cases), strict=True))
        if self.ledger:
            await asyncio.to_thread(self.ledger.remember, language, fresh)
        return fresh


def settles(ruling: Ruling) -> bool:
    """That a word looks like nonsense is a guess, which the model can better."""
    return ruling.finding is not Finding.UNSURE and ruling.ground is not Ground.NONSENSE
