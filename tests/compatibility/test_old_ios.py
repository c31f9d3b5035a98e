"""Our styles, scripts and markup against MDN's record of Safari on iOS 15.4."""

import pytest
from django.conf import settings

from tests.compatibility.features import read_features
from tests.compatibility.markup import used_in_markup
from tests.compatibility.scripts import used_in_script
from tests.compatibility.styles import used_in_styles

pytestmark = pytest.mark.long

READERS = {
    ".css": used_in_styles,
    ".html": used_in_markup,
    ".js": used_in_script,
    ".svg": used_in_markup,
}
# Each covers its values too.
HARMLESS = {
    "api.HTMLElement.focus.options_preventScroll_parameter": "The page may scroll to the focus.",
    "api.FontFaceSet.loadingdone_event": "The big screen is fitted again at its next change.",
    "api.InputEvent.isComposing": "The sheet also looks at the key code.",
    "api.Navigator.userActivation": "Used with ?., and only spares the console a warning.",
    "api.Navigator.vibrate": "Used with ?., and no iPhone has it.",
    "api.Navigator.wakeLock": "Used with ?., and the screen dims as usual.",
    "api.UserActivation.hasBeenActive": "Reached only through userActivation.",
    "css.at-rules.media.forced-colors": "iOS has no forced palette.",
    "css.at-rules.page": "Whoever prints a sheet turns the paper sideways in the dialog.",
    "css.properties.accent-color": "It works, without adjusting for contrast.",
    "css.properties.break-after.avoid": "A printed heading may end its page.",
    "css.properties.cursor": "A phone has no pointer.",
    "css.properties.forced-color-adjust": "iOS has no forced palette.",
    "css.properties.outline": "It works, with square corners.",
    "css.properties.resize": "A text box keeps its size, and scrolls.",
    "css.properties.size": "Only within @page.",
    "css.properties.text-wrap": "Lines break less evenly.",
    "html.elements.details.name": "Several sections can be open at once.",
    "html.elements.link.rel.icon": "iOS takes the apple-touch-icon.",
    "html.elements.meta.name.viewport.interactive-widget": "viewport.js follows the keyboard.",
    "html.global_attributes.autofocus": "The player taps the box.",
    "html.global_attributes.writingsuggestions": "It turns off what old iOS does not offer.",
}
FAULTS = [
    (".css", ".a { & b { top: 0 } }", "selectors.nesting"),
    (".css", ".a { b:hover { top: 0 } }", "selectors.nesting"),
    (".css", ".a { @media print { top: 0 } }", "selectors.nesting"),
    (".css", "a:not(:popover-open) { top: 0 }", "selectors.popover-open"),
    (".css", "@container (min-width: 1px) { a { top: 0 } }", "at-rules.container"),
    (".css", "@media (width < 30rem) { a { top: 0 } }", "range_syntax"),
    (".css", "a { color: red; color: color-mix(in srgb, var(--a), red) }", "color-mix"),
    (".css", "a { color: rgb(from red r g b) }", "relative_syntax"),
    (".css", 'a::after { content: attr(title) / "" }', "alt_text"),
    (".css", "a { overflow-x: clip }", "overflow-x.clip"),
    (".css", "a { hyphens: auto }", "properties.hyphens"),
    (".css", "a { text-decoration: line-through red }", "includes_color-and-style"),
    (".css", "a { --a: 1px; --a: calc(1cqw) }", "container_query_length_units"),
    (".css", "a { height: 2lh }", "length.lh"),
    (".html", "<form {% if a %}popover{% endif %}>", "global_attributes.popover"),
    (".html", '<button popovertarget="a">', "button.popovertarget"),
    (".html", "<search>", "elements.search"),
    (".html", '<script type="importmap">', "type.importmap"),
    (".js", "new FormData(form, event.submitter)", "FormData.submitter"),
    (".js", "words.toSorted()", "toSorted"),
    (".js", "Object.groupBy(words, first)", "Object.groupBy"),
    (".js", "AbortSignal.timeout(1)", "timeout_static"),
    (".js", "requestIdleCallback(draw)", "requestIdleCallback"),
    (".js", "list.showPopover()", "showPopover"),
    (".js", 'list.addEventListener("scrollend", draw)', "scrollend_event"),
    (".js", 'list.matches(":popover-open")', "selectors.popover-open"),
    (".js", "/(?<=a)b/.test(word)", "lookbehind_assertion"),
    (".js", "await draw()", "top_level"),
    (".js", "class A { static {} }", "initialization_blocks"),
    (".js", "class A { a = (b + 1) * 2 }", "public_class_fields"),
]
SOUND = [
    (".css", "a { overflow-x: hidden; overflow-x: clip }"),
    (".css", "a { -webkit-hyphens: auto; hyphens: auto }"),
    (".css", 'a:has(b)::after { content: "a / b"; height: 100dvh; text-decoration: none }'),
    (".html", "<dialog>{# <search> #}</dialog>"),
    (".js", "const draw = async () => await words.at(-1)?.dataset.popover"),
    (".js", "class A { a = new Set() }"),
]


@pytest.fixture(scope="module")
def features():
    return read_features()


def lacking(features, suffix, text):
    used = READERS[suffix](text, features)
    return sorted({(line, name) for line, name in used if name in features.lacking})


def test_we_use_nothing_that_matters_and_that_old_ios_lacks(features):
    files = [
        path
        for folder in ("static", "templates")
        for path in sorted((settings.ASSETS / folder).rglob("*"))
        if path.suffix in READERS
    ]
    assert {path.suffix for path in files} == READERS.keys()
    faults = [
        f"{path.relative_to(settings.ASSETS)}:{line}: {name}"
        for path in files
        for line, name in lacking(features, path.suffix, path.read_text(encoding="utf-8"))
        if name not in HARMLESS and name.rpartition(".")[0] not in HARMLESS
    ]
    assert not faults, "\n".join(["iOS 15.4 lacks these, or has them only in part:", *faults])


@pytest.mark.parametrize(("suffix", "text", "feature"), FAULTS)
def test_a_fault_is_found(features, suffix, text, feature):
    assert any(name.endswith(feature) for _, name in lacking(features, suffix, text))


@pytest.mark.parametrize(("suffix", "text"), SOUND)
def test_what_works_or_has_a_fallback_passes(features, suffix, text):
    assert lacking(features, suffix, text) == []
