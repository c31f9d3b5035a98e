"""Rules that hold for the whole site."""

import re

import pytest
from django.conf import settings
from django.core.management import call_command

TEMPLATES = sorted((settings.ASSETS / "templates").rglob("*.html"))
NOT_TEXT = re.compile(
    r"{% blocktranslate.*?{% endblocktranslate %}|{%.*?%}|{{.*?}}|{#.*?#}|Pens Down", re.DOTALL
)
READ_ALOUD = re.compile(r'(?:aria-label|placeholder|alt|title)="([^"]*)"')


@pytest.mark.django_db
def test_no_migration_is_missing_and_djangos_checks_pass():
    call_command("makemigrations", check=True, dry_run=True)
    call_command("check", fail_level="WARNING")


@pytest.mark.parametrize("path", TEMPLATES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_template_has_no_unmarked_text_and_nothing_inline(path):
    markup = NOT_TEXT.sub("", path.read_text(encoding="utf-8"))
    text = re.sub(r"<[^>]*>", "", markup) + "".join(READ_ALOUD.findall(markup))
    assert not re.findall(r"[A-Za-z]+", text)
    assert not re.search(r"<style|\sstyle=|\son\w+=|hx-on|<script(?![^>]*src=)", markup)
