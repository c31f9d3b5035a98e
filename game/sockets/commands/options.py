"""How the host changes the options. Each says only what changes, so quick taps all count."""

from dataclasses import replace
from random import Random

import msgspec
from django.utils.translation import gettext_lazy as _

from game.live import categories, rooms
from game.live.store import Table
from game.rules import letters, lobby, rule_sets
from game.rules.match import Phase
from game.rules.options import (
    OTHER_LANGUAGE,
    WHOLE_LIBRARY,
    Category,
    Options,
    Points,
    Review,
    RuleSet,
    StopRule,
)
from game.rules.refusal import Reason, require
from game.rules.room import Room
from game.rules.seat import PlayerId
from game.sockets.commands.base import AnyTimeMove, Move, Number
from game.text import clean_category, clean_letters, clean_name, letter_board
from wordlists.categories.catalogue import PACKS
from wordlists.languages.alphabets import ALPHABETS


class ChangeOfOptions(Move):
    def play(self, table: Table, player: PlayerId) -> None:
        table.room.require_host(player, Phase.LOBBY)
        table.play(lobby.set_options(table.room, table.world, player, self.applied_to(table.room)))

    def applied_to(self, room: Room) -> Options:
        raise NotImplementedError


class SetOptions(ChangeOfOptions, tag="options"):
    """Options that are left out stay as they are, as far as the rule set allows."""

    rule_set: RuleSet | None = None
    language: str | None = None
    categories: list[str] | None = None
    rounds: int | None = None
    seconds: int | None = None
    stop_rule: StopRule | None = None
    review: Review | None = None
    points: Points | None = None
    skip_hard_letters: bool | None = None
    no_rushing: bool | None = None
    strict_bots: bool | None = None
    judge_hints: bool | None = None
    fresh: str | None = None
    fresh_count: int | None = None
    one_box_a_word: bool | None = None
    alliteration: bool | None = None
    family_filter: bool | None = None
    strict_spelling: bool | None = None

    def applied_to(self, room: Room) -> Options:
        language = room.options.language if self.language is None else self.language
        require(language in (*ALPHABETS, OTHER_LANGUAGE), Reason.NO_SUCH_OPTION)
        require(self.fresh in (None, "", WHOLE_LIBRARY, *PACKS), Reason.NO_SUCH_OPTION)
        rule_set = room.options.rule_set
        if language == OTHER_LANGUAGE and rule_set is RuleSet.CLASSIC:
            rule_set = RuleSet.CUSTOM  # Or the host could not pick the letters.
        options = rule_sets.switch(room.options, self.rule_set or rule_set, room.set_aside)
        fields = msgspec.structs.asdict(self).items()
        chosen = {k: v for k, v in fields if k not in Move.__struct_fields__ and v is not None}
        if self.categories is not None:
            chosen["categories"] = categories.called(map(clean_category, self.categories), language)
        if language != options.language:
            options = categories.in_language(options, language)
        return replace(letters.recall_choice(room, options), **chosen)


class SwitchCategory(ChangeOfOptions, tag="category"):
    name: str
    on: bool = True
    instead_of: str = ""
    """A typed one, whose place it takes."""

    def applied_to(self, room: Room) -> Options:
        held = room.options.categories
        [category] = categories.called([clean_category(self.name)], room.options.language, held)
        if self.instead_of:
            chosen = tuple(category if _is_called(c, self.instead_of) else c for c in held)
        else:
            chosen = (*held, category) if self.on else tuple(c for c in held if c != category)
        return replace(room.options, categories=chosen)


def _is_called(category: Category, name: str) -> bool:
    return not isinstance(category, str) and category.name == name


class UsePack(ChangeOfOptions, tag="pack"):
    pack: str

    def applied_to(self, room: Room) -> Options:
        packs = categories.sheets_of_packs(room.options.language)
        require(self.pack in packs, Reason.NO_SUCH_OPTION)
        return replace(room.options, categories=packs[self.pack].categories)


class Surprise(ChangeOfOptions, tag="surprise"):
    def applied_to(self, room: Room) -> Options:
        return replace(room.options, categories=categories.surprise(room.options, Random()))


class SwitchLetters(ChangeOfOptions, tag="letters"):
    on: bool | None = None
    """None puts them back as the word lists have them."""
    letters: str = ""
    """Left out, it means the whole alphabet."""

    def applied_to(self, room: Room) -> Options:
        board, chosen = letter_board(room.options), self.letters
        if room.options.has_lists:
            require(set(chosen) <= set(board), Reason.NO_SUCH_OPTION)
        elif chosen:
            chosen = clean_letters(chosen, board)
        return letters.switch(room.options, chosen or board, self.on)


class UseSetUp(Move, tag="use_set_up"):
    set_up: Number

    def play(self, table: Table, player: PlayerId) -> None:
        table.room.require_host(player, Phase.LOBBY)
        options = categories.load_set_up(player, self.set_up)
        if table.room.options.family_filter:  # One from another evening must not switch it off.
            options = replace(options, family_filter=True)
        table.play(lobby.set_options(table.room, table.world, player, options))


class SaveSetUp(AnyTimeMove, tag="save_set_up"):
    """Anyone in the room may keep its options for one of their own."""

    name: str
    receipt = _("Saved. Your set-ups are in your profile.")

    def play(self, table: Table, player: PlayerId) -> None:
        table.room.require_here(player)
        require(not table.room.script, Reason.OUT_OF_PHASE)
        rooms.require_account(player)
        categories.save_set_up(player, clean_name(self.name), table.room.options)
