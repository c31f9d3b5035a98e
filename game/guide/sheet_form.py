"""What goes on a printed sheet."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.reader import own_alphabet
from game.rules.options import CLASSIC_CATEGORIES
from game.rules.refusal import Reason
from game.rules.rule_sets import CATEGORY_COUNTS, ROUNDS
from game.screens import wording
from wordlists.categories import library
from wordlists.categories.catalogue import CATEGORIES
from wordlists.categories.names import Title, name_key
from wordlists.text import CATEGORY_LENGTH, tidy

DEFAULTS = {"category": CLASSIC_CATEGORIES, "rounds": 10}


class SheetForm(forms.Form):
    own = forms.CharField(required=False)
    rounds = forms.IntegerField(min_value=ROUNDS[0], max_value=ROUNDS[-1])

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        library.refresh_names()
        self._offered = library.offered(own_alphabet().language)
        # A sheet's address may have come from a reader of another language.
        slugs = [(slug, slug) for slug in {*CATEGORIES, *self._offered}]
        self.fields["category"] = forms.MultipleChoiceField(choices=slugs, required=False)

    def themes(self) -> list[tuple[library.Theme, int]]:
        """Each with how many of its categories are chosen."""
        chosen = [
            slug
            for slug in self["category"].value() or ()
            if slug in CATEGORIES or slug in self._offered
        ]
        themes = library.by_theme(dict.fromkeys([*self._offered, *chosen]))
        return [(each, sum(c.slug in chosen for c in each.categories)) for each in themes]

    def clean_own(self) -> list[str]:
        names = [name for name in map(tidy, self.cleaned_data["own"].splitlines()) if name]
        if long := next((name for name in names if len(name) > CATEGORY_LENGTH), None):
            raise forms.ValidationError(
                _("“%(text)s” is longer than %(longest)d characters."),
                params={"text": Truncator(long).chars(CATEGORY_LENGTH), "longest": CATEGORY_LENGTH},
            )
        return names

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if "category" in chosen and "own" in chosen:
            built_in = [Title(slug).name for slug in chosen["category"]]
            chosen["columns"] = [*built_in, *chosen["own"]]
            _require_fit(chosen["columns"])
        return chosen


def _require_fit(columns: list[str]) -> None:
    if len(columns) not in CATEGORY_COUNTS:
        chosen = _("Categories chosen: %(count)d.") % {"count": len(columns)}
        raise forms.ValidationError(
            [wording.explain(Reason.CATEGORY_COUNT, get_language()), chosen]
        )
    keys = list(map(name_key, columns))
    for place, name in enumerate(columns):
        if keys[place] in keys[:place]:
            raise forms.ValidationError(
                _("“%(category)s” is on the sheet twice."), params={"category": name}
            )
