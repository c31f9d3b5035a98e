import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, listed

NOTE_WHAT_A_TAP_WOULD_HIT = """() => new MutationObserver(() => {
  const thumb = document.querySelector("button.thumb");
  if (!thumb) return;
  const { x, y } = thumb.getBoundingClientRect();
  window.wouldVote ??= thumb.contains(document.elementFromPoint(x + 20, y + 20));
}).observe(document.getElementById("room"), { attributeFilter: ["data-phase"] })"""


def play_round(host, guest, number):
    """The host scores 5 + 10 + 10 and the bonus; the guest 5, and a word is voted out."""
    letter = host.reach("writing").letter
    expect(guest.reach("writing").room).to_have_attribute("data-letter", letter)
    guest.box("Name").fill(listed("name", letter).upper())
    guest.box("City").fill("Жук")
    guest.box("Plant").fill(letter)
    host.box("Name").fill(listed("name", letter))
    host.box("City").fill(listed("city", letter))
    host.box("Object").fill(f"{letter}<b>x</b>")
    expect(host.page.locator('[data-seat="2"] .is-filled')).to_have_count(3)
    host.press("STOP")
    expect(guest.room.get_by_text("Host called STOP")).to_be_visible()

    guest.reach("review").press("👍")
    expect(guest.button("👍")).to_have_attribute("aria-pressed", "true")
    host.press("👎")

    table = guest.reach("scores").page.locator(".scores")
    for shown in (f"{letter}<b>x</b>", "✗", "—", "✋"):
        expect(table).to_contain_text(shown)
    expect(host.card).to_have_attribute("data-score", str(30 * number))
    expect(guest.card).to_have_attribute("data-score", str(5 * number))
    assert guest.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.long
def test_two_people_and_a_bot_play_a_match_and_a_rematch(host, guest):
    host.page.get_by_label("Bot level").select_option("easy")
    host.press("Add bot").choose("3").choose("Skip hard letters")
    expect(guest.page.get_by_text("3 rounds")).to_be_visible()
    expect(guest.button("Start")).to_have_count(0)
    host.press("Start").reach("reel")
    for number in (1, 2, 3):
        play_round(host, guest, number)
    expect(guest.reach("finished").page.get_by_role("heading")).to_have_text("Host wins!")
    host.press("Play again")
    expect(guest.reach("writing").card).to_have_attribute("data-score", "0")


def test_a_member_hosts_six_seats_and_a_friend_joins_by_code(server, new_person):
    host, friend = new_person(), new_person(PHONE)
    host.sign_up(server.url, "member").press("Create room")
    expect(host.page.get_by_text("Free seat")).to_have_count(5)
    expect(host.button("Start")).to_be_disabled()

    friend.page.goto(server.url)
    friend.page.get_by_label("Room code").fill(host.page.locator("#code").inner_text().lower())
    friend.page.keyboard.press("Enter")
    friend.card.wait_for()
    friend.page.get_by_label("Your name").fill("member")
    friend.press("Save")
    expect(host.page.locator(".card-name")).to_have_text(["member", "member 2"])
    host.press("Add bot").press("Remove Quill")
    expect(friend.page.get_by_text("Free seat")).to_have_count(4)


def test_when_the_host_leaves_the_next_has_every_control(host, guest):
    host.press("Leave").press("Leave for good")
    expect(host.button("Create room")).to_be_visible()
    guest.press("Add bot").choose("8").press("Start")
    expect(guest.room.get_by_text("Round 1 of 8")).to_be_visible()


@pytest.mark.long
def test_a_latecomer_watches_and_then_plays(host, guest, letter, new_person):
    late = new_person().join(host)
    expect(late.page.get_by_text("will have a seat from the next round")).to_be_visible()
    expect(late.page.locator("#sheet")).to_have_count(0)
    for person in (host, guest):
        person.box("Name").fill(listed("name", letter))
        person.press("STOP")
    expect(late.page.locator("#box-0")).to_be_editable()
    expect(late.card).to_have_attribute("data-score", "0")


@pytest.mark.long
def test_a_double_tap_on_stop_casts_no_vote(host, guest, letter):
    for category in ("Name", "City"):
        host.box(category).fill(f"{letter}qqq")
    host.press("STOP")
    guest.box("Name").fill(f"{letter}qqq")
    guest.page.evaluate(NOTE_WHAT_A_TAP_WOULD_HIT)
    guest.press("STOP").reach("review")
    assert guest.page.evaluate("wouldVote") is False
    expect(guest.press("👎").button("👎")).to_have_count(0)
