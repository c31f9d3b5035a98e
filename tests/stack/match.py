"""A match of three rounds between two browsers, each on its own web process."""

from playwright.sync_api import expect

from tests.support import audit
from tests.support.browser import listed


class Match:
    def __init__(self, site, urls, new_person):
        self.site = site
        self.host, self.guest = self.people = new_person(), new_person()
        self.host.create_room(urls[0])
        self.code = self.host.page.locator("#code").inner_text()
        self.guest.page.goto(f"{urls[-1]}/r/{self.code}/")
        self.guest.card.wait_for()
        for person in self.people:
            person.page.evaluate("window.neverReloaded = true")
        self.host.choose("3").choose("90").press("Start")
        self.round, self.sheets, self.votes = 0, {}, {}

    def reach(self, phase):
        for person in self.people:
            person.reach(phase)

    def next_round(self):
        """Both write a name, and the server acknowledges it."""
        self.round += 1
        for person in self.people:
            expect(person.room.get_by_text(f"Round {self.round} of 3")).to_be_visible()
        self.reach("writing")
        self.letter = self.host.letter
        for seat, person in enumerate(self.people, 1):
            self.sheets[self.round, seat] = [""] * 5
            self.write(person, "Name", listed("name", self.letter))
            person.wait_until_saved()

    def write(self, person, category, word):
        person.box(category).fill(word)
        column = ["Name", "City", "Animal", "Plant", "Object"].index(category)
        self.sheets[self.round, self.people.index(person) + 1][column] = word

    def stop(self):
        for person in self.people:
            person.press("STOP")

    def vote(self):
        """The guest votes one word out and leaves another, so only the clock can end the review."""
        self.write(self.host, "Animal", f"{self.letter}qqq")
        self.write(self.host, "Plant", f"{self.letter}zzz")
        self.stop()
        thumb = self.guest.reach("review").button("👎").first
        # A new phase ignores taps at first, which would use up much of this short review.
        thumb.press("Enter")
        expect(thumb).to_have_attribute("aria-pressed", "true")
        self.votes[self.round, 2] = {"2": False}

    def finish(self):
        """Play on to the end, and check all that was stored against all that was done."""
        while self.round < 3:
            self.next_round()
            self.stop()
        self.reach("finished")
        boxes = audit.stored_boxes(self.site, self.code)
        assert audit.stored_sheets(boxes) == self.sheets
        assert {(box.round, box.column): box.votes for box in boxes if box.votes} == self.votes
        totals = audit.recomputed_totals(boxes)
        assert audit.stored_totals(boxes) == totals
        for seat, person in enumerate(self.people, 1):
            expect(person.card).to_have_attribute("data-seat", str(seat))
            expect(person.card).to_have_attribute("data-score", str(totals[seat]))
            assert person.page.evaluate("window.neverReloaded")
