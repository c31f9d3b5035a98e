"""What a player's download holds, and what their deletion leaves."""

import time

import pytest
from django.apps import apps

from accounts.models import Player
from game.live import rooms
from game.live.players import identities
from game.live.store import locked
from game.models import PlayedMatch
from game.rules import judging
from game.rules.claim import Finding, Ruling
from game.rules.match import Phase
from tests.support.live import LiveGame, browser_of, give_account


def match_of(player):
    [match] = browser_of(player).get("/profile/download/").json()["matches"]
    return match


def sums(match):
    return [
        [each[part] for part in ("points", "bonus", "penalty", "total")] for each in match["rounds"]
    ]


def test_the_download_has_bonuses_and_votes(words):
    game = LiveGame(rounds=1)
    game.send(game.host, "start").until(Phase.WRITING).save(game.guest, 1, "*unheard")
    game.stop(game.host, "*namea", "*citya", "*animala").until(Phase.REVIEW)
    game.send(game.host, "vote", ballot=0, up=False).until(Phase.FINISHED)
    match = match_of(game.host)
    assert (sums(match), match["total"]) == ([[30, 5, 0, 35]], 35)
    assert match["rounds"][0]["votes"] == [
        {"column": 0, "category_name": "Name", "accepted": False}
    ]
    assert "unheard" not in str(match)


def test_the_download_has_challenges_penalties_and_typed_categories(words):
    game = LiveGame(guests=2)
    author, twin, doubter = game.players
    game.send(author, "options", rule_set="stop", rounds=1, categories=["Tunes", "Flicks", "Name"])
    game.send(author, "start").until(Phase.WRITING).save(twin, 1, "*x band", "", "")
    game.save(doubter, 1, "", "", "*nameb")
    game.stop(author, "*x band", "*x film", "*x name").until(Phase.REVIEW)
    game.send(doubter, "challenge", claim=0).send(doubter, "challenge", claim=1)
    game.until(Phase.JUDGING)
    rulings = {0: Ruling(Finding.VALID), 1: Ruling(Finding.INVALID)}
    with locked(game.id, game.now) as table:
        table.play(judging.deliver(table.room, table.world, rulings))
    match = match_of(game.until(Phase.FINISHED).guest)
    assert (sums(match), match["total"]) == ([[10, 0, 5, 5]], 5)
    challenges = [tuple(each.values()) for each in match["rounds"][0]["challenges"]]
    assert challenges == [(0, "Tunes", "judged_valid", 5), (1, "Flicks", "judged_invalid", 0)]
    answers = [
        (each["category_name"], each["times_challenged"]) for each in match_of(author)["answers"]
    ]
    assert answers == [("Tunes", 1), ("Flicks", 1), ("Name", 0)]


def tables_that_hold(text):
    return [model.__name__ for model in apps.get_models() if text in str([*model.objects.values()])]


@pytest.mark.parametrize("is_account", [True, False])
@pytest.mark.parametrize("since", ["nothing", "a rematch", "the claimant left", "a log-in"])
def test_a_deleted_name_does_not_survive_on_a_claimed_seat(words, is_account, since):
    game = LiveGame(now=time.time() - 72, rounds=1)
    owner = give_account(game.guest) if is_account else game.guest
    Player.objects.filter(pk=owner.pk).update(name="Zebedee")
    game.send(owner, "rename", name="Zebedee").send(game.host, "start").until(Phase.WRITING)
    game.save(owner, 1, "*namea")
    claimant = game.drop(owner).arrive("Phone")
    game.send(claimant, "ask_for_seat", seat=2)
    game.send(game.host, "answer_request", player=claimant.pk, seat=2, allow=True)
    game.send(game.host, "report_player", player=claimant.pk, offence="name").until(Phase.FINISHED)
    if since == "a log-in":
        member = give_account(Player.objects.create(name="Member"), "other")
        identities.merge(owner.pk, member.pk, game.now)
        owner = member
    if since != "nothing":
        game.send(game.host, "start").until(Phase.FINISHED)
    if since == "the claimant left":
        rooms.leave(game.id, claimant.pk, game.now)
    assert "LiveRoom" in tables_that_hold("Zebedee")
    identities.erase(owner.pk, game.now)
    assert tables_that_hold("Zebedee") == []
    assert [each.seat.name for each in game.room.match.standings if each.seat.id == 2] == ["Phone"]


def test_the_podium_names_a_deleted_winner(words, client):
    game = LiveGame(rounds=1)
    game.send(game.host, "start").play_round([], ["*namea"]).until(Phase.FINISHED)
    identities.erase(game.guest.pk, game.now)
    for path in (PlayedMatch.objects.get().get_absolute_url(), game.row.get_absolute_url()):
        podium = client.get(path).text.partition('class="podium"')[2].partition("<h1")[0]
        assert "<bdi>Deleted player</bdi>" in podium


def test_deleting_a_user_in_the_admin_leaves_no_name_in_its_log(admin_client):
    user = give_account(Player.objects.create(name="Zebedee"), "Zebedee").user
    admin_client.post(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})
    assert tables_that_hold("Zebedee") == []
