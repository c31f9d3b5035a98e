"""The import page: upload, choose a column if need be, preview, confirm and undo."""

import heapq
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from wordlists.admin.filters import LANGUAGES
from wordlists.curating import bulk, child_process
from wordlists.exchange import importing
from wordlists.exchange.columns import WhichColumn
from wordlists.exchange.files import UnclearFile, read_within_limit
from wordlists.exchange.reading import WordFile
from wordlists.models import Category, ImportBatch, Word
from wordlists.text import fit_to_show

PREVIEW_ROWS, MOST_KEPT_SHOWN = 200, 1000
# Anything larger is worth starting a process for.
SMALL_FILE, FEW_BATCHES = 20_000, 5
KEPT_FOR = 60 * 60
# What needs a curator's eye comes first.
EFFECTS = {
    "left_out": _("Left out"),
    "new": _("New"),
    "changed": _("Changed"),
    "same": _("Already there"),
    "repeated": _("Repeated"),
}
AS_IN_FILE = _("As the file's column says")

Context = dict[str, Any]
R = TypeVar("R")


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    language: str
    category: str
    encoding: str
    column: str = ""

    def run(self, step: Callable[["Upload"], R]) -> R:
        return step(self) if len(self.data) < SMALL_FILE else child_process.run(partial(step, self))

    def read(self) -> WordFile:
        return WordFile(self.data, self.language, self.category, self.encoding, self.column)


class UploadForm(forms.Form):
    import_file = forms.FileField(label=_("File"))
    language = forms.ChoiceField(
        label=_("Language"), choices=[("", AS_IN_FILE), *LANGUAGES], required=False
    )
    category = forms.ModelChoiceField(
        Category.objects.all(),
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


def may_import(words: admin.ModelAdmin[Word], request: HttpRequest) -> bool:
    return words.has_add_permission(request) and words.has_change_permission(request)


def import_view(words: admin.ModelAdmin[Word], request: HttpRequest) -> HttpResponse:
    if not may_import(words, request):
        raise PermissionDenied
    page: Context | HttpResponse
    if "undo" in request.POST:
        page = _undo(request)
    elif "upload" in request.POST:
        page = _continue(request, request.POST["upload"][:40], request.POST.get("column", ""))
    elif request.method == "POST":
        page = _upload(request)
    else:
        page = {"form": UploadForm(initial=request.GET.dict())}
    if isinstance(page, HttpResponse):
        return page
    page |= words.admin_site.each_context(request)
    page |= {"opts": words.opts, "title": _("Import"), "last_import": bulk.last_import()}
    return render(request, "admin/wordlists/import.html", page)


def _upload(request: HttpRequest) -> Context:
    form = UploadForm(request.POST, request.FILES)
    if form.is_valid():
        file, category = form.cleaned_data["import_file"], form.cleaned_data["category"]
        chosen = form.cleaned_data["language"], category.pk if category else ""
        try:
            data, encoding = read_within_limit(file), form.cleaned_data["encoding"]
            upload = Upload(fit_to_show(file.name), data, *chosen, encoding)
            page = upload.run(_preview)
        except UnclearFile as error:
            form.add_error("import_file", str(error))
        else:
            # The cache, because the confirmation may reach another web process.
            token = secrets.token_hex(16)
            cache.set(f"upload:{token}", upload, KEPT_FOR)
            return page | {"upload": token}
    return {"form": form}


def _continue(request: HttpRequest, token: str, column: str) -> Context | HttpResponse:
    upload = cache.get(f"upload:{token}") if token.isalnum() else None
    # Of two taps, only one can delete it.
    if upload is None or ("confirm" in request.POST and not cache.delete(f"upload:{token}")):
        messages.error(request, _("That preview was already imported, or is over an hour old."))
        return redirect("admin:wordlists_word_import")
    upload = replace(upload, column=column)
    try:
        if "confirm" in request.POST:
            messages.success(request, _("Imported: %s") % upload.run(_apply))
            return redirect("admin:wordlists_word_changelist")
        if "report" in request.POST:
            headers = {"Content-Disposition": 'attachment; filename="import-notes.txt"'}
            return HttpResponse(upload.run(_notes), "text/plain; charset=utf-8", headers=headers)
        return {**upload.run(_preview), "upload": token}
    except UnclearFile as error:
        messages.error(request, str(error))
        return redirect("admin:wordlists_word_import")


def _preview(upload: Upload) -> Context:
    try:
        file = upload.read()
    except WhichColumn as question:
        return {"question": str(question), "columns": question.columns}
    importing.preview(file.rows)
    order = list(EFFECTS)
    left_out = [row for row in file.rows if row.effect == "left_out"]
    words = (row for row in file.rows if row.effect != "left_out")
    shown = heapq.nsmallest(PREVIEW_ROWS, words, lambda r: (not r.note, order.index(r.effect)))
    return {
        "notes": file.notes,
        "total": len(file.rows),
        "column": upload.column,
        "summary": importing.summary(file.rows),
        "shown": [(row, str(EFFECTS[row.effect])) for row in [*left_out[:PREVIEW_ROWS], *shown]],
        "has_words": bool(shown),
        "has_notes": any(row.note for row in file.rows),
    }


def _notes(upload: Upload) -> str:
    importing.preview(rows := upload.read().rows)
    return "".join(f"{line}\n" for line in importing.notes(rows))


def _apply(upload: Upload) -> str:
    importing.apply(rows := upload.read().rows, upload.name)
    return importing.summary(rows)


def _undo(request: HttpRequest) -> Context | HttpResponse:
    last = bulk.last_import()
    if last is None or last.digest != request.POST["undo"]:
        messages.error(request, _("That import was already undone, or is no longer the last."))
        return redirect("admin:wordlists_word_import")
    undo = partial(bulk.undo, last.digest)
    undone = undo() if ImportBatch.objects.count() <= FEW_BATCHES else child_process.run(undo)
    messages.success(request, _("Undone: %s") % undone)
    return {"form": UploadForm(), "kept": list(undone.kept.items())[:MOST_KEPT_SHOWN]}
