import json
import subprocess
import sys

from tests.support.compose import ROOT


def test_a_tiny_benchmark_plays_its_matches_and_loses_nothing():
    command = [sys.executable, "-m", "tests.load.bench", "--rooms", "5", "--pace", "0.1"]
    command += ["--stored", "10", "--floor", "--pest"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr
    figures = json.loads(result.stdout.splitlines()[-1])
    assert (figures["rooms"], figures["lost_answers"], figures["errors"]) == (5, 0, 0)
    assert all(figures[f"{kind}_p99_ms"] > 0 for kind in ("stop", "command", "timer"))
    assert 0 < figures["floor_cpu_ms_per_round"] < figures["cpu_ms_per_round"]
