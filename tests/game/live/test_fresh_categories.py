"""Rounds that each draw their own categories, from the draw to the statistics."""

from itertools import combinations

import pytest

from game.models import CategoryScore, PlayedMatch
from game.records import player_data, statistics
from game.rules.match import Phase
from game.rules.refusal import Reason
from game.rules.round import Round
from tests.support.game import refused
from tests.support.lists import ship
from tests.support.live import LiveGame, browser_of
from wordlists.categories.catalogue import overlap
from wordlists.categories.names import Title
from wordlists.lists.shipped import Entry

STOCK = {
    "ABC": "mammal animal flower tree gem weather space actor song",
    "AB": "river",
    "AQ": "website brand",
    "X": "toy",
}
"""The categories that have three everyday words for each of some letters."""


@pytest.fixture
def lobby(db, tmp_path):
    lists = {
        f"en/{slug}": [Entry(f"{letter}{slug}{end}", rank=1) for letter in letters for end in "aeo"]
        for letters, slugs in STOCK.items()
        for slug in slugs.split()
    }
    ship(tmp_path, lists)
    game = LiveGame()
    options = {"rule_set": "custom", "fresh": "library", "fresh_count": 3, "rounds": 3}
    return game.send(game.host, "options", **options)


def play(game):
    """The host writes a listed word in every box. Gives the rounds."""
    game.send(game.host, "start")
    rounds: list[Round] = []
    for _ in range(game.room.options.rounds):
        slugs = game.until(Phase.WRITING).room.round.categories
        rounds.append(game.play_round([f"*{slug}a" for slug in slugs], []).room.round)
    game.until(Phase.FINISHED)
    return rounds


def test_each_round_has_new_categories_that_are_playable_and_apart(lobby):
    assert lobby.room.letters == ("A", "B", "C")
    rounds = play(lobby)
    for round in rounds:
        playable = " ".join(slugs for letters, slugs in STOCK.items() if round.letter in letters)
        assert len(set(round.categories) & set(playable.split())) == 3
        assert not any(overlap(*pair) for pair in combinations(round.categories, 2))
        assert [answer.listed for answer in round.sheets[1]] == [True] * 3
    assert set(rounds[0].categories).isdisjoint(rounds[1].categories)


def test_a_pack_gives_only_its_own(lobby):
    lobby.send(lobby.host, "options", fresh="screen", fresh_count=2)
    assert {frozenset(round.categories) for round in play(lobby)} == {frozenset({"actor", "song"})}
    lobby.send(lobby.host, "lobby").send(lobby.host, "options", fresh_count=3)
    with refused(Reason.TOO_FEW_LETTERS):
        lobby.send(lobby.host, "start")


def test_a_thin_letter_that_the_host_wants_has_a_shorter_sheet_if_it_has_one_at_all(lobby):
    lobby.send(lobby.host, "letters", on=False).send(lobby.host, "letters", letters="QX", on=True)
    assert lobby.send(lobby.host, "options", rounds=1).room.letters == ("Q",)
    assert sorted(play(lobby)[0].categories) == ["brand", "website"]


def test_bots_write_in_the_rounds_own_categories(lobby):
    lobby.send(lobby.host, "add_bot", level="hard").send(lobby.host, "start")
    round = lobby.until(Phase.WRITING).room.round
    assert round.planned_words
    assert all(round.categories[word.column] in word.text for word in round.planned_words)


def test_history_statistics_and_the_download_name_each_rounds_own(lobby):
    slugs = [slug for round in play(lobby) for slug in round.categories]
    names = [Title(slug).name for slug in slugs]
    page = browser_of(lobby.host).get(PlayedMatch.objects.get().get_absolute_url())
    assert [row[0].name for table in page.context["tables"] for row in table["rows"]] == names
    [match] = player_data.of(lobby.host)["matches"]
    assert [answer["category_name"] for answer in match["answers"]] == names
    scores = CategoryScore.objects.filter(participant__player=lobby.host)
    assert {s.category: s.rounds for s in scores} == {slug: slugs.count(slug) for slug in slugs}
    assert statistics.of(lobby.host.pk)[False].best is None
