import json

from game.rules import seating
from game.rules.amendment import Action
from game.rules.claim import Finding
from game.rules.match import Phase
from game.rules.options import OwnCategory
from game.rules.refusal import Reason
from game.rules.sheet import Verdict
from game.screens import boxes, regions, wording
from game.screens.public import public_view
from game.screens.screen import Screen, SharedView
from game.screens.view import NOBODY, Dots
from tests.support.game import PARTY, STOP, A, B, C, D, Game, crowd
from wordlists.categories.names import Wording, use_curators_names
from wordlists.judges.rulings import Ground
from wordlists.judges.wording import reason

NASTY = "<b>x</b>{{ x }}\"'"
ESCAPED = "&lt;b&gt;x&lt;/b&gt;{{ x }}&quot;&#x27;"


def view(game, version=1):
    return public_view("BCDFG", version, game.room)


def html(game, player):
    screen = Screen(SharedView(view(game)), player, "en")
    return "".join(region.html for region in screen.changed_regions())


def test_an_older_view_is_dropped():
    game = Game(B)
    old = view(game, 1)
    shared = SharedView(view(game.start(), 2))
    assert not shared.take_view(old)
    assert shared.view.phase is Phase.REEL


def test_dots_are_news_only_when_they_are_newer_and_their_count_differs():
    shared = SharedView(view(Game(B).writing()))
    sent = [((1, 1), 1, 0), ((1, 1), 7, 3), ((1, 1), 6, 2), ((1, 1), 8, 3), ((0, 5), 9, 1)]
    assert [shared.take_dots(Dots(B, *dots)) for dots in sent] == [False, True, False, False, False]
    assert shared.tallies["dots"] == {1: 0, 2: 3}


def test_the_sheet_is_sent_once_a_round_whatever_happens():
    game = Game(B, C).lag(B).writing()
    screen = Screen(SharedView(view(game)), B, "en")
    assert "desk" in [region.id for region in screen.changed_regions()]
    game.leave(A).stop(C).until(Phase.PENS_DOWN)
    screen.shared.take_view(view(game, 2))
    assert [region.id for region in screen.changed_regions()] == ["banner", "players"]


def test_a_vote_renders_nothing_and_the_last_one_renders_the_table():
    game = Game(B, C).writing().write(A, "*odd?").until(Phase.REVIEW)
    shared = SharedView(view(game))
    rendered = shared.regions
    shared.take_view(view(game.vote(B, True), 2))
    assert shared.regions is rendered
    shared.take_view(view(game.vote(C, True), 3))
    assert "voted in 2 to 0" in html(game, A)


def test_names_and_answers_stay_text_in_every_phase():
    game = Game(B, rounds=3).lag(B)
    game.play(seating.rename(game.room, A, NASTY))
    pages = [html(game, A), html(game.arrive(C, NASTY), B)]
    game.writing().write(A, f"*{NASTY}?").stop(A)
    pages += [html(game.until(phase), A) for phase in list(Phase)[2:] if phase != "judging"]
    assert all(ESCAPED in page and "<b>x" not in page for page in pages)


def test_typed_categories_disputes_and_the_judges_reason_stay_text():
    game = Game(B, **STOP | {"categories": (OwnCategory(NASTY), "name")})
    pages = [html(game, B), html(game.writing(), B)]
    game.write(A, f"*{NASTY}~?").until(Phase.REVIEW).challenge(B)
    pages += [html(game, B), html(game.done(A, B), B)]
    pages.append(html(game.rule(Finding.VALID, detail=NASTY), B))
    assert all("<b>x" not in page for page in pages)
    assert [page.count(ESCAPED) for page in pages] == [2, 1, 3, 3, 5]


def test_a_challenge_renders_nothing_and_each_seat_hears_its_own_side():
    game = Game(B, C, D, **STOP).writing().write(A, "*odd?").write(B, "*odd?").until(Phase.REVIEW)
    shared = SharedView(view(game))
    rendered = shared.regions
    shared.take_view(view(game.challenge(C).give_up(A).done(D), 2))
    assert shared.regions is rendered
    pulses = [Screen(shared, player, "en").pulse(0) for player in (A, B, C)]
    assert [pulse["givenUp"] for pulse in pulses] == [[0], [], []]
    assert all(pulse["disputes"] == {0: ("disputed", (3,))} for pulse in pulses)


def test_a_vote_is_one_frame_for_all_but_the_voter_and_names_nobody():
    game = Game(B, C, D).writing().write(A, "*odd?").until(Phase.REVIEW)
    shared = SharedView(view(game))
    screens = [Screen(shared, player, "en") for player in (A, B, C, D)]
    assert all('"type":"pulse"' in screen.frames(0)[-1] for screen in screens)
    shared.take_view(view(game.vote(B, True), 2))
    [author], [voter], [rival], [other] = (screen.frames(1) for screen in screens)
    assert author is rival is other
    assert json.loads(author) == {"type": "change", "now": 1, "ballots": {"0": [1, 0]}}
    assert json.loads(voter) == json.loads(author) | {"votes": {"0": True}}
    assert [screen.frames(2) for screen in screens] == [[]] * 4


def test_no_template_is_rendered_twice_with_the_same_result(monkeypatch):
    game, rendered, render = Game(B, C, D).writing(), [], regions._html

    def noting(name, values):
        rendered.append((name, render(name, values)))
        return rendered[-1][1]

    monkeypatch.setattr(regions, "_html", noting)
    for phase in (Phase.WRITING, Phase.REVIEW, Phase.SCORES):
        shared = SharedView(view(game.until(phase)))
        rendered.clear()
        for player in (A, B, C, D):
            Screen(shared, player, "en").frames(0)
        assert len(set(rendered)) == len(rendered) > 3
        if phase is Phase.WRITING:
            game.write(A, "*odd?")


def test_a_lobby_that_was_rendered_before_follows_a_curators_name():
    assert "Beast" not in html(Game(B), B)
    use_curators_names({("animal", "en"): Wording("Beast")})
    assert "Beast" in html(Game(B), B)


def test_every_verdict_and_every_ground_has_its_own_words():
    unquestioned = {Verdict.BLANK, Verdict.LISTED, Verdict.UNCHALLENGED}
    voted = {Verdict.VOTED_IN, Verdict.VOTED_OUT}
    assert set(boxes.WHY) == set(Verdict) - unquestioned - voted
    assert len({reason(ground, "city") for ground in Ground}) == len(Ground)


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
    assert len({wording.explain(reason, "en") for reason in Reason}) == len(Reason)


def test_the_reveal_puts_like_answers_side_by_side_and_names_authors_only_once_it_closes():
    sheets = ["*lue whale"], ["*lx?"], ["*zz whale?"], ["*lue Whale", "*ecret"]
    game = Game(B, C, D, **PARTY).sheets(*sheets).until(Phase.REVIEW)
    stage = html(game, NOBODY).partition('id="stage"')[2]
    alike = stage.partition('class="alike"')[2].partition("</ul>")[0]
    assert (alike.count("whale"), "×2" in alike, "lx?" in alike) == (2, True, False)
    assert ('class="who' in stage, "ecret" in stage) == (False, False)
    assert html(game.go_on(), NOBODY).partition('id="stage"')[2].count('class="who') == 4


def test_a_big_rooms_names_are_sent_once_a_match_and_its_figures_in_the_pulse():
    game = crowd(30).writing().write(A, "*a")
    screen = Screen(SharedView(view(game)), A, "en")
    sent = [region.id for region in screen.changed_regions()]
    for version, phase in enumerate([Phase.SCORES, Phase.REEL, Phase.WRITING], 2):
        screen.shared.take_view(view(game.drop(B).until(phase), version))
        sent += [region.id for region in screen.changed_regions()]
    pulse = screen.pulse(game.now)
    assert (sent.count("players"), pulse["totals"], pulse["away"]) == (1, {1: 10}, [2])
    assert 'data-seat="1" data-score="10"' in html(game, C)


def test_players_text_stays_text_in_the_reveal_a_crowds_table_and_the_hosts_changes():
    game = crowd(7, **PARTY | {"categories": (OwnCategory(NASTY), "city"), "rounds": 1})
    game.play(seating.rename(game.room, A, NASTY)).sheets([f"*{NASTY}"]).until(Phase.REVIEW)
    pages = [html(game.heart(B, 0), B), html(game.go_on(), B)]
    pages.append(html(game.until(Phase.SCORES).amend(Action.REJECT, 0, A), A))
    pages.append(html(game.until(Phase.FINISHED), B))
    assert [(NASTY in page, page.count(ESCAPED) >= 3) for page in pages] == [(False, True)] * 4
