"""The words for the rules' own values."""

from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import NAME_LENGTH
from game.models import SetUp
from game.rules.options import WHOLE_LIBRARY, Category, Options
from game.rules.refusal import Reason
from game.rules.rule_sets import CATEGORY_COUNTS, ROUNDS, SECONDS
from game.rules.seat import Level
from game.text import ANSWER_LENGTH, MOST_LETTERS, NOTE_LENGTH
from wordlists.categories.names import Title, Wording, pack_name
from wordlists.languages.alphabets import ALPHABETS
from wordlists.text import CATEGORY_LENGTH

REFUSALS = {
    Reason.MALFORMED: _("The server did not understand that. Try reloading the page."),
    Reason.STALE: _("That round is over."),
    Reason.OUT_OF_PHASE: _("That cannot be done at this point of the game."),
    Reason.NOT_SEATED: _("You need a seat to do that."),
    Reason.NOT_HOST: _("Only the host can do that."),
    Reason.NOT_ALONE: _("Others are still reading the scores."),
    Reason.NO_SUCH_OPTION: _("That is not one of the options."),
    Reason.BAD_CATEGORY: _("A category needs 1 to %(category_length)d characters."),
    Reason.CATEGORY_TWICE: _("That category is already on the sheet."),
    Reason.CATEGORY_COUNT: _(
        "A sheet has %(fewest_categories)d to %(most_categories)d categories."
    ),
    Reason.BAD_ROUNDS: _("A match has 1 to %(most_rounds)d rounds."),
    Reason.BAD_SECONDS: _("Writing lasts %(fewest_seconds)d to %(most_seconds)d seconds."),
    Reason.NO_TIME_TO_STOP: _("With “No rushing”, STOP would never open. Allow more time."),
    Reason.NO_FREE_SEAT: _("Every seat is taken."),
    Reason.NO_SUCH_BOT: _("That bot is not at the table."),
    Reason.TOO_FEW_PLAYERS: _("It takes two to play. Invite a friend or add a bot."),
    Reason.TOO_FEW_LETTERS: _(
        "There are fewer letters in play than rounds, and no letter repeats."
    ),
    Reason.NEEDS_LISTS: _("Classic rules and bots need a language that has word lists."),
    Reason.BOTS_WITHOUT_LISTS: _("Bots know no words of this language. Remove them to start."),
    Reason.BAD_LETTERS: _("Type some letters. A room can have %(most_letters)d in all."),
    Reason.BAD_NAME: _("A name needs 1 to %(name_length)d characters."),
    Reason.BAD_ANSWER: _("An answer is plain text of %(answer_length)d characters at most."),
    Reason.EMPTY_SHEET: _("Fill at least one box before you press STOP."),
    Reason.UNFINISHED_SHEET: _("STOP needs a word that starts with the letter in every box."),
    Reason.RUSHING: _("No rushing: STOP is not open yet."),
    Reason.SHEET_LOCKED: _("Your sheet is already handed in."),
    Reason.NOT_UNDER_REVIEW: _("That answer is not under review."),
    Reason.OWN_ANSWER: _("You cannot vote on or challenge your own answer."),
    Reason.NOT_AUTHOR: _("Only the answer's author can do that."),
    Reason.NOT_DISPUTED: _("Nobody disputes that answer now."),
    Reason.SETTLED: _("That answer is already out."),
    Reason.NO_SUCH_WORD: _("Only a listed word from this room's score tables can be reported."),
    Reason.NO_SKIPPING: _("This letter can no longer be skipped."),
    Reason.NO_SUCH_PERSON: _("That person is not at the table."),
    Reason.IS_AWAY: _("That player is away."),
    Reason.NOT_CLAIMABLE: _("That seat cannot be claimed now."),
    Reason.NEEDS_ACCOUNT: _("That needs an account."),
    Reason.HAS_SIX_SEATS: _("This room already has six seats."),
    Reason.NO_BIG_ROOMS: _("This site has no big rooms."),
    Reason.NEEDS_BIG_ROOM: _("Teams need a big room."),
    Reason.TEAMS_DEALT: _("The host has shuffled the teams, so only the host can move you."),
    Reason.TOO_FEW_TEAMS: _("At least two teams need players."),
    Reason.NO_LAST_WORD: _("The host has the last word only under Party and Custom rules."),
    Reason.NO_CHANGE: _("That would change nothing."),
    Reason.TOO_MANY_CHANGES: _("This round has been changed as often as it can be."),
    Reason.NO_SUCH_SET_UP: _("That set-up has been deleted."),
    Reason.TOO_MANY_SET_UPS: _(
        "You can keep %(most_set_ups)d set-ups. Delete one in your profile first."
    ),
    Reason.BAD_NOTE: _("A note has %(note_length)d characters at most."),
    Reason.TOO_FAST: _("Too much at once. Wait a few seconds."),
    Reason.OFFENSIVE_NAME: _("That name may offend. Choose another for this room."),
    Reason.REMOVED: _("The host has removed you from this room."),
    Reason.LOCKED: _("The host has locked this room."),
    Reason.MOVED: _("Everyone has moved to a room with six seats."),
    Reason.BANNED: _("A moderator has banned you from playing on this site."),
    Reason.UNKNOWN_PLAYER: _(
        "Your seat is kept by a cookie. Allow cookies for this site, then reload the page."
    ),
    Reason.TOO_MANY_CODES: _("Too many wrong room codes. Wait a while, then try again."),
    Reason.TOO_MANY_ROOMS: _("Too many rooms were opened from here. Wait a while, then try again."),
    Reason.TOO_MANY_SHEETS: _(
        "Too many sheets were begun from here. Wait a while, then try again."
    ),
    Reason.NO_SHEET: _("The word lists of this language are too short to make a sheet from."),
    Reason.NOTHING_TO_SEND: _("You have no sheet here for a friend to play against."),
    Reason.TOO_MANY_SOCKETS: _("You have too many games open. Close a tab, then reload this page."),
    Reason.FLOODED: _("This browser sent too much at once. Wait a minute, then reload the page."),
    Reason.SHARE_USED: _(
        "Too many games are open from your network. Wait a minute, or join one of them."
    ),
    Reason.SITE_FULL: _(
        "Sorry, every table is taken just now. Try again in a few minutes, or join a friend's room."
    ),
}

LEVELS = {
    Level.EASY: pgettext_lazy("bot level", "Easy"),
    Level.MEDIUM: pgettext_lazy("bot level", "Medium"),
    Level.HARD: pgettext_lazy("bot level", "Hard"),
}

BOTS = {
    Level.EASY: _("Easy bot"),
    Level.MEDIUM: _("Medium bot"),
    Level.HARD: _("Hard bot"),
    Level.RECORDED: pgettext_lazy("a rival's sheet that is played back", "recorded"),
}

TEAMS = {
    1: _("Blue team"),
    2: _("Orange team"),
    3: _("Green team"),
    4: _("Purple team"),
    5: _("Pink team"),
    6: _("Teal team"),
}

REACTIONS = {
    "😂": pgettext_lazy("reaction", "Laugh"),
    "👏": pgettext_lazy("reaction", "Applaud"),
    "😮": pgettext_lazy("reaction", "Gasp"),
    "🤨": pgettext_lazy("reaction", "Raise an eyebrow"),
    "😭": pgettext_lazy("reaction", "Weep"),
    "🔥": pgettext_lazy("reaction", "On fire"),
}

LIMITS = {
    "name_length": NAME_LENGTH,
    "answer_length": ANSWER_LENGTH,
    "category_length": CATEGORY_LENGTH,
    "fewest_categories": CATEGORY_COUNTS[0],
    "most_categories": CATEGORY_COUNTS[-1],
    "most_rounds": ROUNDS[-1],
    "fewest_seconds": SECONDS[0],
    "most_seconds": SECONDS[-1],
    "most_set_ups": SetUp.MOST,
    "most_letters": MOST_LETTERS,
    "note_length": NOTE_LENGTH,
}


def explain(reason: Reason, language: str) -> str:
    with translation.override(language):
        return REFUSALS[reason] % LIMITS


def ending(why: str) -> dict[str, str]:
    """For the page that tells why a socket was closed for good. It may have been refused."""
    is_refusal = why in REFUSALS
    return {"why": why, "refusal": REFUSALS[Reason(why)] % LIMITS if is_refusal else ""}


def word_language(options: Options) -> str:
    if options.has_lists:
        return ALPHABETS[options.language].name
    return str(pgettext_lazy("follows “Words in”", "another language"))


def categories(options: Options) -> list[Title]:
    return list(map(title, options.categories))


def title(category: Category) -> Title:
    if isinstance(category, str):
        return Title(category)
    return Title(category.slug, Wording(category.name, category.definition))


def fresh_source(options: Options) -> str:
    """What its rounds draw their categories from, if they do."""
    if options.fresh == WHOLE_LIBRARY:
        return str(_("The whole library"))
    return options.fresh and pack_name(options.fresh)
