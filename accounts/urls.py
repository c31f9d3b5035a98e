"""The pages of allauth's that the site uses, at allauth's own addresses."""

from allauth.account import views as allauth
from django.urls import path, re_path

from accounts import views
from accounts.attempts import limited

urlpatterns = [
    path("signup/", limited(views.signup), name="account_signup"),
    path("login/", limited(allauth.login), name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("reauthenticate/", limited(allauth.reauthenticate), name="account_reauthenticate"),
    path("email/", limited(views.email), name="account_email"),
    re_path(
        r"^confirm-email/(?P<key>[-:\w]+)/$", views.confirm_email, name="account_confirm_email"
    ),
    path("password/change/", limited(allauth.password_change), name="account_change_password"),
    path("password/set/", limited(allauth.password_set), name="account_set_password"),
    path("password/reset/", limited(views.reset_password), name="account_reset_password"),
    path("password/reset/done/", views.reset_password_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        limited(allauth.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
    path(
        "password/reset/key/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
]
