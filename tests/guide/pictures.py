"""Redraws the PNGs in static/img with Chromium: `python -m tests.guide.pictures`."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[2]
IMAGES = ROOT / "static" / "img"
DESK = "#f3ead6"
# The size, the share of it that the sign fills, and the ground. Android may crop a maskable icon
# to a circle of 80%, and iOS paints whatever is transparent black.
ICONS = {
    "icon-192.png": (192, 1, "none"),
    "icon-512.png": (512, 1, "none"),
    "icon-maskable.png": (512, 0.68, DESK),
    "apple-touch-icon.png": (180, 0.78, DESK),
}


def chromium_path():
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)))


def draw(page, name, width, height, markup):
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(
        "<!doctype html><link rel=stylesheet href=static/css/fonts.css>"
        f"<body style='margin: 0; height: 100vh; display: grid; place-items: center'>{markup}"
    )
    page.evaluate("document.fonts.ready")
    page.screenshot(path=IMAGES / name, omit_background=True)


def main():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        # Relative addresses then lead into the checkout.
        page.goto(f"{ROOT.as_uri()}/")
        for name, (size, share, ground) in ICONS.items():
            sign = f"<img src=static/img/icon.svg width={round(size * share)}>"
            draw(page, name, size, size, f"<style>body {{ background: {ground} }}</style>{sign}")
        preview = Path(__file__).with_name("preview.svg").read_text(encoding="utf-8")
        draw(page, "preview.png", 1200, 630, preview)


if __name__ == "__main__":
    main()
