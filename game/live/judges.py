"""Which judge is on duty."""

from collections.abc import Sequence

from django.conf import settings

from game.live.database import in_database
from game.rules.options import Category
from wordlists.judges import built_in
from wordlists.judges.endpoint import Endpoint
from wordlists.judges.ledger import Ledger
from wordlists.judges.model import ModelJudge
from wordlists.judges.rulings import Case, Early, Judge, Ruling


class BuiltInJudge:
    async def rule(
        self, language: str, cases: Sequence[Case], early: Early | None = None
    ) -> list[Ruling]:
        return await in_database(built_in.rule, language, cases)


def on_duty(*, rationed: bool = True) -> Judge:
    chosen = settings.JUDGE
    if chosen is None:
        return BuiltInJudge()
    ledger = Ledger(chosen.model, chosen.requests_an_hour) if rationed else None
    return ModelJudge(BuiltInJudge(), Endpoint(chosen.url, chosen.model, chosen.key), ledger)


def as_case(category: Category, text: str, letter: str) -> Case:
    if isinstance(category, str):
        return Case(text, category, letter=letter)
    definition = f" ({category.definition})" if category.definition else ""
    return Case(text, category.slug, category.name + definition, letter)
