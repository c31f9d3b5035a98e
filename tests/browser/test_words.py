import pytest
from playwright.sync_api import expect

from tests.support.browser import listed
from tests.support.server import run_pensdown
from wordlists.languages.alphabets import ALPHABETS

pytestmark = pytest.mark.long


@pytest.fixture
def curator(server, new_person, request):
    name = request.node.name[:20]
    curator = new_person().sign_up(server.url, name)
    run_pensdown("addcurator", name, "--data-dir", server.folder).check_returncode()
    curator.page.reload()
    curator.page.get_by_role("link", name="Admin").click()
    return curator


def follow(person, link):
    person.page.get_by_role("link", name=link, exact=True).first.click()


def act_on_all(curator, action):
    curator.page.locator("#action-toggle").check()
    curator.page.locator("[name=action]").select_option(action)
    curator.page.locator("button[name=index]").click()


@pytest.mark.parametrize("language", ["tr", "es", "fr", "ru", "ko"])
def test_a_round_in_each_language(host, guest, language):
    alphabet = ALPHABETS[language]
    host.choose(alphabet.name).choose("Skip hard letters")
    expect(guest.room.get_by_text(alphabet.name)).to_be_visible()
    letter = host.press("Start").reach("writing").letter
    assert letter in alphabet.letters
    city = listed("city", letter, language)
    guest.reach("writing").box("City").fill(city)
    host.box("City").fill(f" {city}!")
    host.box("Name").fill(listed("name", letter, language))
    for person in (host, guest):
        person.press("STOP")
    expect(host.card).to_have_attribute("data-score", "15")
    expect(guest.card).to_have_attribute("data-score", "5")


def test_the_lists_learn_from_a_table(curator, host, guest, letter, server):
    host.box("Name").fill(wrong := listed("name", letter))
    host.box("Animal").fill(missing := f"{letter}umbleworm")
    guest.box("City").fill(listed("city", letter))
    for person in (host, guest):
        person.press("STOP")
    guest.reach("review").press("👍").reach("scores").press(wrong).press("Report")
    expect(guest.page.get_by_text("A curator will look at it")).to_be_visible()

    for queue, word in (("Suggestions", missing), ("Reported words", wrong)):
        follow(curator, queue)
        expect(curator.page.locator("#result_list")).to_contain_text(word)
        act_on_all(curator, "approve")
        expect(curator.page.get_by_text("1 word settled")).to_be_visible()
    statuses = server.query("SELECT text, status FROM wordlists_word WHERE curated")
    assert {(missing, "listed"), (wrong, "unlisted")} <= set(statuses)


def test_a_curator_imports_a_file_and_exports_it(curator, tmp_path):
    (tmp_path / "words.csv").write_bytes(
        "Sporlar\r\n\r\nKelime;Not\r\nçığtopu;\r\n".encode("cp1254")
    )
    follow(curator, "Words")
    follow(curator, "Import")
    curator.page.locator("[type=file]").set_input_files(tmp_path / "words.csv")
    curator.box("Language:").select_option("tr")
    curator.box("Category").select_option("sport")
    expect(curator.press("Preview").page.locator(".preview")).to_contain_text("çığtopu")
    curator.press("Confirm import").page.locator("#searchbar").fill("CIGTOPU")
    curator.press("Search")
    follow(curator, "Export")
    curator.box("Format").select_option(label="txt")
    with curator.page.expect_download() as download:
        curator.press("Export")
    assert download.value.path().read_text() == "çığtopu\n"


def test_a_large_file_is_asked_about_imported_and_undone(curator, server, tmp_path):
    """Its size sends each step to a child process."""
    rows = "".join(f"zorb{number},Narnia\n" for number in range(3000))
    (tmp_path / "words.csv").write_text(f"Game,Origin\n{rows}123,Oz\n")
    follow(curator, "Words")
    follow(curator, "Import")
    curator.page.set_default_timeout(60_000)
    curator.page.locator("[type=file]").set_input_files(tmp_path / "words.csv")
    curator.box("Language:").select_option("en")
    curator.box("Category").select_option("sport")
    curator.press("Preview").page.get_by_label("Game: zorb0").check()
    expect(curator.press("Preview").page.locator(".preview")).to_contain_text("Left out")
    expect(curator.press("Confirm import").page.get_by_text("Imported: 3000 new")).to_be_visible()
    follow(curator, "Import")
    expect(curator.press("Undo the last import").page.get_by_text("3000 removed")).to_be_visible()
    assert server.query("SELECT id FROM wordlists_word WHERE text LIKE 'zorb1%'") == []
