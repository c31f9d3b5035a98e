import os
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language

from config import data_folder, deployment, limits, logs, services
from wordlists import languages

# Lets the admin's classes take type arguments at run time.
django_stubs_ext.monkeypatch()

ROOT = Path(__file__).resolve().parent.parent
# A checkout has templates/, static/ and locale/ at the top; a wheel, in a folder of its own.
PACKAGED = ROOT / "pensdown_assets"
ASSETS = PACKAGED if (PACKAGED / "templates" / "base.html").exists() else ROOT

DEPLOYMENT = deployment.Deployment(os.environ)
FULL_STACK = DEPLOYMENT.is_full_stack
DATA_DIR = data_folder.locate()
SECRET_KEY = DEPLOYMENT.secret_key or data_folder.secret_key(DATA_DIR)
DEBUG = False
# Multiplies the length of every phase and the bots' pace.
TIME_SCALE = DEPLOYMENT.time_scale
JUDGE = DEPLOYMENT.judge
JUDGE_FILE = DEPLOYMENT.judge_file
JUDGE_LANGUAGES = DEPLOYMENT.judge_languages
RATES = limits.read_rates(os.environ)
SOCKETS_PER_PLAYER = limits.read_count(os.environ, "sockets_per_player")
MOST_PEOPLE = limits.read_people(os.environ)
BIG_ROOM_SEATS = limits.read_big_room(os.environ)
MOST_ROOMS = limits.read_count(os.environ, "rooms")
SHARE_PER_ADDRESS = limits.read_count(os.environ, "share_per_address")

# Where other devices reach this server. Without PENSDOWN_URL, `serve --lan` fills it in.
PUBLIC_ORIGIN = DEPLOYMENT.origin
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", DEPLOYMENT.host]

if FULL_STACK:
    DATABASES = {"default": services.postgresql(DEPLOYMENT.database_url)}
    CHANNEL_LAYERS = {"default": services.redis_layer(DEPLOYMENT.redis_url)}
    CACHES = {"default": services.redis_cache(DEPLOYMENT.redis_url)}
else:
    DATABASES = {"default": services.sqlite(data_folder.ensure(DATA_DIR))}
    CACHES = {"default": services.memory_cache()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "django_htmx",
    "import_export",
    "config",
    "accounts",
    "wordlists",
    "game",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.web.static_files.StaticFiles",
    "django.middleware.gzip.GZipMiddleware",
    "config.web.middleware.ContentPolicy",
    "config.web.double_tap.answer_once",
    "accounts.browsers.set_cookie",
    "config.web.error_pages.Sessions",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.language.follow_profile",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "config.web.middleware.redirect_whole_page",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "game.links.for_templates",
            ],
        },
    },
]

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SESSION_REMEMBER = True
# `accounts.attempts` has the limits. allauth's own depend on the Host header, and fail with Redis.
ACCOUNT_RATE_LIMITS = False
ACCOUNT_FORMS = {
    "change_password": "accounts.forms.ChangePasswordForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
}
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = {"password"}

MAIL = bool(DEPLOYMENT.mail_url)
# An address serves only to reset a password, so without a mail server none is asked for.
ACCOUNT_SIGNUP_FIELDS = ["username*", *(["email"] if MAIL else []), "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL else "none"
ACCOUNT_CHANGE_EMAIL = True
# Anyone may give any address at sign-up. It is theirs, and taken, only once they confirm it.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
if MAIL:
    vars().update(services.mail(DEPLOYMENT.mail_url), DEFAULT_FROM_EMAIL=DEPLOYMENT.mail_sender)

# A guest is known only by this cookie, so is forgotten this long after their last visit.
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
# Cookies ignore the port, so Django's usual names would clash with other sites on localhost.
SESSION_COOKIE_NAME = "pensdown_session"
CSRF_COOKIE_NAME = "pensdown_csrf"
LANGUAGE_COOKIE_NAME = "pensdown_language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = DEPLOYMENT.is_https
LANGUAGE_COOKIE_SECURE = DEPLOYMENT.is_https
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if DEPLOYMENT.is_https else 0
# HSTS for subdomains, and preloading, would bind other sites of the host's domain.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Over the plain HTTP of a local network, browsers reject this header with a console error.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if DEPLOYMENT.is_https else None

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "connect-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    },
}

LANGUAGE_CODE = "en"
LOCALE_PATHS = [ASSETS / "locale"]
_TRANSLATED = [LANGUAGE_CODE, *sorted(to_language(p.name) for p in LOCALE_PATHS[0].glob("[!.]*"))]
# The word languages come first, in their own order.
LANGUAGES = [
    (code, LANG_INFO[code]["name_local"].capitalize())
    for code in dict.fromkeys([*languages.FILES, *_TRANSLATED])
    if code in _TRANSLATED
]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
# Served from where they are, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

LOGGING = logs.configuration(DEPLOYMENT.log_level, [SECRET_KEY, *DEPLOYMENT.secrets])
