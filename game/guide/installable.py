"""What makes the site installable: its manifest, its service worker and the offline page."""

import hashlib
import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

DESK = "#f3ead6"
ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]
WORKER = "js/guide/service_worker.js"
OFFLINE_ICON = "img/icon.svg"
OFFLINE_STYLES = ["css/tokens.css", "css/page.css", "css/controls.css", "css/error.css"]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    home = reverse("home")
    described = {
        "id": home,
        "name": "Pens Down",
        "short_name": "Pens Down",
        "description": _("Name Place Animal Thing"),
        "lang": get_language(),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": DESK,
        "theme_color": DESK,
        "categories": ["games"],
        "icons": [_icon(*icon) for icon in ICONS],
        "shortcuts": [
            {"name": _("Daily sheet"), "url": reverse("daily")},
            {"name": _("How to play"), "url": reverse("how_to_play")},
            {"name": _("Play on paper"), "url": reverse("paper")},
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True, private=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    kept = [OFFLINE_ICON, *OFFLINE_STYLES]
    # Browsers install a worker anew when its text changes, so an upgrade or a switch of language
    # renews the offline page.
    contents = "".join([_offline_page(), *map(_read, kept)])
    offline = {
        "version": hashlib.sha256(contents.encode()).hexdigest()[:12],
        "page": reverse("offline"),
        "files": list(map(_offline_url, kept)),
    }
    script = f"const OFFLINE = {json.dumps(offline)};\n{_read(WORKER)}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


def _icon(name: str, size: int, purpose: str) -> dict[str, str]:
    source = static(f"img/{name}.png")
    return {"src": source, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}


def _offline_page() -> str:
    """Drawn without the request, so that nothing personal outlives a log-out in the cache."""
    files = {"icon": _offline_url(OFFLINE_ICON), "styles": map(_offline_url, OFFLINE_STYLES)}
    return render_to_string("guide/offline.html", files)


def _offline_url(path: str) -> str:
    """A URL that only the offline page uses, so that no other page is given a cached file."""
    return f"{static(path)}?offline"


def _read(path: str) -> str:
    return (settings.ASSETS / "static" / path).read_text(encoding="utf-8")
