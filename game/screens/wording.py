"""The words for the rules' own values."""

from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import NAME_LENGTH
from game.rules.options import StopRule
from game.rules.refusal import Reason
from game.rules.seat import Level
from game.text import ANSWER_LENGTH

REFUSALS = {
    Reason.MALFORMED: _("The server did not understand that. Try reloading the page."),
    Reason.STALE: _("That round is over."),
    Reason.OUT_OF_PHASE: _("That cannot be done at this point of the game."),
    Reason.NOT_SEATED: _("You need a seat to do that."),
    Reason.NOT_HOST: _("Only the host can do that."),
    Reason.NO_SUCH_OPTION: _("That is not one of the options."),
    Reason.NO_FREE_SEAT: _("Every seat is taken."),
    Reason.NO_SUCH_BOT: _("That bot is not at the table."),
    Reason.TOO_FEW_PLAYERS: _("It takes two to play. Invite a friend or add a bot."),
    Reason.TOO_FEW_LETTERS: _("There are fewer letters in play than rounds."),
    Reason.BAD_NAME: _("A name needs 1 to %(name_length)d characters."),
    Reason.BAD_ANSWER: _("An answer is plain text of %(answer_length)d characters at most."),
    Reason.EMPTY_SHEET: _("Fill at least one box before you press STOP."),
    Reason.SHEET_LOCKED: _("Your sheet is already handed in."),
    Reason.NO_SUCH_BALLOT: _("That answer is not up for a vote."),
    Reason.OWN_ANSWER: _("You cannot vote on your own answer."),
    Reason.NO_SUCH_WORD: _("Only a listed word from this room's score tables can be reported."),
}

LEVELS = {
    Level.EASY: pgettext_lazy("bot level", "Easy"),
    Level.MEDIUM: pgettext_lazy("bot level", "Medium"),
    Level.HARD: pgettext_lazy("bot level", "Hard"),
}

STOP_RULES = {
    StopRule.COUNTDOWN: (_("Countdown"), _("The first STOP leaves the others 10 seconds.")),
    StopRule.FULL_TIME: (_("Until time runs out"), _("STOP locks only your own sheet.")),
}


def explain(reason: Reason, language: str) -> str:
    with translation.override(language):
        return REFUSALS[reason] % {"name_length": NAME_LENGTH, "answer_length": ANSWER_LENGTH}
