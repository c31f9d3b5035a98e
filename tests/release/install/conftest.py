import pytest

from tests.release.install import installing
from tests.support.client import Client
from tests.support.server import Server


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return installing.build(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    """A server that has only its own environment, and runs far from the checkout."""
    home = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        requirement, _ = request.getfixturevalue("built")
    else:
        requirement = installing.git_url(home / "repository")
    program = installing.install(requirement, home / "venv") / "pensdown"
    with Server(home / "data", time_scale=0.1, program=program, cwd=home, PYTHONPATH="") as server:
        server.program = program
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
async def visitor(installed):
    client = Client(installed.url)
    yield client
    await client.close()


@pytest.fixture
async def friend(installed):
    client = Client(installed.url)
    yield client
    await client.close()
