"""Carrying sessions to a site with another secret key, without the key being in the backup.

A guest is known only by their session, so without this a move would lose every guest's history.
Those that are valid are saved as plain data, and signed again on arrival.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core import signing

from accounts.models import User
from config.backups.archive import Row
from config.backups.tables import Model

TABLE = "django_session"
DATA = "session_data"


class Signer:
    def __init__(self, models: Mapping[str, Model], columns: Sequence[str]) -> None:
        users = models[User._meta.db_table]._base_manager.values_list("pk", "password")
        self._passwords = {str(pk): password for pk, password in users}
        self._place, self._store = columns.index(DATA), SessionStore()

    def unsign(self, batches: Iterable[list[Row]]) -> Iterator[list[Row]]:
        at = self._place
        for batch in batches:
            yield [[*row[:at], self._unsigned(row[at]), *row[at + 1 :]] for row in batch]

    def sign(self, batches: Iterable[list[list[Any]]]) -> Iterator[list[list[Any]]]:
        for batch in batches:
            for row in batch:
                if isinstance(data := row[self._place], dict):
                    row[self._place] = self._store.encode(data | self._proof_of_log_in(data))
            yield batch

    def _unsigned(self, signed: str) -> dict[str, Any] | str:
        """A session that a new key or password has invalidated stays signed, and so invalid."""
        try:
            data: dict[str, Any] = signing.loads(signed, salt=self._store.key_salt)
        except signing.BadSignature:
            return signed
        if data.get(HASH_SESSION_KEY) != self._proof_of_log_in(data).get(HASH_SESSION_KEY):
            return signed
        return {name: value for name, value in data.items() if name != HASH_SESSION_KEY}

    def _proof_of_log_in(self, data: Mapping[str, Any]) -> dict[str, str]:
        """The password hash that Django keeps in a session. It depends on the secret key too."""
        password = self._passwords.get(data.get(SESSION_KEY, ""))
        if password is None:
            return {}
        return {HASH_SESSION_KEY: User(password=password).get_session_auth_hash()}
