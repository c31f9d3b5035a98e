"""Static files, with no build step. A server joins and compresses the site's own when it starts."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from whitenoise.compress import Compressor
from whitenoise.middleware import WhiteNoiseMiddleware

HTMX = "django_htmx/htmx-2.min.js"
STYLE_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
# The only forms that our scripts may use.
IMPORT = re.compile(r'^import (?:(?:\* as )?(.+) from )?"(.+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
JOINED_SCRIPTS = ("js/site.js", "js/room/main.js")


class StaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, get_response: Any) -> None:
        super().__init__(get_response)
        self.add_files(_built().name, prefix=self.static_prefix)

    def __call__(self, request: HttpRequest) -> Any:
        try:
            return super().__call__(request)
        except FileNotFoundError:  # Systems delete temporary files that nobody has read for days.
            _build(Path(_built().name))
            return super().__call__(request)


@cache
def _built() -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="pensdown-static-")
    _build(Path(folder.name))
    return folder


def _build(folder: Path) -> None:
    static = settings.ASSETS / "static"
    texts = {str(path.relative_to(static)): _styles(path) for path in static.rglob("*.css")}
    texts |= {name: _script(static / name) for name in JOINED_SCRIPTS}
    texts[HTMX] = Path(str(finders.find(HTMX))).read_text("utf-8")
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
        Compressor(use_brotli=False, quiet=True).compress(str(folder / name))


def _styles(path: Path) -> str:
    return STYLE_IMPORT.sub(lambda found: _styles(path.parent / found[1]), path.read_text("utf-8"))


def _script(entry: Path) -> str:
    """Each module becomes a function that returns its exports, after those that it imports."""
    modules: dict[Path, str] = {}

    def variable_for(path: Path) -> str:
        def imported(found: re.Match[str]) -> str:
            variable = variable_for((path.parent / found[2]).resolve())
            return f"const {found[1]} = {variable};" if found[1] else ""

        if path not in modules:
            text = IMPORT.sub(imported, path.read_text("utf-8"))
            exports = ", ".join(name for _, name in EXPORT.findall(text))
            modules[path] = EXPORT.sub(r"\1", text) + f"return {{ {exports} }};"
        return f"module{list(modules).index(path)}"

    variable_for(entry)
    return "".join(
        f"const module{n} = (() => {{\n{m}\n}})();\n" for n, m in enumerate(modules.values())
    )
