"""The admin's pages of English animals, as a curator uses them."""

import re

from tests.release.playing import page

WORDS = "/admin/wordlists/word/"
LIST = {"language": "en", "category": "animal"}


async def search(curator, spelling):
    """The address of each word that is found, by its text."""
    found = await page(curator, WORDS, params={**LIST, "q": spelling})
    links = re.findall(rf'class="field-text"><a href="({WORDS}\d+/)[^>]*>([^<]+)', found)
    return {text: address for address, text in links}


async def add(curator, word):
    await _submit(curator, f"{WORDS}add/", **LIST, text=word, status="listed")


async def give_alias(curator, word, alias):
    address = (await search(curator, word))[word]
    await _submit(curator, f"{address}change/", text=word, aliases=alias, status="listed")


async def remove(curator, word):
    address = (await search(curator, word))[word]
    await _submit(curator, f"{address}delete/", post="yes")


async def _submit(curator, path, **form):
    response = await curator.post(path, **form)
    assert response.status_code == 302, response.text
