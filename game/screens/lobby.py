"""The lobby: the options as everyone reads them, and as the host sets them."""

from typing import Any

from game.rules import rule_sets
from game.rules.options import OTHER_LANGUAGE, Review, StopRule
from game.screens import option_groups, wording
from game.screens.view import RoomView
from game.text import letter_board
from wordlists.categories.catalogue import PACKS
from wordlists.categories.names import pack_name
from wordlists.languages.alphabets import ALPHABETS


def summary(view: RoomView) -> dict[str, Any]:
    options = view.options
    left_out = [letter for letter in letter_board(options) if letter not in view.letters]
    sheet = [] if options.fresh else wording.categories(options)
    switched_on = [name for name in option_groups.SWITCHES if getattr(options, name)]
    if not (view.has_ai and options.review is Review.VOTE) and options.judge_hints:
        switched_on.remove("judge_hints")
    if options.stop_rule is StopRule.NONE and options.no_rushing:
        switched_on.remove("no_rushing")
    is_advised = options.strict_bots or options.judge_hints or options.review is Review.REVEAL
    return {
        "language": wording.word_language(options),
        "left_out": left_out,
        "has_few_letters": len(view.letters) < len(left_out),
        "rule_set": option_groups.RULE_SETS[options.rule_set],
        "rules": [
            option_groups.STOP_RULES[options.stop_rule],
            option_groups.REVIEWS[options.review],
            option_groups.POINTS[options.points],
            *(option_groups.SWITCHES[name] for name in switched_on),
        ],
        "without_list": [
            category.name for category in sheet if options.has_lists and not category.slug
        ],
        "fresh_source": wording.fresh_source(options),
        "has_judge": options.review is Review.CHALLENGE or bool(view.model and is_advised),
    }


def controls() -> dict[str, Any]:
    return {
        "levels": wording.LEVELS.items(),
        "other_language": OTHER_LANGUAGE,
        "alphabets": ALPHABETS.values(),
        "rules_group": option_groups.RULES,
        "groups": option_groups.GROUPS,
        "switches": option_groups.SWITCHES.items(),
        "packs": [(pack, pack_name(pack)) for pack in PACKS],
        "category_counts": rule_sets.CATEGORY_COUNTS,
        "rounds": rule_sets.ROUNDS,
        "seconds": rule_sets.SECONDS,
    }
