"""Addresses that must work on other people's devices, and those that search engines are given."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

# Each has its usual address, in the reader's language, and one for each interface language.
PUBLIC_PAGES = ("home", "daily", "how_to_play", "tactics", "answers", "ideas", "paper")


def public_link(request: HttpRequest, path: str) -> str:
    return origin_of(request) + path


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_ORIGIN or request.build_absolute_uri("/").removesuffix("/")


def addresses_of(page: str) -> dict[str, str]:
    """By `hreflang`."""
    fixed = {code: reverse(f"{code}:{page}") for code, _ in settings.LANGUAGES}
    return {"x-default": reverse(page)} | fixed


def language_in_address(request: HttpRequest) -> str:
    namespace = request.resolver_match.namespace if request.resolver_match else ""
    return namespace if namespace in dict(settings.LANGUAGES) else ""


def for_templates(request: HttpRequest) -> dict[str, Any]:
    route = request.resolver_match
    is_public = route and route.url_name in PUBLIC_PAGES and not route.kwargs
    addresses = addresses_of(str(route.url_name)) if route and is_public else {}
    return {
        "origin": origin_of(request),
        "addresses": addresses,
        "usual_address": addresses.get("x-default"),
    }
