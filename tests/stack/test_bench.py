import json
import subprocess
import sys

from tests.support.compose import ROOT


def run(module, *arguments):
    command = [sys.executable, "-m", module, "--pace", "0.1", *arguments]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    return json.loads(result.stdout.splitlines()[-1])


def test_a_room_of_thirty_loses_nothing_and_is_sent_under_two_megabytes_a_round():
    figures = run("tests.load.bench", "--rooms", "1", "--seats", "30", "--pace", "0.2")
    assert (figures["lost_answers"], figures["errors"]) == (0, 0)
    assert 0 < figures["sent_kb_per_round"] < 2000


def test_a_tiny_benchmark_plays_its_matches_and_loses_nothing():
    figures = run("tests.load.bench", "--rooms", "5", "--stored", "10", "--floor", "--pest")
    assert (figures["rooms"], figures["lost_answers"], figures["errors"]) == (5, 0, 0)
    assert all(figures[f"{kind}_p99_ms"] > 0 for kind in ("stop", "command", "timer"))
    assert 0 < figures["floor_cpu_ms_per_round"] < figures["cpu_ms_per_round"]


def test_daily_sheets_that_are_played_at_once_are_all_counted():
    sizes = ["--sheets", "30", "--seconds", "2", "--stored", "100"]
    figures = run("tests.load.daily", "--stack", "full", *sizes)
    assert [figures[n] for n in ("sheets", "stored", "lost_answers", "errors")] == [30, 100, 0, 0]
