"""What the lists and the lexicons together say a word is."""

from dataclasses import dataclass

from wordlists.categories.kinds import CATEGORY_KINDS, NAMING, PROPER_KINDS, Kind
from wordlists.judges.built_in import overlap
from wordlists.judges.built_in.answers import Term
from wordlists.judges.built_in.lists import Lists
from wordlists.judges.rulings import Finding, Ground, Ruling
from wordlists.languages.alphabets import ENGLISH
from wordlists.languages.lexicon import Standing

NOT_TOWNS = frozenset({Kind.COUNTRY, Kind.REGION, Kind.LANDMARK})
WORKERS = frozenset({Kind.PROFESSION, Kind.PERSON})
NAMESAKES = PROPER_KINDS | {Kind.PERSON, Kind.BYSTANDER}
VAGUE = frozenset({Kind.ANIMATE, Kind.INANIMATE})
WELL_KNOWN_PLACES = (Kind.CITY, Kind.COUNTRY)


@dataclass(frozen=True)
class Evidence:
    kinds: frozenset[Kind]
    is_familiar: bool
    home: str
    """The slug of the category that it most plainly belongs to, if any."""
    is_placed: bool
    """Whether its kinds are likely to be all that it has. A rare word's often are not."""
    may_be_a_tool: bool
    """A welder is a person, and also a machine."""

    def rules_out(self, category: Kind) -> bool:
        if not (self.kinds and self.is_placed) or (self.may_be_a_tool and category is Kind.OBJECT):
            return False
        return not overlap.may_belong(category, self.kinds, is_familiar=self.is_familiar)

    @property
    def other_kind(self) -> Ruling:
        return Ruling(Finding.INVALID, Ground.OTHER_KIND, self.home)


def evidence(term: Term, category: Kind, lists: Lists) -> Evidence:
    listings = lists.listings(term.key)
    kinds = term.lexeme.kinds | {listing.kind for listing in listings}
    is_familiar = lists.standing_of(term) is Standing.FAMILIAR
    # The hamlet of Texas does not make Texas a city.
    if category in term.namesakes.kinds and (category is not Kind.CITY or not kinds & NOT_TOWNS):
        kinds |= {category}
    if category is Kind.CITY and kinds & NOT_TOWNS:
        kinds -= {Kind.PLACE}
    # Tokyo is a province too, but unlike Bengal it is known as a city.
    if category is not Kind.CITY and any(
        x.is_everyday and x.kind in WELL_KNOWN_PLACES for x in listings
    ):
        kinds -= {Kind.REGION}
    # That "nest" is a surname too would be no help to a player.
    homes = [kind for kind, is_everyday in listings if is_everyday or kind not in NAMING]
    homes += sorted(term.lexeme.proven & CATEGORY_KINDS - NAMING)
    if kinds <= NAMING:
        homes += [listing.kind for listing in listings]
    may_be_a_tool = bool(kinds & WORKERS) and term.key.endswith(term.grammar.tools)
    is_placed = is_familiar or (
        not overlap.tells_little(kinds) and (bool(homes) or _has_no_hidden_sense(term, kinds))
    )
    return Evidence(kinds, is_familiar, next(iter(homes), ""), is_placed, may_be_a_tool)


def _has_no_hidden_sense(term: Term, kinds: frozenset[Kind]) -> bool:
    """The English lexicon has nearly every sense, except of things that are named after people."""
    is_english = term.alphabet is ENGLISH and kinds.isdisjoint(NAMESAKES)
    return is_english or bool(term.grammar.told_by_ending(term.key))


def is_proven(term: Term, category: Kind, lists: Lists) -> bool:
    if category not in NAMING:
        return category in term.lexeme.proven
    kinds = term.lexeme.kinds | {listing.kind for listing in lists.listings(term.key)}
    # Somewhere there is a town called Banana and a man called Table.
    is_ordinary = bool(kinds - PROPER_KINDS - {Kind.ANIMATE}) and category is not Kind.SURNAME
    if is_ordinary or kinds & NOT_TOWNS:
        return False
    return category in term.lexeme.proven | term.namesakes.proven
