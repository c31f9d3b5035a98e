"""The features that a template or an SVG file uses, as (line, feature)."""

import re
from html.parser import HTMLParser

DJANGO = re.compile(r"{%.*?%}|{{.*?}}|{#.*?#}")


def used_in_markup(text, features):
    reader = _Reader(features)
    reader.feed(DJANGO.sub(" ", text))
    return reader.found


class _Reader(HTMLParser):
    def __init__(self, features):
        super().__init__()
        self.features, self.found = features, []

    def handle_starttag(self, tag, attrs):
        language = "html" if f"html.elements.{tag}" in self.features.known else "svg"
        element = f"{language}.elements.{tag}"
        used = [element]
        for name, value in attrs:
            for path in (f"{element}.{name}", f"{language}.global_attributes.{name}"):
                used += [path, *_values(path, value)]
            if (tag, name) == ("meta", "content"):
                used += _values(f"{element}.name.{dict(attrs).get('name')}", value)
        self.found += [(self.getpos()[0], feature) for feature in used]


def _values(path, value):
    """MDN has both `link.rel.manifest` and `input.type_range`."""
    return [path + joint + word for word in re.findall(r"[\w-]+", value or "") for joint in "._"]
