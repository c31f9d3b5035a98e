from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from accounts.models import User
from config.management import words
from wordlists.curators import ensure_group


class Command(words.WordsCommand):
    help = "Let someone who has signed up curate the word lists, at /admin/."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **chosen: Any) -> None:
        self.prepare()
        user = User.objects.filter(username__iexact=username).first()
        if user is None:
            raise CommandError(f"Nobody has signed up as “{username}”. Sign up on the site first.")
        user.is_staff = True
        user.save(update_fields=["is_staff"])
        user.groups.add(ensure_group())
        self.stdout.write(f"{user.username} can now curate the word lists, at /admin/.")
