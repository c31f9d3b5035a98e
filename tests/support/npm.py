"""Files from the npm packages that `make test-long` fetches."""

import tarfile
from pathlib import Path

import pytest


def read_from_package(package, file):
    archive = next(Path(__file__).parents[2].glob(f".venv/{package}-*.tgz"), None)
    if archive is None:
        pytest.skip(
            f"This test needs {package}: install npm (Debian: apt install npm), "
            "and `make test-long` will fetch it."
        )
    with tarfile.open(archive) as files:
        return files.extractfile(f"package/{file}").read().decode()
