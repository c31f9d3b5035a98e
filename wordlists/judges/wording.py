"""Who ruled and why, as players read it."""

from django.utils.translation import gettext_lazy as _

from wordlists.categories.catalogue import CATEGORIES
from wordlists.categories.names import Title
from wordlists.judges.rulings import OF_THE_MODEL, Ground

REASONS = {
    Ground.LISTED: _("it is on the list"),
    Ground.MISSPELLING: _("a slip for “%(detail)s”"),
    Ground.REGIONAL: _("a regional word"),
    Ground.DICTIONARY: _("a real word of this kind"),
    Ground.OTHER_KIND: _("a word of another kind"),
    Ground.NOT_LISTED: _("the list is complete, and does not have it"),
    Ground.NONSENSE: _("it does not look like a word"),
    Ground.ARTICLE: _("only its article has the letter"),
    Ground.FILTERED: _("the filter hid it"),
    Ground.UNKNOWN: _("the lists do not settle it"),
    Ground.NO_LIST: _("this category has no list"),
    Ground.FITS: _("it fits the category"),
    Ground.DOES_NOT_FIT: _("it does not fit the category"),
    Ground.CANNOT_TELL: _("too close to call"),
    Ground.BUSY: _("it had too many answers to check"),
}
BELONGS_UNDER = _("it belongs under %(category)s")


def judge_of(ground: str) -> str:
    return str(_("AI judge") if ground in OF_THE_MODEL else _("Built-in judge"))


def reason(ground: str, detail: str) -> str:
    if ground == Ground.MODEL:
        return detail
    if ground == Ground.OTHER_KIND and detail in CATEGORIES:
        return BELONGS_UNDER % {"category": Title(detail).name}
    return REASONS[Ground(ground)] % {"detail": detail}
