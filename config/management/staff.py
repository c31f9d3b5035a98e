"""What the commands that appoint staff share."""

from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import Group
from django.core.management import CommandError

from accounts.models import User
from config import startup
from config.management import words


class Appointment(words.WordsCommand):
    duty: str

    def group(self) -> Group:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **chosen: Any) -> None:
        self.prepare()
        user = User.objects.filter(username__iexact=username).first()
        if user is None:
            raise CommandError(
                f"Nobody has signed up as “{username}” in {startup.the_database()}. "
                "Sign up on the site first, or give the server's --data-dir."
            )
        user.is_staff = True
        user.save(update_fields=["is_staff"])
        user.groups.add(self.group())
        self.stdout.write(f"{user.username} can now {self.duty}, at /admin/.")
