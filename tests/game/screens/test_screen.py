from django.utils import translation

from game.rules import lobby
from game.rules.match import Phase
from game.rules.refusal import Reason
from game.screens import wording
from game.screens.screen import Screen
from game.screens.view import Dots, public_view
from tests.support.game import A, B, C, Game

NASTY = "<b>x</b>{{ x }}\"'"
ESCAPED = "&lt;b&gt;x&lt;/b&gt;{{ x }}&quot;&#x27;"


def view(game, version=1, dots=()):
    return public_view("BCDFG", version, game.room, dots)


def html(game, player):
    return "".join(region.html for region in Screen(player, view(game)).changed_regions())


def test_an_older_view_is_dropped():
    game = Game(B)
    old = view(game, 1)
    screen = Screen(A, view(game.start(), 2))
    assert not screen.take_view(old)
    assert screen.pulse(game.now)["phase"] == "reel"


def test_a_view_does_not_undo_newer_dots():
    game = Game(B).writing()
    screen = Screen(A, view(game))
    screen.take_dots(Dots(B, (1, 1), seq=7, count=3))
    screen.take_view(view(game, 2, [Dots(B, (1, 1), seq=6, count=2)]))
    assert screen.pulse(game.now)["dots"] == {1: 0, 2: 3}


def test_the_sheet_is_sent_once_a_round_whatever_happens():
    game = Game(B, C).lag(B).writing()
    screen = Screen(B, view(game))
    assert "desk" in [region.id for region in screen.changed_regions()]
    game.leave(A).stop(C).until(Phase.PENS_DOWN)
    screen.take_view(view(game, 2))
    assert [region.id for region in screen.changed_regions()] == ["banner", "players"]


def test_the_public_regions_are_rendered_once_for_everyone():
    shared = view(Game(B))
    assert Screen(A, shared).changed_regions()[1] is Screen(B, shared).changed_regions()[1]


def test_names_and_answers_stay_text_in_every_phase():
    game = Game(B, rounds=3).lag(B)
    game.play(lobby.rename(game.room, A, NASTY))
    pages = [html(game, A), html(game.arrive(C, NASTY), B)]
    game.writing().write(A, f"*{NASTY}?").stop(A)
    pages += [html(game.until(phase), B) for phase in list(Phase)[2:]]
    assert all(ESCAPED in page and "<b>x" not in page for page in pages)


def test_the_score_table_shows_its_marks():
    game = Game(B).writing().write(A, "*a", "*b", "*c", "9wrong").write(B, "*a").stop(A).stop(B)
    page = html(game, B)
    assert (page.count("✗"), page.count("—"), page.count("✋")) == (1, 5, 1)
    assert 'data-score="30"' in page


def test_a_draw_and_joint_winners_are_named_as_such():
    assert "a draw" in html(Game(B).start().until(Phase.FINISHED), A)
    game = Game(B, C).writing().write(A, "*a").write(B, "*b").until(Phase.FINISHED)
    assert "Joint winners" in html(game, A)


def test_every_refusal_has_its_own_words():
    with translation.override("en"):
        assert len({wording.explain(reason) for reason in Reason}) == len(Reason)
