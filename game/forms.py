from typing import Any

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from game import codes
from game.live import rooms
from game.live.table import RoomGone
from game.rules.refusal import Refusal
from game.screens import wording
from game.text import clean_name
from wordlists.alphabets import ALPHABETS


class EntranceForm(forms.Form):
    """The home page: a name, and a new room, a random one or the code of an open one."""

    name = forms.CharField(required=False)
    code = forms.CharField(required=False)
    action = forms.ChoiceField(
        choices=[(a, a) for a in ("create", "join", "random")], required=False
    )
    language = forms.ChoiceField(
        choices=[(a.language, a.name) for a in ALPHABETS.values()], required=False
    )

    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"])
        except Refusal as refusal:
            raise forms.ValidationError(wording.explain(refusal.reason, get_language())) from None

    def clean(self) -> dict[str, Any]:
        """`room` is the room to join, if any."""
        typed = self.data.get("code", "").strip()
        # Enter names no button, and then a typed code shows what was meant.
        action = self.cleaned_data.get("action") or ("join" if typed else "create")
        self.cleaned_data["room"] = None
        if action == "join":
            self._find_room(typed)
        return self.cleaned_data

    def _find_room(self, typed: str) -> None:
        try:
            self.cleaned_data["room"] = rooms.find(codes.read_code(typed))
        except RoomGone:
            wrong = _("No room has that code. It may be mistyped, or the room may have closed.")
            self.add_error("code", wrong if typed else _("Type the code that you were given."))
