"""The built-in categories, as players read them."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy, pgettext_lazy


@dataclass(frozen=True)
class Category:
    name: str | Promise
    definition: str | Promise


CATEGORIES = {
    "name": Category(pgettext_lazy("category", "Name"), gettext_lazy("A given name")),
    "city": Category(
        pgettext_lazy("category", "City"), gettext_lazy("A city or town, not a country")
    ),
    "animal": Category(
        pgettext_lazy("category", "Animal"), gettext_lazy("Any creature, or a breed")
    ),
    "plant": Category(
        pgettext_lazy("category", "Plant"), gettext_lazy("A tree, flower, fruit or vegetable")
    ),
    "object": Category(
        pgettext_lazy("category", "Object"), gettext_lazy("A thing that you can touch")
    ),
}
