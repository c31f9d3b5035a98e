"""Building the checkout as it stands, and installing it where nothing else is."""

import subprocess
import sys

from tests.support.compose import ROOT
from tests.support.server import environment


def run(*command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, env=environment(PYTHONPATH=""), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


def install(requirement, folder):
    """Into a new virtual environment. Gives its folder of programs."""
    run(sys.executable, "-m", "venv", folder)
    programs = folder / "bin"
    run(programs / "pip", "install", "-c", ROOT / "constraints.txt", requirement, cwd=folder)
    return programs


def build(folder):
    """The wheel is built from the sdist, which shows that the sdist is complete."""
    programs = install("build", folder / "venv")
    run(programs / "python", "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    [wheel], [sdist] = folder.glob("*.whl"), folder.glob("*.tar.gz")
    return wheel, sdist


def git_url(folder):
    """Of a new repository, so that changes are tested before they are committed."""
    run("git", "init", folder)
    git = ["git", "--git-dir", folder / ".git", "--work-tree", ROOT]
    run(*git, "add", "--all", cwd=ROOT)
    author = ["-c", "user.name=Tests", "-c", "user.email=tests@example.com"]
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "--message", "Copy", cwd=ROOT)
    return f"git+{folder.as_uri()}"
