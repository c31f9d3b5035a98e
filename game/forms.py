from django import forms
from django.conf import settings
from django.utils.translation import get_language

from accounts.avatars import AVATARS
from game.rules.options import Options
from game.rules.refusal import Refusal
from game.rules.rule_sets import CLASSIC_ROUNDS
from game.rules.seat import Level
from game.screens import wording
from game.text import clean_name
from wordlists.languages.alphabets import ALPHABETS


class NameForm(forms.Form):
    name = forms.CharField(required=False)

    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"])
        except Refusal as refusal:
            raise forms.ValidationError(wording.explain(refusal.reason, get_language())) from None


class EntranceForm(NameForm):
    """The home page: a name, and a new room, bots, a random room or the code of an open one."""

    code = forms.CharField(required=False)
    action = forms.ChoiceField(
        choices=[(a, a) for a in ("create", "big", "join", "watch", "random", "bots")],
        required=False,
    )
    language = forms.ChoiceField(
        choices=[(a.language, a.name) for a in ALPHABETS.values()], required=False
    )
    level = forms.TypedChoiceField(
        choices=list(wording.LEVELS.items()), coerce=Level, required=False, empty_value=None
    )
    rounds = forms.ChoiceField(choices=[(n, n) for n in CLASSIC_ROUNDS], required=False)

    def clean_rounds(self) -> int:
        return int(self.cleaned_data["rounds"] or Options().rounds)

    def clean_action(self) -> str:
        """Pressing Enter sends no action: join if a code was typed, and otherwise create."""
        return self.cleaned_data["action"] or (
            "join" if self.cleaned_data.get("code") else "create"
        )


class ProfileForm(NameForm):
    avatar = forms.ChoiceField(choices=AVATARS, required=False)
    language = forms.ChoiceField(choices=settings.LANGUAGES, required=False)
