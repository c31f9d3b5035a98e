import pytest

from game.sockets.routing import is_same_origin


@pytest.mark.parametrize(
    ("host", "origin", "allowed"),
    [
        ("localhost:8000", "http://localhost:8000", True),
        ("localhost", "https://localhost", True),
        ("localhost:8000", "http://localhost:3000", False),
        ("localhost:8000", "null", False),
        ("localhost:8000", "", False),
        ("rebound.example:8000", "http://rebound.example:8000", False),
    ],
)
def test_only_the_sites_own_pages_open_sockets(host, origin, allowed):
    assert is_same_origin([(b"host", host.encode()), (b"origin", origin.encode())]) is allowed
