"""What differs between languages. A language without a recipe is built from its inputs."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from wordlists.builder.categories import IN_ENGLISH, NARROW_SUBTREES
from wordlists.builder.cities import CityRules
from wordlists.categories.catalogue import CATEGORIES, Form

COUNTABLE = frozenset(slug for slug, c in CATEGORIES.items() if c.form is Form.NOUN)


@dataclass(frozen=True)
class NameRules:
    sets: Collection[str] = ()
    """The language's own, as `source:argument`: see sources/people.py."""
    foreign_sightings: int | None = None
    """A name from abroad is kept if this many sets have it. None: the script differs."""
    feminine_endings: Mapping[str, str] = field(default_factory=dict)
    """By the masculine ending."""


@dataclass(frozen=True)
class Recipe:
    lexicons: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The categories that each lexicon is clean enough for: see sources/library.py."""
    names: NameRules = field(default_factory=NameRules)
    surnames: NameRules = field(default_factory=NameRules)
    cities: CityRules = field(default_factory=CityRules)
    gendered_names: Collection[str] = ()
    """The sets that tell boys' names from girls'."""
    word_classes: str = ""
    """Where verbs and adjectives come from: see sources/word_classes.py."""
    plural_categories: Collection[str] = COUNTABLE
    capitalises_nouns: bool = False
    """So a capital marks no name."""


def _each(countries: str, population: int) -> dict[str, int]:
    return dict.fromkeys(countries.split(), population)


def _sets(text: str) -> list[str]:
    return text.split()


# In the small, closed categories the inputs leave little for a lexicon to add but its mistakes.
OPEN = _sets("animal plant object food produce clothing vehicle")
PROJECTED = [*OPEN, *NARROW_SUBTREES]
FAKER_SPANISH = _sets("faker:es_ES faker:es_MX faker:es_CO faker:es_CL faker:es_AR")
FAKER_FRENCH = _sets("faker:fr_FR faker:fr_BE faker:fr_CA faker:fr_CH faker:fr_DZ")
FAKER_GERMAN = _sets("faker:de_DE faker:de_AT faker:de_CH")
FAKER_PORTUGUESE = _sets("faker:pt_BR faker:pt_PT")

RECIPES = {
    "en": Recipe(
        lexicons={"wordnet": [*PROJECTED, *IN_ENGLISH]},
        gendered_names=_sets("faker:en_GB faker:en_US faker:en_IE faker:en_NZ faker:en_IN"),
        word_classes="wordnet",
        names=NameRules(foreign_sightings=1),
        surnames=NameRules(
            _sets("faker:en_GB faker:en_US faker:en_IE faker:en_NZ faker:en_IN census:20000"), 2
        ),
        cities=CityRules(
            home=_each("AU CA GB IE NZ US", 5_000),
            abroad=15_000,
            translated=False,
            town_sets=("en", "en-gb"),
            articles=("The ",),
        ),
    ),
    "tr": Recipe(
        lexicons={"wiktionary:tur": PROJECTED, "kenet": [*OPEN, "instrument", "profession"]},
        gendered_names=["faker:tr_TR"],
        word_classes="wiktionary:tur",
        names=NameRules(_sets("mimesis:tr faker:tr_TR namdict:Turkey"), 6),
        surnames=NameRules(_sets("mimesis:tr faker:tr_TR"), 5),
        cities=CityRules(home={"TR": 3_000, "CY": 10_000}, town_sets=("tr",)),
    ),
    "es": Recipe(
        lexicons={"wiktionary:spa": PROJECTED, "mcr:spa": PROJECTED},
        gendered_names=FAKER_SPANISH,
        word_classes="wiktionary:spa",
        names=NameRules(FAKER_SPANISH, 2),
        surnames=NameRules([*FAKER_SPANISH, "mimesis:es-mx"], 3),
        cities=CityRules(
            home={"ES": 3_000, "MX": 10_000}
            | _each("AR BO CL CO CR CU DO EC GQ GT HN NI PA PE PR PY SV UY VE", 5_000),
            articles=("El ", "La ", "Los ", "Las "),
        ),
    ),
    "fr": Recipe(
        lexicons={"wiktionary:fra": PROJECTED},
        gendered_names=FAKER_FRENCH,
        word_classes="wiktionary:fra",
        names=NameRules([*FAKER_FRENCH, "mimesis:fr", "insee:6000"], 3),
        surnames=NameRules([*FAKER_FRENCH, "mimesis:fr", "insee:15000"], 3),
        cities=CityRules(
            home={"FR": 2_000} | _each("BE CH GF GP LU MQ NC PF RE", 5_000) | {"CA": 15_000},
            town_sets=("fr",),
            articles=("Le ", "La ", "Les ", "L'", "L’"),
        ),
    ),
    "ru": Recipe(
        lexicons={
            "wiktionary:rus": PROJECTED,
            "ruwiktionary": _sets("animal plant object clothing profession"),
        },
        gendered_names=["faker:ru_RU"],
        word_classes="opencorpora",
        names=NameRules(_sets("faker:ru_RU mimesis:ru opencorpora:100000")),
        surnames=NameRules(
            _sets("faker:ru_RU mimesis:ru opencorpora:100000"),
            feminine_endings={end: f"{end}а" for end in ("ов", "ев", "ёв", "ин", "ын")}
            | {"ский": "ская", "цкий": "цкая"},
        ),
        cities=CityRules(home=_each("BY KZ RU UA", 10_000), town_sets=("ru",)),
    ),
    "ko": Recipe(
        lexicons={"wiktionary:kor": PROJECTED},
        names=NameRules(_sets("faker:ko_KR mimesis:ko")),
        surnames=NameRules(["faker:ko_KR"]),
        cities=CityRules(
            home=_each("KP KR", 15_000),
            suffixes=("특별자치시", "특별시", "광역시", "직할시", "시", "군", "읍"),
            suffix_countries=("CN", "JP", "KP", "KR", "TW"),
        ),
        plural_categories=("animal", "profession"),
    ),
    "de": Recipe(
        lexicons={"wiktionary:deu": PROJECTED},
        gendered_names=FAKER_GERMAN,
        word_classes="wiktionary:deu",
        capitalises_nouns=True,
        names=NameRules([*FAKER_GERMAN, "mimesis:de", "mimesis:de-ch"], 2),
        surnames=NameRules([*FAKER_GERMAN, "mimesis:de", "mimesis:de-ch", "mimesis:de-at"], 3),
        cities=CityRules(home=_each("AT CH DE LI LU", 2_000), town_sets=("de", "de-at", "de-ch")),
    ),
    "pt": Recipe(
        lexicons={"wiktionary:por": PROJECTED},
        gendered_names=FAKER_PORTUGUESE,
        word_classes="wiktionary:por",
        names=NameRules([*FAKER_PORTUGUESE, "mimesis:pt-br", "mimesis:pt"], 2),
        surnames=NameRules([*FAKER_PORTUGUESE, "mimesis:pt-br", "mimesis:pt"], 3),
        cities=CityRules(
            home=_each("BR PT", 1_000) | _each("AO CV GW MZ ST TL", 10_000),
            town_sets=("pt-br", "pt"),
        ),
    ),
}
