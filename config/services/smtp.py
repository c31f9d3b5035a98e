"""Django's SMTP backend, able to log in with a name or password that is not ASCII."""

import smtplib
from base64 import b64encode
from typing import Any

from django.core.mail.backends.smtp import EmailBackend

ACCEPTED = 235


class Smtp(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        """smtplib sends only ASCII, though the PLAIN mechanism is defined on UTF-8."""
        if (user + password).isascii():
            return super().login(user, password, **options)
        self.ehlo_or_helo_if_needed()
        credentials = b64encode(f"\0{user}\0{password}".encode()).decode()
        code, reply = self.docmd("AUTH", f"PLAIN {credentials}")
        if code != ACCEPTED:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class SecureSmtp(Smtp, smtplib.SMTP_SSL):
    pass


class Backend(EmailBackend):
    @property
    def connection_class(self) -> type[Smtp]:
        return SecureSmtp if self.use_ssl else Smtp
