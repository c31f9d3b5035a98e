"""The built-in judge on model-labelled samples that it was built without sight of.

Mend a miss by its kind, never by its row, or these stop measuring anything.
"""

import csv
from pathlib import Path

import pytest

from tests.support.server import run_pensdown

pytestmark = pytest.mark.long

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("sample", "least_decided", "least_right"),
    [("judge.tsv", 0.75, 0.95), ("disputes.tsv", 0.75, 0.95), ("library-disputes.tsv", 0.7, 0.97)],
)
def test_it_decides_most_disputes_rightly_and_seldom_rejects_a_valid_word(
    data_folder, sample, least_decided, least_right
):
    done = run_pensdown("checkwords", SAMPLES / sample, "--judge", "--data-dir", data_folder)
    table = csv.DictReader(done.stdout.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    rows = [(row["valid"] == "1", row["verdict"]) for row in table]
    decided = [
        is_valid == (verdict == "valid") for is_valid, verdict in rows if verdict != "unsure"
    ]
    rejected = [verdict == "invalid" for is_valid, verdict in rows if is_valid]
    print(f"{len(decided)} of {len(rows)} decided, {sum(decided)} right, {sum(rejected)} rejected")
    assert len(decided) >= least_decided * len(rows) > 0
    assert sum(decided) >= least_right * len(decided)
    assert sum(rejected) <= 0.03 * len(rejected)
