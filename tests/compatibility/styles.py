"""The features that a style sheet uses, as (line, feature)."""

import re
from itertools import pairwise

import tinycss2

PREFIX = re.compile(r"^-(webkit|moz)-")
# Syntax that MDN records under a description, and not under a word that appears in the sheet.
VALUE_SYNTAX = {
    r"^content:[^\"']*(([\"']).*?\2[^\"']*)?/": "css.properties.content.alt_text",
    r"^text-decoration:(?!( (none|underline|overline|line-through|inherit))+ *$)": (
        "css.properties.text-decoration.includes_color-and-style"
    ),
    r"\(\s*from\s": "css.types.color.rgb.relative_syntax",
    r"\dcq(w|h|i|b|min|max)\b": "css.types.length.container_query_length_units",
}
QUERY_SYNTAX = {
    r"[<>=]": "css.at-rules.media.range_syntax",
    r"\bor\b": "css.at-rules.media.or_syntax",
}


def used_in_styles(text, features):
    return _block(tinycss2.parse_stylesheet(text), features, parents=())


def used_in_selector(text):
    return _selector(tinycss2.parse_component_value_list(text))


def _block(nodes, features, parents):
    settled = set()
    for node in nodes:
        assert node.type != "error", f"Line {node.source_line}: {node.message}"
        if node.type == "declaration":
            found = _unless_fallen_back(node, features, parents, settled)
            yield from ((node.source_line, feature) for feature in found)
        elif node.type in ("at-rule", "qualified-rule"):
            yield from ((node.source_line, feature) for feature in _prelude(node, parents))
            inside = (*parents, getattr(node, "lower_at_keyword", "style"))
            yield from _block(tinycss2.parse_blocks_contents(node.content or []), features, inside)


def _prelude(rule, parents):
    if "style" in parents:
        yield "css.selectors.nesting"
    if rule.type == "qualified-rule":
        yield from _selector(rule.prelude)
        return
    path = f"css.at-rules.{rule.lower_at_keyword}"
    yield path
    yield from (f"{path}.{token.value}" for token in _flat(rule.prelude) if token.type == "ident")
    if rule.lower_at_keyword == "media":
        yield from _matching(QUERY_SYNTAX, tinycss2.serialize(rule.prelude))


def _selector(tokens):
    for before, token in pairwise([None, *_flat(tokens)]):
        if token == "&":
            yield "css.selectors.nesting"
        elif before == ":" and token.type in ("ident", "function"):
            yield f"css.selectors.{token.lower_value if token.type == 'ident' else token.name}"


def _unless_fallen_back(declaration, features, parents, settled):
    """A browser skips what it cannot read, and keeps an earlier value of the same property.

    Not so with var() or in a custom property, where it finds out too late.
    """
    name, value = declaration.lower_name, tinycss2.serialize(declaration.value)
    found = [*_declaration(declaration, features, parents)]
    found += _matching(VALUE_SYNTAX, f"{name}: {value.strip()}")
    if name in settled and "var(" not in value and not name.startswith("--"):
        return []
    if features.lacking.isdisjoint(found):
        settled.add(PREFIX.sub("", name))
    return found


def _declaration(declaration, features, parents):
    owner = "at-rules.font-face" if "font-face" in parents else "properties"
    path = f"css.{owner}.{declaration.lower_name}"
    yield path
    for token in _flat(declaration.value):
        if token.type == "ident":
            yield f"{path}.{token.lower_value}"
        elif token.type == "dimension":
            yield f"css.types.length.{token.lower_unit}"
        elif token.type == "function":
            yield f"{path}.{token.lower_name}"
            yield from features.if_all_lack(features.called(token.lower_name, "css.types."))


def _flat(tokens):
    for token in tokens:
        yield token
        yield from _flat(getattr(token, "arguments", None) or getattr(token, "content", []))


def _matching(patterns, text):
    return [feature for pattern, feature in patterns.items() if re.search(pattern, text)]
