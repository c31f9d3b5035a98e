"""What the local judge adds to a match with bots, with a stand-in for its model."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_stop_rules import box
from tests.support.browser import start
from tests.support.local_model import READY, stand_in_file
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server(data_folder, tmp_path_factory):
    model = stand_in_file(tmp_path_factory.mktemp("model"))
    with Server(data_folder, time_scale=0.3, **model) as server:
        wait_until(lambda: READY in server.output)
        yield server
    assert "Traceback" not in server.output


def test_a_vote_shows_the_judges_opinion_where_it_rules(host, guest):
    host.choose("Judge’s hints")
    expect(guest.page.locator("#judge")).to_contain_text("language model Stand-in")
    host.choose("Türkçe")
    expect(host.page.get_by_label("Judge’s hints")).to_be_hidden()
    expect(guest.page.locator("#judge")).to_contain_text("does not rule here")
    start(host, guest, language="en", categories=["A", "B", "C"], stop_rule="instant")
    host.fill_sheet("My yes vote", "My nay vote", "My idle vote").press("STOP")
    hints = guest.reach("review").page.locator(".advice:visible")
    expect(hints).to_have_text(["The judge would allow it", "The judge would not allow it"])


def test_bots_fill_typed_categories_and_a_strict_one_votes_by_the_judge(host):
    for _ in range(3):
        host.press("Add bot")
    expect(host.page.locator(".card[data-score]")).to_have_count(4)
    start(host, categories=["A", "B", "C", "D"], seconds=45, strict_bots=True)
    host.fill_sheet("My nay vote", "My yes vote").reach("review")
    for thumb in host.button("👍").all():
        thumb.press("Enter")
    expect(box(host.reach("scores"), "My nay vote")).to_contain_text("voted out 3 to 0")
    expect(box(host, "My yes vote")).to_contain_text("voted in 3 to 0")
    written = set(host.page.locator(".scores .ink").all_inner_texts())
    assert written == {"My nay vote", "My yes vote", "May yes"}
