"""What pyproject.toml and constraints.txt let pip choose."""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tests.support.compose import ROOT

# Each with a file that subclasses it or relies on its internals.
REACHED_INTO = {
    "autobahn": "config/web/socket_protocol.py",
    "celery": "config/celery.py",
    "channels": "game/sockets/consumer.py",
    "channels-redis": "game/live/publisher.py",
    "daphne": "config/web/server.py",
    "django": "config/web/pages.py",
    "django-allauth": "accounts/adapter.py",
    "django-csp": "config/web/middleware.py",
    "django-import-export": "wordlists/admin/files.py",
    "kombu": "config/celery.py",
    "limits": "accounts/counting.py",
    "redis": "config/redis_pool.py",
    "twisted": "config/web/socket_protocol.py",
}


def by_name(lines, **system):
    wanted = (r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(system))
    return {canonicalize_name(each.name): each for each in wanted}


REQUIRED = by_name(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
LINUX = {"sys_platform": "linux"}
INTEL_MAC = {"sys_platform": "darwin", "platform_machine": "x86_64"}


def pin_of(name, system=LINUX):
    pins = by_name((ROOT / "constraints.txt").read_text().splitlines(), **system)
    [exactly] = pins[name].specifier
    return Version(exactly.version)


@pytest.mark.parametrize("name", REACHED_INTO)
def test_a_library_that_we_reach_into_is_held_to_the_series_that_is_pinned(name):
    pin = pin_of(name)
    assert f"{pin.major}.{pin.minor + 1}" not in REQUIRED[name].specifier, REACHED_INTO[name]


@pytest.mark.parametrize("system", [LINUX, INTEL_MAC], ids=["linux", "intel mac"])
def test_every_dependency_is_pinned_within_its_bounds(system):
    assert [
        name for name, each in REQUIRED.items() if pin_of(name, system) not in each.specifier
    ] == []
