"""Classic, Stop, Party and Custom: what each one fixes, and what it leaves to the host."""

from dataclasses import replace

from game.rules.options import (
    CLASSIC_CATEGORIES,
    WHOLE_LIBRARY,
    Options,
    Points,
    Review,
    RuleSet,
    StopRule,
)
from game.rules.refusal import Reason, require

CLASSIC_ROUNDS = (3, 5, 8)
CLASSIC_SECONDS = (45, 60, 90)
CLASSIC_STOP_RULES = (StopRule.COUNTDOWN, StopRule.FULL_TIME)

STOP_CATEGORIES = ("name", "animal", "food", "color", "country")
CATEGORY_COUNTS = range(2, 13)
ROUNDS = range(1, 16)
SECONDS = range(30, 181)

PARTY_CATEGORIES = 8
PARTY_SECONDS = 120


def switch(options: Options, rule_set: RuleSet, set_aside: Options | None = None) -> Options:
    """Keep what the new rule set allows.

    Leaving Classic brings back what it had `set_aside`, which may be in another word language.
    """
    if rule_set is options.rule_set:
        return options
    if set_aside and options.rule_set is RuleSet.CLASSIC:
        options = _with_switches_of(options, set_aside)
    return _conformed(replace(_with_defaults(options, rule_set), rule_set=rule_set))


def require_allowed(options: Options) -> None:
    require(options.has_lists or options.rule_set is not RuleSet.CLASSIC, Reason.NEEDS_LISTS)
    require(options == _conformed(options), Reason.NO_SUCH_OPTION)
    require(len(set(options.categories)) == len(options.categories), Reason.CATEGORY_TWICE)
    require(len(options.categories) in CATEGORY_COUNTS, Reason.CATEGORY_COUNT)
    require(options.fresh_count in CATEGORY_COUNTS, Reason.CATEGORY_COUNT)
    require(options.rounds in ROUNDS, Reason.BAD_ROUNDS)
    require(options.seconds in SECONDS, Reason.BAD_SECONDS)


def _with_defaults(options: Options, rule_set: RuleSet) -> Options:
    """What a rule set begins with, and the host may then change."""
    if rule_set is RuleSet.PARTY:
        fresh = options.fresh or WHOLE_LIBRARY
        return replace(options, fresh=fresh, fresh_count=PARTY_CATEGORIES, seconds=PARTY_SECONDS)
    if rule_set is RuleSet.STOP and options.rule_set is RuleSet.PARTY:
        usual = Options()
        options = replace(options, fresh="", fresh_count=usual.fresh_count, seconds=usual.seconds)
    if rule_set is RuleSet.STOP and options.categories == CLASSIC_CATEGORIES:
        return replace(options, categories=STOP_CATEGORIES)
    return options


def _conformed(options: Options) -> Options:
    if options.rule_set is RuleSet.CLASSIC:
        return _as_classic(options)
    options = replace(options, skip_hard_letters=False)
    if options.rule_set is RuleSet.CUSTOM:
        return options
    is_party = options.rule_set is RuleSet.PARTY
    options = replace(options, one_box_a_word=is_party, alliteration=is_party)
    if is_party:
        return replace(options, stop_rule=StopRule.NONE, review=Review.REVEAL, points=Points.PARTY)
    return replace(options, stop_rule=StopRule.INSTANT, review=Review.CHALLENGE, points=Points.STOP)


def _as_classic(options: Options) -> Options:
    default = Options()
    is_own_stop_rule = options.stop_rule in CLASSIC_STOP_RULES
    classic = Options(
        language=options.language,
        rounds=options.rounds if options.rounds in CLASSIC_ROUNDS else default.rounds,
        seconds=options.seconds if options.seconds in CLASSIC_SECONDS else default.seconds,
        skip_hard_letters=options.skip_hard_letters,
        stop_rule=options.stop_rule if is_own_stop_rule else default.stop_rule,
    )
    return _with_switches_of(options, classic)


def _with_switches_of(source: Options, options: Options) -> Options:
    """Copy from `source` the switches that every rule set offers."""
    return replace(
        options,
        no_rushing=source.no_rushing,
        strict_bots=source.strict_bots,
        judge_hints=source.judge_hints,
        family_filter=source.family_filter,
        strict_spelling=source.strict_spelling,
    )
