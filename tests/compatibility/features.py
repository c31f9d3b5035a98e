"""MDN's features by dotted name, such as "css.selectors.has", and which the oldest iOS lacks."""

import json
from collections import defaultdict

from tests.support.npm import read_from_package

OLDEST_IOS = (15, 4)
CAVEATS = {"alternative_name", "flags", "partial_implementation", "prefix"}


def read_features():
    return Features(json.loads(read_from_package("mdn-browser-compat-data", "data.json")))


class Features:
    def __init__(self, data):
        self.known, self.lacking, self.in_no_ios = set(), set(), set()
        self._by_last_name = defaultdict(list)
        for area in ("api", "css", "html", "javascript", "svg"):
            self._add(area, data[area])

    def called(self, name, within):
        return [path for path in sorted(self._by_last_name[name]) if path.startswith(within)]

    def if_all_lack(self, paths):
        """For a name with several meanings, which is a fault only if none of them would work."""
        paths = [path for path in paths if path in self.known]
        return paths[:1] if self.lacking.issuperset(paths) else []

    def _add(self, path, node):
        if record := node.get("__compat"):
            self.known.add(path)
            self._note(path, record["support"]["safari_ios"])
        for name in node.keys() - {"__compat"}:
            self._add(f"{path}.{name}", node[name])
        self._by_last_name[path.rpartition(".")[2]].append(path)

    def _note(self, path, support):
        spans = support if isinstance(support, list) else [support]
        if not any(map(_covers_oldest, spans)):
            self.lacking.add(path)
        if not any(span["version_added"] for span in spans):
            self.in_no_ios.add(path)


def _covers_oldest(span):
    added, removed = (_version(span.get(f"version_{end}")) for end in ("added", "removed"))
    return added <= OLDEST_IOS < removed and not CAVEATS & span.keys()


def _version(text):
    is_never = text in (None, False, "preview")
    return (float("inf"),) if is_never else tuple(map(int, text.lstrip("≤").split(".")))
