from django.urls import include, path

from config import admin_site
from config.health import healthz
from wordlists.views import credits

urlpatterns = [
    path("healthz", healthz),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin_site.site.urls),
    path("credits/", credits, name="credits"),
    path("", include("game.urls")),
]
