"""`make run` recovers from whatever an earlier try left in .venv."""

import shutil
import subprocess
import sys

import pytest

from tests.support.compose import ROOT
from tests.support.server import environment

# The real Makefile, Python and pip, on a project that takes no time to install.
PYPROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "pensdown"
version = "1"
scripts.pensdown = "pensdown:main"
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    shutil.copy(ROOT / "Makefile", folder)
    (folder / "constraints.txt").touch()
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "pensdown.py").write_text("def main(): print('Served from', __file__)")
    return folder


def make_run(checkout, python=sys.executable, flags="", **env):
    command = ["make", "run", f"PYTHON={python}", f"ARGS={flags}"]
    env = environment(MAKEFLAGS="", **env)
    return subprocess.run(command, cwd=checkout, env=env, capture_output=True, text=True)


def assert_serves(checkout):
    result = make_run(checkout)
    assert f"Served from {checkout}" in result.stdout, result.stderr
    return result.stdout


def test_a_python_without_venv_is_told_the_package_and_leaves_nothing(checkout, tmp_path):
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    result = make_run(checkout, PYTHONPATH=tmp_path)
    assert f"apt install python3.{sys.version_info.minor}-venv" in result.stderr
    assert not (checkout / ".venv").exists()


def test_a_missing_python_is_named(checkout):
    assert "there is no python0" in make_run(checkout, python="python0").stderr


def test_a_venv_with_no_pip_is_made_anew_and_then_kept(checkout):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", checkout / ".venv"], check=True)
    assert_serves(checkout)
    assert "Installing" not in assert_serves(checkout)


def test_a_first_install_that_failed_starts_afresh(checkout):
    (checkout / "constraints.txt").write_text("not a requirement")
    assert make_run(checkout).returncode
    (leftover := checkout / ".venv/half-written").touch()
    (checkout / "constraints.txt").write_text("")
    assert_serves(checkout)
    assert not leftover.exists()


def test_a_venv_whose_python_has_gone_or_that_was_copied_is_made_anew(checkout):
    assert_serves(checkout)
    assert_serves(shutil.copytree(checkout, checkout.with_name("copy"), symlinks=True))
    for python in (checkout / ".venv/bin").glob("python*"):
        python.unlink()
        python.symlink_to("/gone/python3")
    assert_serves(checkout)


@pytest.mark.parametrize(("package", "is_there"), [("tinycss2", True), ("tinycss2==0.0.0", False)])
def test_ai_installs_its_extra_once_and_the_game_starts_even_without(checkout, package, is_there):
    extra = f'optional-dependencies.ai = ["{package}"]'
    (checkout / "pyproject.toml").write_text(PYPROJECT + extra)
    assert "AI judge" not in assert_serves(checkout)
    assert "Served from" in make_run(checkout, flags="--lan --ai").stdout
    assert any(checkout.glob(".venv/lib/*/site-packages/tinycss2")) is is_there
    assert "Installing" not in assert_serves(checkout)
