"""Import and export in the admin.

django-import-export runs the steps: upload, storage, preview, signed confirmation and download.
Reading and writing are `wordlists.exchange`'s, so a file fares here as it does with the commands.
"""

from typing import Any

import msgspec
from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from import_export.admin import ImportExportMixin
from import_export.formats import base_formats
from import_export.forms import ExportForm, ImportForm
from import_export.resources import ModelResource
from import_export.results import Result
from import_export.tmp_storages import CacheStorage

from wordlists.admin.filters import LANGUAGES
from wordlists.exchange import exporting
from wordlists.exchange.importing import Effect, Plan
from wordlists.exchange.limits import UnclearFile
from wordlists.exchange.reading import WordFile, read_file
from wordlists.models import Category, Word

PREVIEW_ROWS = 200
AS_IN_FILE = _("As the file's column says")


class UploadForm(ImportForm):
    language = forms.ChoiceField(
        label=_("Language"), choices=[("", AS_IN_FILE), *LANGUAGES], required=False
    )
    category = forms.ModelChoiceField(
        Category.objects.order_by("name"),
        label=_("Category"),
        empty_label=AS_IN_FILE,
        required=False,
    )
    encoding = forms.CharField(
        label=_("Encoding"),
        required=False,
        help_text=_(
            "Choosing the language covers files saved on Windows. "
            "Name another, such as koi8-r, only if the words come out garbled."
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["format"].widget = forms.HiddenInput()  # The file's content tells it.

    def clean(self) -> dict[str, Any]:
        """Swap the upload for its checked rows, so that what is confirmed is what was shown."""
        chosen: dict[str, Any] = self.cleaned_data
        if not self.errors:
            upload, category = chosen["import_file"], chosen["category"]
            try:
                read = read_file(
                    upload, chosen["language"], category.pk if category else "", chosen["encoding"]
                )
            except UnclearFile as error:
                raise forms.ValidationError({"import_file": str(error)}) from None
            chosen["import_file"] = SimpleUploadedFile(upload.name, msgspec.msgpack.encode(read))
        return chosen


class Expired(Exception):
    """The rows of a preview are no longer stored."""


class CheckedRows(base_formats.Format):
    def __init__(self, encoding: str = "") -> None:
        """The library passes an encoding to every format."""

    def can_import(self) -> bool:
        return True

    def create_dataset(self, stored: bytes | None) -> WordFile:
        if stored is None:
            raise Expired
        return msgspec.msgpack.decode(stored, type=WordFile)


class HourStorage(CacheStorage):
    """The cache, because the confirmation may reach another web process than the upload did."""

    CACHE_LIFETIME = 60 * 60


class PlannedResult(Result):
    def __init__(self, plan: Plan, notes: list[str]) -> None:
        super().__init__()
        self.summary, self.notes, self.total_rows = plan.summary, notes, len(plan.outcomes)
        # What needs a curator's eye comes first.
        order = list(Effect)
        by_interest = sorted(plan.outcomes, key=lambda o: (not o.note, order.index(o.effect)))
        self.shown = by_interest[:PREVIEW_ROWS]


class WordResource(ModelResource):
    class Meta:
        model = Word
        fields = ["text"]

    def import_data(self, file: WordFile, dry_run: bool, **context: Any) -> PlannedResult:
        """In bulk. The library's own way takes several queries for every row."""
        plan = Plan(file.rows)
        if not dry_run:
            plan.apply()
        return PlannedResult(plan, file.notes)


class PlainText(base_formats.CSV):
    CONTENT_TYPE = "text/plain; charset=utf-8"

    def get_title(self) -> str:
        return "txt"

    get_extension = get_title


class WordFilesMixin(ImportExportMixin):
    resource_classes = [WordResource]
    import_formats = [CheckedRows]
    import_form_class = UploadForm
    tmp_storage_class = HourStorage
    skip_admin_log = True
    export_formats = [base_formats.CSV, base_formats.TSV, base_formats.XLSX, PlainText]
    export_form_class = ExportForm
    import_export_change_list_template = "admin/wordlists/word_list.html"
    import_template_name = "admin/wordlists/import.html"
    export_template_name = "admin/wordlists/export.html"

    def has_import_permission(self, request: HttpRequest) -> bool:
        """The library's default is to let any member of staff in."""
        return bool(self.has_add_permission(request) and self.has_change_permission(request))

    def has_export_permission(self, request: HttpRequest) -> bool:
        return bool(self.has_view_permission(request))

    def get_import_form_initial(self, request: HttpRequest) -> dict[str, str]:
        return {name: request.GET.get(name, "") for name in ("language", "category")}

    def process_import(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().process_import(request, **kwargs)
        except Expired:
            messages.error(request, _("That preview was already imported, or is over an hour old."))
            return redirect("admin:wordlists_word_import")
        return response

    def add_success_message(self, result: PlannedResult, request: HttpRequest) -> None:
        messages.success(request, _("Imported: %s") % result.summary)

    def get_export_data(
        self, file_format: Any, request: HttpRequest, words: QuerySet[Word], **kwargs: Any
    ) -> bytes:
        return exporting.export(words.prefetch_related(None), file_format.get_extension())
