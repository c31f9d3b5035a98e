"""The built-in categories, as players read them."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


@dataclass(frozen=True)
class Category:
    name: str | Promise
    definition: str | Promise


CATEGORIES = {
    "name": Category(pgettext_lazy("category", "Name"), _("A given name")),
    "city": Category(pgettext_lazy("category", "City"), _("A city or town, not a country")),
    "animal": Category(pgettext_lazy("category", "Animal"), _("Any creature, or a breed")),
    "plant": Category(pgettext_lazy("category", "Plant"), _("A tree, flower, fruit or vegetable")),
    "object": Category(pgettext_lazy("category", "Object"), _("A thing that you can touch")),
    "country": Category(pgettext_lazy("category", "Country"), _("A country, not a region")),
    "food": Category(pgettext_lazy("category", "Food"), _("A dish, an ingredient or a drink")),
    "color": Category(pgettext_lazy("category", "Color"), _("A color or a shade")),
    "produce": Category(
        pgettext_lazy("category", "Fruit or vegetable"), _("Nuts and herbs count too")
    ),
    "profession": Category(pgettext_lazy("category", "Profession"), _("A job or a trade")),
    "sport": Category(pgettext_lazy("category", "Sport"), _("A sport or one of its disciplines")),
    "body-part": Category(pgettext_lazy("category", "Body part"), _("Inside or outside the body")),
    "clothing": Category(pgettext_lazy("category", "Clothing"), _("Something that you wear")),
    "vehicle": Category(pgettext_lazy("category", "Vehicle"), _("On land, on water or in the air")),
    "instrument": Category(pgettext_lazy("category", "Instrument"), _("A musical instrument")),
    "surname": Category(pgettext_lazy("category", "Surname"), _("A family name")),
}
