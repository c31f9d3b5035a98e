from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import include, path

from accounts import language
from config import admin_site
from config.health import healthz
from wordlists.views import credits

urlpatterns = [
    path("healthz", healthz),
    path("accounts/", include("accounts.urls")),
    path("language/", language.switch, name="language"),
    path("admin/", admin_site.site.urls),
    path("credits/", credits, name="credits"),
    path("", include("game.guide.urls")),
    path("", include("game.urls")),
]


def handler500(request: HttpRequest) -> HttpResponse:
    """Django's own leaves out the request, which the language switch needs."""
    return render(request, "500.html", status=500)
