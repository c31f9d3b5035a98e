from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from wordlists.lists.credits import sources


@require_safe
def credits(request: HttpRequest) -> HttpResponse:
    return render(request, "credits.html", {"sources": sources()})
