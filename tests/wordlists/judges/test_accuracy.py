"""The built-in judge on two model-labelled samples that it was built without sight of.

Mend a miss by its kind, never by its row, or these stop measuring anything.
"""

import csv
from pathlib import Path

import pytest

from tests.support.server import run_pensdown
from wordlists.category_names import built_in_called

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("sample", ["judge.tsv", "disputes.tsv"])
def test_it_decides_most_disputes_rightly_and_seldom_rejects_a_valid_word(data_folder, sample):
    done = run_pensdown("checkwords", SAMPLES / sample, "--judge", "--data-dir", data_folder)
    table = csv.DictReader(done.stdout.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    rows = [
        (r["valid"] == "1", r["verdict"])
        for r in table
        if built_in_called(r["category"], r["language"])
    ]
    decided = [
        is_valid == (verdict == "valid") for is_valid, verdict in rows if verdict != "unsure"
    ]
    rejected = [verdict == "invalid" for is_valid, verdict in rows if is_valid]
    print(f"{len(decided)} of {len(rows)} decided, {sum(decided)} right, {sum(rejected)} rejected")
    assert len(decided) >= 0.75 * len(rows) > 0
    assert sum(decided) >= 0.95 * len(decided)
    assert sum(rejected) <= 0.03 * len(rejected)
