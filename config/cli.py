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
pensdown [--port N] [--data-dir DIR] [--lan] [--ai]   serve the game (see: pensdown help serve)
pensdown COMMAND [--data-dir DIR]                     run one of the commands below"""


def main() -> None:
    if sys.argv[1:] == ["--version"]:
        print(version("pensdown"))
        return
    arguments = with_default_command(_take_data_dir(sys.argv[1:]))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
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


def _take_data_dir(arguments: list[str]) -> list[str]:
    """Move --data-dir into the environment for the settings, and return the other arguments."""
    parser = argparse.ArgumentParser(prog="pensdown", add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    chosen, others = parser.parse_known_args(arguments)
    if chosen.data_dir:
        os.environ["PENSDOWN_DATA_DIR"] = chosen.data_dir
    return others
