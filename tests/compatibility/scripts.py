"""The features that a script uses, as (line, feature). With no types to go by, it goes by names."""

import re

import tree_sitter_javascript
from tree_sitter import Language, Parser, Query, QueryCursor

from tests.compatibility.styles import used_in_selector

JAVASCRIPT = Language(tree_sitter_javascript.language())
BUILT_IN = ("api.", "javascript.builtins.")
DECLARED = """[
  (variable_declarator name: (identifier) @name) (function_declaration name: (_) @name)
  (class_declaration name: (_) @name) (formal_parameters (identifier) @name)
  (arrow_function parameter: (_) @name) (for_in_statement left: (identifier) @name)
  (import_specifier (identifier) @name) (namespace_import (identifier) @name)
  (array_pattern (identifier) @name) (shorthand_property_identifier_pattern) @name
  (pair key: (property_identifier) @name) (method_definition name: (_) @name)
]"""
SYNTAX = {
    "class_static_block": "javascript.classes.static.initialization_blocks",
    "import_attribute": "javascript.statements.import.import_attributes",
    "using_declaration": "javascript.statements.using",
}
REGEX_SYNTAX = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"\(\?[ims-]+:": "javascript.regular_expressions.modifier",
    r"/\w*v\w*$": "javascript.builtins.RegExp.unicodeSets",
}
TAKE_SELECTORS = {"closest", "matches", "querySelector", "querySelectorAll"}


def used_in_script(text, features):
    root = Parser(JAVASCRIPT).parse(text.encode()).root_node
    assert not root.has_error, "The script does not parse"
    declared = QueryCursor(Query(JAVASCRIPT, DECLARED)).captures(root).get("name", [])
    reader = _Reader(features, set(map(_text, declared)))
    return [(node.start_point[0] + 1, used) for node in _walk(root) for used in reader.read(node)]


class _Reader:
    def __init__(self, features, own_names):
        self.features, self.own_names = features, own_names

    def read(self, node):
        if node.type in ("identifier", "member_expression"):
            return self.features.if_all_lack(self._meanings(node))
        if node.type in ("call_expression", "new_expression"):
            return self._call(node.named_children[0], node.child_by_field_name("arguments"))
        if node.type == "regex":
            return [used for form, used in REGEX_SYNTAX.items() if re.search(form, _text(node))]
        if node.type == "await_expression" and not _is_in_function(node):
            return ["javascript.operators.await.top_level"]
        # Class fields work, unless there are parentheses around a part of the value.
        if node.type == "field_definition" and "parenthesized_expression" in str(node):
            return ["javascript.classes.public_class_fields"]
        return [SYNTAX[node.type]] if node.type in SYNTAX else []

    def _meanings(self, node):
        if node.type == "member_expression":
            owner, name = (_text(node.child_by_field_name(f)) for f in ("object", "property"))
            return self._member(owner, name)
        return [] if _text(node) in self.own_names else self._global(_text(node))

    def _global(self, name):
        places = (*BUILT_IN, "api.Window.")
        return [place + name for place in places if place + name in self.features.known]

    def _member(self, owner, name):
        if owner.endswith("dataset"):
            return []
        # By convention `navigator` is a Navigator, and `document` a Document.
        kinds = [] if owner in self.own_names else self._global(owner[0].upper() + owner[1:])
        exact = [f"{kind}.{name}{end}" for kind in kinds for end in ("", "_static")]
        if exact := [path for path in exact if path in self.features.known]:
            return exact
        if name in self.own_names:
            return []
        # A name that no iOS has, such as `flip` or `config`, is far more likely one of our own.
        return [path for path in self._any_member(name) if path not in self.features.in_no_ios]

    def _any_member(self, name):
        """Of any class, but not the options that MDN lists beneath a member."""
        paths = self.features.called(name, BUILT_IN)
        return [path for path in paths if path.replace("builtins.", "").count(".") <= 2]

    def _call(self, callee, arguments):
        name, passed = _text(callee).rpartition(".")[2], _text(arguments)
        first = re.match(r"""\(\s*(["'`])(.*?)\1""", passed)
        if first and name == "addEventListener":
            return self.features.if_all_lack(self._any_member(f"{first[2]}_event"))
        if first and name in TAKE_SELECTORS:
            return used_in_selector(first[2])
        return self._options(callee, name, arguments) if arguments else []

    def _options(self, callee, name, arguments):
        """Those that the call names, as `focus({ preventScroll })` does."""
        words = {_text(node) for node in _walk(arguments) if "identifier" in node.type}
        meanings = self._meanings(callee)
        for word in sorted(words):
            forms = (word, f"{word}_parameter", f"options_{word}_parameter", f"{word}_option")
            owners = [owner for path in meanings for owner in (path, f"{path}.{name}")]
            yield from self.features.if_all_lack(f"{o}.{form}" for o in owners for form in forms)


def _is_in_function(node):
    return node is not None and bool(
        re.search("function|method", node.type) or _is_in_function(node.parent)
    )


def _walk(node):
    yield node
    for child in node.named_children:
        yield from _walk(child)


def _text(node):
    return node.text.decode() if node else ""
