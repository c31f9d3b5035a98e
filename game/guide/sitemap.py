"""What search engines are told. Pages that they must not list say so themselves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.links import PUBLIC_PAGES, addresses_of, public_link


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    pages = list(map(addresses_of, PUBLIC_PAGES))
    return render(request, "guide/sitemap.xml", {"pages": pages}, "application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Rooms and matches are not barred, since a crawler must read a page to see its `noindex`."""
    lines = [
        "User-agent: *",
        "Disallow: /admin/",
        f"Sitemap: {public_link(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", "text/plain; charset=utf-8")
