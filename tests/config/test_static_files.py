import gzip
import re
import shutil

import pytest
from django.conf import settings
from django_htmx.jinja import htmx_script

from config.web import static_files


def fetch(client, name):
    response = client.get(f"/static/{name}", headers={"Accept-Encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    return gzip.decompress(response.getvalue()).decode()


@pytest.mark.parametrize("name", [*static_files.JOINED_SCRIPTS, "css/site.css", "css/room.css"])
def test_a_joined_file_needs_no_other(client, name):
    assert not re.findall(r"^(?:@?import|export)\b.*|^const \{.* as .*", fetch(client, name), re.M)


def test_htmx_is_compressed_at_the_address_that_pages_use(client):
    assert static_files.HTMX in htmx_script()
    assert "htmx" in fetch(client, static_files.HTMX)


def test_files_that_the_system_has_cleaned_away_are_made_again(client):
    assert fetch(client, "css/page.css")
    shutil.rmtree(static_files._built().name)
    assert fetch(client, "css/page.css") == (settings.ASSETS / "static/css/page.css").read_text()
