"""The wheel and the sdist hold what the game needs, and no more."""

import tarfile
import zipfile

from tests.support.compose import ROOT

PACKAGES = ("accounts", "config", "game", "wordlists")
ASSETS = ("locale", "static", "templates")


def files_in(folders):
    """Only the kinds that belong there, so that a stray file in a package is noticed."""
    kinds = [
        "css",
        "html",
        "js",
        "marisa",
        "mo",
        "png",
        "po",
        "py",
        "svg",
        "toml",
        "tsv",
        "txt",
        "woff2",
        "xml",
    ]
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    names = {path.relative_to(ROOT).as_posix() for path in paths if path.suffix[1:] in kinds}
    return {name for name in names if not name.startswith("wordlists/builder/")}


def test_the_wheel_holds_the_packages_and_their_assets(built):
    with zipfile.ZipFile(built[0]) as wheel:
        held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assets = {f"pensdown_assets/{name}" for name in files_in(ASSETS) if not name.endswith(".po")}
    assert held == files_in(PACKAGES) | assets


def test_the_sdist_holds_only_what_builds_the_wheel(built):
    with tarfile.open(built[1]) as sdist:
        held = {name.partition("/")[2] for name in sdist.getnames()}
    top = {
        ".gitignore",
        "CHANGELOG.md",
        "PKG-INFO",
        "README.md",
        "constraints.txt",
        "pyproject.toml",
    }
    assert held == files_in(PACKAGES + ASSETS) | top
