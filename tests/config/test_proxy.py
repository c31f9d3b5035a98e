from ipaddress import ip_network

import pytest

from config.web.proxy import as_forwarded

PROXIES = [ip_network("10.0.0.0/8")]


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "client", "scheme"),
    [
        ("10.0.0.1", "203.0.113.7", "203.0.113.7", "https"),
        ("10.0.0.1", "2001:db8::7", "2001:db8::7", "https"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.7", "203.0.113.7", "https"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.7, 10.0.0.2", "203.0.113.7", "https"),
        ("10.0.0.1", "203.0.113.7, nonsense", "10.0.0.1", "https"),
        ("10.0.0.1", "", "10.0.0.1", "https"),
        ("203.0.113.7", "198.51.100.1", "203.0.113.7", "http"),
    ],
)
def test_whose_address_is_believed(peer, forwarded_for, client, scheme):
    headers = [(b"x-forwarded-for", forwarded_for.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    seen = as_forwarded(scope, PROXIES)
    assert (seen["client"][0], seen["scheme"]) == (client, scheme)
