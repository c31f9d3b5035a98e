"""Django's admin. Only the URLs import this, so workers and commands start without its pages."""

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView

admin.autodiscover()

site = admin.site
site.site_header = site.site_title = "Pens Down"
site.index_title = _("Curation and moderation")
# The site's own pages, with their limit on guesses.
site.login = secure_admin_login(site.login)  # type: ignore[method-assign]
site.password_change = RedirectView.as_view(pattern_name="account_change_password")  # type: ignore[method-assign, assignment]
