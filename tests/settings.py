"""The real settings, kept away from the developer's own data."""

import os
import tempfile

_scratch = tempfile.TemporaryDirectory(prefix="pensdown-tests-")
for _name in list(os.environ):
    if _name.startswith(("PENSDOWN_", "DATABASE_URL", "REDIS_URL")):
        del os.environ[_name]
os.environ["PENSDOWN_DATA_DIR"] = _scratch.name

from config import services  # noqa: E402
from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

ON_POSTGRESQL = os.environ.get("TEST_DATABASE") == "postgresql"
if ON_POSTGRESQL:
    # conftest.py starts the server, and fills in its port and password.
    DATABASES["default"] = services.postgresql("postgresql://pensdown@127.0.0.1/pensdown")
else:
    # A file, as in production: threads lock an in-memory database differently.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
