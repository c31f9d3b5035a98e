from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from wordlists.admin.filters import LANGUAGES
from wordlists.curating import curation
from wordlists.languages.alphabets import ALPHABETS
from wordlists.models import HIGHEST_RANK, Word
from wordlists.text import SPELLING_LENGTH, clean_spelling, split_lines

LINES = forms.Textarea({"rows": 3, "cols": 40})


class WordForm(forms.ModelForm[Word]):
    aliases = forms.CharField(
        label=_("Aliases"),
        required=False,
        widget=LINES,
        help_text=_(
            "Other ways to write the same word, one to a line. Case and accents need none."
        ),
    )
    plurals = forms.CharField(label=_("Plurals"), required=False, widget=LINES)
    merge = forms.BooleanField(
        label=_("Take these spellings from other words"),
        required=False,
        help_text=_("A word of this list that is named here becomes an alias of this one."),
    )

    class Meta:
        model = Word
        fields = ["language", "category", "text", "rank", "status"]
        widgets = {"language": forms.Select(choices=LANGUAGES)}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            entry = curation.entry_of(self.instance)
            self.initial.update(aliases="\n".join(entry.aliases), plurals="\n".join(entry.plurals))

    def clean_language(self) -> str:
        if (language := self.cleaned_data["language"]) not in ALPHABETS:
            raise forms.ValidationError(_("Choose one of the word languages."))
        return str(language)

    def clean_rank(self) -> int | None:
        rank: int | None = self.cleaned_data["rank"]
        if rank is not None and not 1 <= rank <= HIGHEST_RANK:
            raise forms.ValidationError(_("Ranks run from 1 to %s.") % f"{HIGHEST_RANK:,}")
        return rank

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        language = cleaned.get("language", self.instance.language)
        category = cleaned["category"].pk if "category" in cleaned else self.instance.category_id
        if language and category:
            for name in [name for name in ("text", "aliases", "plurals") if name in cleaned]:
                try:
                    self._clean_spellings(name, language, category)
                except forms.ValidationError as error:
                    self.add_error(name, error)
        return cleaned

    def _clean_spellings(self, name: str, language: str, category: str) -> None:
        alphabet, typed = ALPHABETS[language], self.cleaned_data[name]
        if name == "text":
            self.cleaned_data[name] = clean_spelling(alphabet, typed)
            texts = [self.cleaned_data[name]]
        else:
            texts = [clean_spelling(alphabet, t, SPELLING_LENGTH) for t in split_lines(typed)]
            self.cleaned_data[name] = texts
        held = curation.holders(language, category, texts).exclude(word=self.instance.pk).first()
        if held and not self.cleaned_data.get("merge"):
            problem = _(
                "The list already has “%(text)s”, in the entry “%(word)s” (%(status)s). "
                "Edit that one, or tick the box below to take it."
            )
            status = held.word.get_status_display()
            raise forms.ValidationError(
                problem, params={"text": held.text, "word": held.word, "status": status}
            )
