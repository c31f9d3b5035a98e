"""Addresses that must work on other people's devices."""

from django.conf import settings
from django.http import HttpRequest


def public_link(request: HttpRequest, path: str) -> str:
    return origin_of(request) + path


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_ORIGIN or request.build_absolute_uri("/").removesuffix("/")


def for_templates(request: HttpRequest) -> dict[str, str]:
    return {"origin": origin_of(request)}
