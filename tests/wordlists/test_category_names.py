"""A name that a host types leads to one list."""

import pytest
from django.core.management import call_command

from game.live import categories
from tests.support.lists import entry_for, take_in
from tests.wordlists.admin.pages import CATEGORIES
from wordlists.models import Category


@pytest.mark.parametrize(
    ("name", "slug", "field"),
    [
        ("CHEESE!", "other", "name"),
        ("Dairy", "other", "name"),
        ("Food", "other", "name"),
        ("Comida", "other", "name"),
        ("Nombre", "other", "name"),
        ("Other", "foods", "slug"),
        ("Other", "cheese", "slug"),
    ],
)
def test_a_name_that_means_another_category_is_refused(curator, name, slug, field):
    Category.objects.create(slug="dairy", name="Cheese")
    page = curator.post(f"{CATEGORIES}add/", {"name": name, "slug": slug, "definition": "Any"})
    assert "already means" in page.context["adminform"].form.errors[field][0]
    assert Category.objects.count() == 17


def test_a_category_can_keep_its_own_name_but_not_take_another(curator):
    Category.objects.create(slug="dairy", name="Cheese")
    for name, status in (("cheese", 302), ("Food", 200)):
        page = curator.post(f"{CATEGORIES}dairy/change/", {"name": name, "definition": "Any"})
        assert page.status_code == status
    assert Category.objects.get(slug="dairy").name == "cheese"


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
        ("en", "A cheese", "dairy"),
        ("en", "Cheeses", "dairy"),
        ("en", "Name (girls)", ""),
        ("en", "Food, Italian", ""),
        ("en", "Ads", ""),
        ("en", "Habits", ""),
        ("en", "Pay", ""),
        ("ru", "Цветы", ""),
    ],
)
def test_a_name_is_known_through_its_article_plural_and_apostrophe(db, language, name, slug):
    Category.objects.create(slug="dairy", name="Cheese")
    [category] = categories.called([name], language)
    assert getattr(category, "slug", category) == slug


LONG = "Things that you find in a shed"
NAMESAKES = {
    "a-cheese": ("Cheese", "Cheese (3)"),
    "cheese": ("Cheese", "Cheese"),
    "cheese-2": ("CHEESE", "CHEESE (2)"),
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
        take_in(f"of {slug}\n", "en", slug)
    call_command("migrate", verbosity=0)
    for slug, (_name, renamed) in NAMESAKES.items():
        (category := Category.objects.get(slug=slug)).clean()
        assert category.name == renamed
        assert [found.slug for found in categories.called([renamed, slug], "en")] == [slug, slug]
        assert entry_for(f"of {slug}", slug)
    assert categories.called(["Food", "Foods"], "en") == ("food", "food")
