"""The rules, for players."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.guide import example
from game.reader import own_alphabet
from game.rules import rule_sets, scoring, timing
from game.rules.options import Options, RuleSet
from game.screens import wording
from game.screens.option_groups import SWITCHES, scoring_rules


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    classic = Options(own_alphabet().language)
    stop = rule_sets.switch(classic, RuleSet.STOP)
    party = rule_sets.switch(classic, RuleSet.PARTY)
    context = {
        "defaults": classic,
        "letter": example.EXAMPLES[classic.language].letter,
        "categories": wording.categories(classic),
        "limits": wording.LIMITS,
        "countdown": round(timing.COUNTDOWN),
        "boxes_for_bonus": scoring.BOXES_FOR_BONUS,
        "penalty": scoring.PENALTY,
        "classic": scoring.TARIFFS[classic.points],
        "stop": scoring.TARIFFS[stop.points],
        "party": party,
        "party_scoring": scoring_rules(party),
        "classroom_switches": [SWITCHES["family_filter"], SWITCHES["strict_spelling"]],
        "big_room_seats": settings.BIG_ROOM_SEATS,
        "examples": [example.scored(classic), example.scored(stop)],
    }
    return render(request, "guide/how_to_play.html", context)


@require_safe
def tactics(request: HttpRequest) -> HttpResponse:
    return render(request, "guide/tactics.html")
