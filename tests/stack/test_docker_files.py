"""What can be checked of the Docker set-up without a Docker engine."""

import shutil
import stat
import subprocess

import pytest
import yaml

from tests.support.compose import ROOT
from tests.support.server import environment
from tests.support.stack import MissingProgram, program


@pytest.fixture
def checkout(tmp_path):
    for name in ("Makefile", "Dockerfile", "docker-compose.yml"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def make_up(checkout):
    subprocess.run(["make", "up", "COMPOSE=true"], cwd=checkout, check=True, capture_output=True)
    return (checkout / ".env").read_text()


def compose_config(checkout):
    try:
        command = [program("docker-compose"), "config"]
    except MissingProgram as missing:
        pytest.skip(str(missing))
    return subprocess.run(command, cwd=checkout, env=environment(), capture_output=True, text=True)


def test_make_up_writes_private_secrets_once(checkout):
    (checkout / ".env").write_text("PENSDOWN_LOG_LEVEL=DEBUG")
    secrets = make_up(checkout)
    assert secrets.startswith("PENSDOWN_LOG_LEVEL=DEBUG\n")
    assert len({line.split("=")[1] for line in secrets.split()}) == 4
    assert make_up(checkout) == secrets
    assert stat.S_IMODE((checkout / ".env").stat().st_mode) == 0o600


def test_compose_accepts_the_file_with_those_secrets_and_not_without(checkout):
    assert "run make up" in compose_config(checkout).stderr
    make_up(checkout)
    services = yaml.safe_load(compose_config(checkout).stdout)["services"]
    assert set(services) - {"judge"} == {"web", "worker", "beat", "postgres", "redis"}
    assert all(s["healthcheck"]["test"] and s["restart"] for s in services.values())
    assert [name for name, service in services.items() if "ports" in service] == ["web"]
    assert services["postgres"]["volumes"]


def test_the_judge_profile_adds_a_worker_with_the_ai_extra_that_keeps_its_model(checkout):
    (checkout / ".env").write_text("COMPOSE_PROFILES=judge")
    make_up(checkout)
    services = yaml.safe_load(compose_config(checkout).stdout)["services"]
    judge = services["judge"]
    assert (judge["profiles"], judge["build"]["args"]) == (["judge"], {"EXTRA": "[ai]"})
    assert judge["environment"] == services["worker"]["environment"]
    assert "/home/pensdown/.cache" in str(judge["volumes"])
