from allauth.account.decorators import secure_admin_login
from django.conf import settings
from django.contrib import admin
from django.urls import URLResolver, include, path
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView

from accounts import language
from config.web import error_pages
from config.web.health import healthz
from game import urls as game_urls
from game.guide import urls as guide_urls
from game.links import PUBLIC_PAGES
from wordlists.views import credits

# Here, so that workers and commands start without the admin's pages.
admin.autodiscover()
site = admin.site
site.site_header = site.site_title = "Pens Down"
site.index_title = _("Curation and moderation")
# The admin uses the site's own log-in and password pages, which limit wrong passwords.
site.login = secure_admin_login(site.login)  # type: ignore[method-assign]
site.password_change = RedirectView.as_view(pattern_name="account_change_password")  # type: ignore[method-assign, assignment]

PAGES = [*guide_urls.urlpatterns, *game_urls.urlpatterns]


def _in_language(code: str) -> URLResolver:
    """The public pages again, under a language's code. `i18n_patterns` would make the usual
    addresses English for everyone.
    """
    public = (page for page in PAGES if page.name in PUBLIC_PAGES and not page.pattern.converters)
    fixed = [
        path(str(p.pattern), language.fixed(code, p.callback), name=str(p.name)) for p in public
    ]
    return path(f"{code}/", include((fixed, code)))


urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("accounts/", include("accounts.urls")),
    path("language/", language.switch, name="language"),
    path("admin/", admin.site.urls),
    path("credits/", credits, name="credits"),
    *PAGES,
    *(_in_language(code) for code, _name in settings.LANGUAGES),
]

handler400 = error_pages.bad_request
handler500 = error_pages.server_error
