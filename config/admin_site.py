"""Django's admin. Only the URLs import this, so workers and commands start without its pages."""

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.utils.translation import gettext_lazy as _

admin.autodiscover()

site = admin.site
site.site_header = site.site_title = "Pens Down"
site.index_title = _("Curation and moderation")
# The site's own log-in page, with its limit on guesses.
site.login = secure_admin_login(site.login)  # type: ignore[method-assign]
