from django.urls import include, path

from config.health import healthz

urlpatterns = [
    path("healthz", healthz),
    path("accounts/", include("accounts.urls")),
    path("", include("game.urls")),
]
