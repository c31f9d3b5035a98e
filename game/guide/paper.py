"""Playing at a real table: the rules, a letter reel and a sheet to print."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.guide.sheet_form import DEFAULTS, SheetForm
from game.reader import own_alphabet
from game.rules import rule_sets
from game.rules.options import Options, Points
from game.rules.scoring import TARIFFS, Tariff
from game.screens import wording
from wordlists.languages.alphabets import ALPHABETS

TIMES = sorted({rule_sets.SECONDS[0], *rule_sets.CLASSIC_SECONDS, 120, rule_sets.SECONDS[-1]})


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """The printable sheet links back here, with its choices in the query string."""
    return _show(request, SheetForm(request.GET if "rounds" in request.GET else DEFAULTS))


@require_safe
def sheet(request: HttpRequest) -> HttpResponse:
    form = SheetForm(request.GET or DEFAULTS)
    if not form.is_valid():
        return _show(request, form)
    context = {
        "columns": form.cleaned_data["columns"],
        "rounds": range(form.cleaned_data["rounds"]),
        **_tariffs(),
    }
    return render(request, "guide/sheet.html", context)


def _show(request: HttpRequest, form: SheetForm) -> HttpResponse:
    context = {
        "form": form,
        "limits": wording.LIMITS,
        **_tariffs(),
        "alphabet": own_alphabet(),
        "alphabets": ALPHABETS.values(),
        "times": TIMES,
        "default_time": Options().seconds,
    }
    return render(request, "guide/paper.html", context)


def _tariffs() -> dict[str, Tariff]:
    return {"classic": TARIFFS[Points.CLASSIC], "stop": TARIFFS[Points.STOP]}
