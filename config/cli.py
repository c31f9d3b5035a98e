"""The `pensdown` command: Django's management commands, with `serve` as the default."""

import argparse
import os
import sys
from importlib.metadata import version

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

HELP_FLAGS = ("-h", "--help")
INTRODUCTION = """\
pensdown [--port N] [--data-dir DIR] [--lan]   serve the game (see: pensdown help serve)
pensdown COMMAND                               run one of the commands below"""


def main() -> None:
    if sys.argv[1:] == ["--version"]:
        print(version("pensdown"))
        return
    arguments = with_default_command(sys.argv[1:])
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    _apply_data_dir(arguments)
    if arguments[0] in HELP_FLAGS:
        print(INTRODUCTION)
    try:
        # Left to Django, a bad setting would be reported as "Unknown command" or in a traceback.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(["pensdown", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def with_default_command(arguments: list[str]) -> list[str]:
    if arguments and (not arguments[0].startswith("-") or arguments[0] in HELP_FLAGS):
        return arguments
    return ["serve", *arguments]


def _apply_data_dir(arguments: list[str]) -> None:
    """The settings need the folder before Django parses the command's options."""
    parser = argparse.ArgumentParser(
        prog=f"pensdown {arguments[0]}", add_help=False, allow_abbrev=False
    )
    parser.add_argument("--data-dir")
    if folder := parser.parse_known_args(arguments)[0].data_dir:
        os.environ["PENSDOWN_DATA_DIR"] = folder
