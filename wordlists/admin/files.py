"""Export in the admin. django-import-export runs the page, and `wordlists.exchange` writes."""

from itertools import product
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from import_export.admin import ExportMixin
from import_export.formats import base_formats
from import_export.forms import ExportForm
from import_export.resources import ModelResource

from wordlists.categories.catalogue import CATEGORIES
from wordlists.exchange import exporting
from wordlists.languages.alphabets import ALPHABETS
from wordlists.lists import loading
from wordlists.models import Word


class WordResource(ModelResource):
    class Meta:
        model = Word
        fields = ["text"]


class PlainText(base_formats.CSV):
    CONTENT_TYPE = "text/plain; charset=utf-8"

    def get_title(self) -> str:
        return "txt"

    get_extension = get_title


class WordFilesMixin(ExportMixin):
    resource_classes = [WordResource]
    export_formats = [base_formats.CSV, base_formats.TSV, base_formats.XLSX, PlainText]
    export_form_class = ExportForm
    import_export_change_list_template = "admin/wordlists/word_list.html"
    export_template_name = "admin/wordlists/export.html"

    def has_export_permission(self, request: HttpRequest) -> bool:
        """The library's default is to let any member of staff in."""
        return bool(self.has_view_permission(request))

    def get_export_data(
        self, file_format: Any, request: HttpRequest, words: QuerySet[Word], **kwargs: Any
    ) -> bytes:
        kind, category = file_format.get_extension(), request.GET.get("category", "")
        languages = [request.GET["language"]] if request.GET.get("language") else ALPHABETS
        loading.require_each(product(languages, [category] if category else CATEGORIES))
        return exporting.export(words.prefetch_related(None), kind, category)
