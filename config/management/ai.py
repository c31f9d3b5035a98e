"""`--ai` and `--no-ai`: whether a command runs a model on this computer."""

import os
from argparse import ArgumentParser, BooleanOptionalAction

from django.conf import settings

from config import data_folder
from game.live.refereeing import judges
from wordlists.judges.ai import default_model
from wordlists.judges.ai.local import LocalModel
from wordlists.judges.ai.process import Say

DOWNLOAD = f"a download of {default_model.gigabytes()}"


def add_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--ai",
        action=BooleanOptionalAction,
        help=f"run an AI judge on this computer ({DOWNLOAD}), at every start until --no-ai",
    )


def remember(flag: bool | None) -> None:
    if flag is not None:
        data_folder.remember_ai(settings.DATA_DIR, flag)


def local_model(flag: bool | None = None) -> LocalModel | None:
    """Without the flag, a configured endpoint wins over an `--ai` remembered from earlier."""
    is_remembered = data_folder.wants_ai(settings.DATA_DIR) and not settings.JUDGE
    is_wanted = settings.JUDGE_FILE or is_remembered if flag is None else flag
    return judges.local_model() if is_wanted else None


def start_for_the_web(flag: bool | None, say: Say) -> None:
    local = local_model(flag)
    judges.start(None if settings.FULL_STACK else local, say)
    if settings.FULL_STACK and local:
        say("On the full stack a worker runs the AI judge, so give it the same setting.")
    elif not (settings.FULL_STACK or settings.JUDGE or local):
        how = "make run ARGS=--ai" if "MAKELEVEL" in os.environ else "pensdown serve --ai"
        say(f"For an AI judge on this computer ({DOWNLOAD}), start with: {how}")
