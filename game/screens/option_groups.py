"""The host's options as the lobby offers them, each explained in a line."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.rules.options import Options, Points, Review, RuleSet, StopRule
from game.rules.rule_sets import CLASSIC_ROUNDS, CLASSIC_SECONDS

Text = str | Promise


@dataclass(frozen=True)
class Choice:
    label: Text
    line: Text = ""
    only: str = ""
    """The rule sets that offer it, if not all do."""


@dataclass(frozen=True)
class Group:
    name: str
    legend: Text
    choices: Mapping[str, Choice]
    only: str = ""
    is_narrow: bool = False


RULE_SETS: dict[str, Choice] = {
    RuleSet.CLASSIC: Choice(
        pgettext_lazy("rule set", "Classic"),
        _("Five fixed categories, and the table votes on unknown words."),
    ),
    RuleSet.STOP: Choice(
        pgettext_lazy("rule set", "Stop"),
        _("Your own categories, a STOP that ends it for all, and challenges."),
    ),
    RuleSet.PARTY: Choice(
        pgettext_lazy("rule set", "Party"),
        _("Fresh categories, no STOP, and the answers are revealed one category at a time."),
    ),
    RuleSet.CUSTOM: Choice(
        pgettext_lazy("rule set", "Custom"), _("Mix any STOP rule, review and points.")
    ),
}
STOP_RULES: dict[str, Choice] = {
    StopRule.COUNTDOWN: Choice(_("Countdown"), _("The first STOP leaves the others 10 seconds.")),
    StopRule.FULL_TIME: Choice(_("Until time runs out"), _("STOP locks only your own sheet.")),
    StopRule.INSTANT: Choice(
        _("Instant"), _("STOP takes a full sheet, and ends the writing for everyone."), "custom"
    ),
    StopRule.NONE: Choice(
        _("No STOP"), _("Writing ends when the time is up, or everyone is done."), "custom"
    ),
}
REVIEWS: dict[str, Choice] = {
    Review.VOTE: Choice(
        pgettext_lazy("review", "Vote"), _("The table votes on words that are not on the lists.")
    ),
    Review.CHALLENGE: Choice(
        pgettext_lazy("review", "Challenge"),
        _("Challenge any word, but lose 5 points if the judge allows it."),
    ),
    Review.REVEAL: Choice(
        pgettext_lazy("review", "Reveal"),
        _("One category at a time: object, pair up like answers, and give a heart."),
    ),
}
POINTS: dict[str, Choice] = {
    Points.CLASSIC: Choice(
        _("10, 5 and a bonus"),
        _("A word scores 10, or 5 if shared. The first to STOP gets 5 more if three words count."),
    ),
    Points.STOP: Choice(
        _("20, 10, 5"),
        _("A word scores 10, or 5 if shared, or 20 if nobody else wrote anything."),
    ),
    Points.PARTY: Choice(_("10 or nothing"), _("A word scores 10, or 0 if shared.")),
}
NO_BONUS = Choice("", _("A word scores 10, or 5 if shared."))
SWITCHES = {
    "one_box_a_word": Choice(
        _("One box a word"), _("A word counts only once on a sheet."), "custom"
    ),
    "alliteration": Choice(
        _("Alliteration"),
        _("Each further word that starts with the letter earns 5, up to 15."),
        "custom",
    ),
    "no_rushing": Choice(_("No rushing"), _("STOP stays shut for 3 seconds a category.")),
    "strict_bots": Choice(_("Strict bots"), _("Bots object to nonsense and misplaced words.")),
    "judge_hints": Choice(_("Judge’s hints"), _("The vote shows what the judge thinks of a word.")),
    "strict_spelling": Choice(
        _("Strict spelling"), _("Slips and words of other languages score nothing.")
    ),
    "family_filter": Choice(
        _("Family filter"), _("Rude names and answers are hidden, and such answers score nothing.")
    ),
}

RULES = Group("rule_set", _("Rules"), RULE_SETS)
GROUPS = (
    Group("rounds", _("Rounds"), {str(n): Choice(str(n)) for n in CLASSIC_ROUNDS}, "classic", True),
    Group(
        "seconds",
        _("Seconds to write"),
        {str(n): Choice(str(n)) for n in CLASSIC_SECONDS},
        "classic",
        is_narrow=True,
    ),
    Group("stop_rule", _("After the first STOP"), STOP_RULES, "classic custom"),
    Group("review", _("Review"), REVIEWS, "custom"),
    Group("points", _("Points"), POINTS, "custom"),
    Group(
        "skip_hard_letters",
        _("Letters"),
        {
            "false": Choice(_("Every letter"), _("Any letter with enough everyday words.")),
            "true": Choice(
                _("Skip hard letters"), _("Leaves out the fifth with the fewest words.")
            ),
        },
        "classic",
    ),
)


def scoring_rules(options: Options, *, is_solo: bool = False) -> list[Choice]:
    switches = (name for name in ("one_box_a_word", "alliteration") if getattr(options, name))
    has_no_bonus = is_solo and options.points is Points.CLASSIC
    return [
        NO_BONUS if has_no_bonus else POINTS[options.points],
        *(SWITCHES[name] for name in switches),
    ]
