"""A name that a host types leads to one list."""

import pytest
from django.core.management import call_command

from game.live import categories
from tests.support.lists import entry_for
from tests.wordlists.admin.pages import CATEGORIES
from wordlists.categories.catalogue import CATEGORIES as LIBRARY
from wordlists.categories.names import Title
from wordlists.curating import curation
from wordlists.models import Category, Word


def named(language="", name="", also=""):
    """The form's part for the names in each language."""
    row = {"language": language, "name": name, "definition": name and "Any", "also": also}
    forms = {"names-TOTAL_FORMS": 1, "names-INITIAL_FORMS": 0}
    return forms | {f"names-0-{field}": text for field, text in row.items()}


@pytest.mark.parametrize(
    ("name", "slug", "field"),
    [
        ("MASCOT!", "other", "name"),
        ("Lucky", "other", "name"),
        ("Food", "other", "name"),
        ("Kinds of trees", "other", "name"),
        ("Comida", "other", "name"),
        ("Nombre", "other", "name"),
        ("Other", "foods", "slug"),
        ("Other", "mascot", "slug"),
        ("Birds of", "bird", "slug"),
    ],
)
def test_a_name_that_means_another_category_is_refused(curator, name, slug, field):
    Category.objects.create(slug="lucky", name="Mascot")
    page = curator.post(
        f"{CATEGORIES}add/", {"name": name, "slug": slug, "definition": "Any"} | named()
    )
    assert "already means" in page.context["adminform"].form.errors[field][0]
    assert Category.objects.count() == len(LIBRARY) + 1


def test_a_category_can_keep_its_own_name_but_not_take_another(curator):
    Category.objects.create(slug="lucky", name="Mascot")
    for name, status in (("mascot", 302), ("Food", 200)):
        page = curator.post(
            f"{CATEGORIES}lucky/change/", {"name": name, "definition": "Any"} | named()
        )
        assert page.status_code == status
    assert Category.objects.get(slug="lucky").name == "mascot"


def test_a_curator_names_any_category_in_any_language(curator):
    Category.objects.create(slug="lucky", name="Mascot", definition="It brings luck")
    own = {"name": "Mascot", "definition": "It brings luck"}
    curator.post(f"{CATEGORIES}lucky/change/", own | named("tr", "Maskot", "uğur\nnazarlık"))
    curator.post(f"{CATEGORIES}bird/change/", named("en", "Feathered friend"))
    assert [Title("lucky").wording(code).name for code in ("tr", "fr")] == ["Maskot", "Mascot"]
    assert [Title("bird").wording(code).name for code in ("en", "tr")] == [
        "Feathered friend",
        "Kuş",
    ]
    found = categories.called(["Nazarlık", "feathered friends", "Bird"], "en")
    assert [getattr(each, "slug", each) for each in found] == ["lucky", "bird", "bird"]


def test_a_name_in_a_language_must_not_mean_another_category_either(curator):
    page = curator.post(f"{CATEGORIES}bird/change/", named("en", "Fowl", "Fish"))
    assert "“Fish” already means the category “fish”" in page.text


def test_a_curator_who_had_a_slug_first_keeps_the_name_until_they_clear_it(curator):
    Category.objects.filter(slug="pet").update(name="House animals", definition="Ours")
    assert categories.called(["house animal"], "en") == ("pet",)
    assert Title("pet").name == "House animals"
    curator.post(f"{CATEGORIES}pet/change/", {"name": "", "definition": ""} | named())
    assert Title("pet").name == "Pet"


@pytest.mark.parametrize(
    ("language", "name", "slug"),
    [
        ("en", "An animal", "animal"),
        ("en", "Animal's", "animal"),
        ("en", "a part of the body", "body-part"),
        ("en", "The colours", "color"),
        ("en", "Garments", "clothing"),
        ("en", "les métiers", "profession"),
        ("fr", "l’objet", "object"),
        ("es", "Un medio de transporte", "vehicle"),
        ("tr", "Bir şehir", "city"),
        ("tr", "Soyadlar", "surname"),
        ("ru", "Транспортные средства", "vehicle"),
        ("ko", "동물들", "animal"),
        ("en", "A mascot", "lucky"),
        ("en", "Mascots", "lucky"),
        ("en", "Types of birds", "bird"),
        ("en", "A kind of dessert", "dessert"),
        ("en", "Boys names", "boy-name"),
        ("en", "Something cold", "cold"),
        ("en", "Cold", "cold"),
        ("en", "Round things", "round"),
        ("en", "Something that's sticky", "sticky"),
        ("en", "Things you find at a beach", "beach"),
        ("en", "Things found in a kitchen", "kitchen"),
        ("en", "Things in a car", ""),
        ("en", "Dog names", ""),
        ("en", "Turkish province", ""),
        ("tr", "Turkish province", "turkish-province"),
        ("en", "Name (girls)", ""),
        ("en", "Food, Italian", ""),
        ("en", "Ads", ""),
        ("en", "Habits", ""),
        ("en", "Pay", ""),
        ("ru", "Цветы", "flower"),
    ],
)
def test_a_name_is_known_through_its_article_plural_and_apostrophe(db, language, name, slug):
    Category.objects.create(slug="lucky", name="Mascot")
    [category] = categories.called([name], language)
    assert getattr(category, "slug", category) == slug


LONG = "Things that you find in a shed"
NAMESAKES = {
    "a-mascot": ("Mascot", "Mascot (3)"),
    "mascot": ("Mascot", "Mascot"),
    "mascot-2": ("MASCOT", "MASCOT (2)"),
    "yum": ("Food", "Food (2)"),
    "foods": ("Dishes", "Dishes"),
    "shed": (LONG, LONG),
    "shed-too": (LONG, "Things that you find in a (2)"),
    "tools": ("Shed", "Shed (2)"),
}


@pytest.mark.django_db(transaction=True)
def test_namesakes_from_before_are_numbered_and_keep_their_words(lists):
    call_command("migrate", "wordlists", "0002", verbosity=0)
    for slug, (name, _renamed) in NAMESAKES.items():
        Category.objects.create(slug=slug, name=name)
        curation.save(Word(language="en", category_id=slug, text=f"of {slug}"))
    call_command("migrate", verbosity=0)
    for slug, (_name, renamed) in NAMESAKES.items():
        (category := Category.objects.get(slug=slug)).clean()
        assert category.name == renamed
        assert [found.slug for found in categories.called([renamed, slug], "en")] == [slug, slug]
        assert entry_for(f"of {slug}", slug)
    assert categories.called(["Food", "Foods"], "en") == ("food", "food")
