"""The real settings, kept away from the developer's own data folder."""

import os
import tempfile

_scratch = tempfile.TemporaryDirectory(prefix="pensdown-tests-")
os.environ["PENSDOWN_DATA_DIR"] = _scratch.name
os.environ.pop("PENSDOWN_TIME_SCALE", None)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, as in production: threads lock an in-memory database differently.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
