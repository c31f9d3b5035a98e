from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView

from accounts import language
from config.web import error_pages
from config.web.health import healthz
from wordlists.views import credits

# Here, so that workers and commands start without the admin's pages.
admin.autodiscover()
site = admin.site
site.site_header = site.site_title = "Pens Down"
site.index_title = _("Curation and moderation")
# The admin uses the site's own log-in and password pages, which limit wrong passwords.
site.login = secure_admin_login(site.login)  # type: ignore[method-assign]
site.password_change = RedirectView.as_view(pattern_name="account_change_password")  # type: ignore[method-assign, assignment]

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("accounts/", include("accounts.urls")),
    path("language/", language.switch, name="language"),
    path("admin/", admin.site.urls),
    path("credits/", credits, name="credits"),
    path("", include("game.guide.urls")),
    path("", include("game.urls")),
]

handler400 = error_pages.bad_request
handler500 = error_pages.server_error
