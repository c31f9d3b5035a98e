from django.urls import include, path

from accounts import language
from config import admin_site, bad_request, error_pages
from config.health import healthz
from wordlists.views import credits

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("accounts/", include("accounts.urls")),
    path("language/", language.switch, name="language"),
    path("admin/", admin_site.site.urls),
    path("credits/", credits, name="credits"),
    path("", include("game.guide.urls")),
    path("", include("game.urls")),
]

handler400 = bad_request.explain
handler500 = error_pages.server_error
