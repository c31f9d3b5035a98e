"""The interface language: the first of the address's, the profile's, a switch's, the browser's."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from accounts.models import User

View = Callable[[HttpRequest], HttpResponse]

# A copy of the profile's choice, for the page that says that the database is down.
PROFILE_COOKIE = "pensdown_profile_language"


def follow_profile(get_response: View) -> View:
    health_check = reverse("healthz")

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path == health_check:  # It must answer when the user cannot be loaded.
            return get_response(request)
        _activate(request, _of_profile(request))
        response = get_response(request)
        _keep_copy(request, response)
        return response

    return middleware


def fixed(language: str, view: View) -> View:
    """For an address that names its language. Until the browser closes, the site's other pages
    follow it, unless the visitor has chosen one.
    """

    @wraps(view)
    def in_language(request: HttpRequest) -> HttpResponse:
        is_other = language != request.LANGUAGE_CODE
        _activate(request, language)
        response = view(request)
        if is_other and settings.LANGUAGE_COOKIE_NAME not in request.COOKIES:
            secure = settings.LANGUAGE_COOKIE_SECURE
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME, language, secure=secure, samesite="Lax"
            )
        return response

    return in_language


def activate_without_database(request: HttpRequest) -> None:
    _activate(request, request.COOKIES.get(PROFILE_COOKIE, ""))


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """Change the interface language, and redirect back to the same page."""
    language = request.POST.get("language", "")
    if isinstance(request.user, User) and language in dict(settings.LANGUAGES):
        request.user.language = language
        request.user.save(update_fields=["language"])
    return set_language(request)


def _of_profile(request: HttpRequest) -> str:
    return request.user.language if isinstance(request.user, User) else ""


def _activate(request: HttpRequest, language: str) -> None:
    if language in dict(settings.LANGUAGES):
        translation.activate(language)
        request.LANGUAGE_CODE = language


def _keep_copy(request: HttpRequest, response: HttpResponse) -> None:
    language = _of_profile(request)
    if language != request.COOKIES.get(PROFILE_COOKIE, ""):
        response.set_cookie(
            PROFILE_COOKIE,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE if language else 0,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
