from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class Ledger(admin.ModelAdmin):  # type: ignore[type-arg]
    """Rows that play writes. Staff change them by actions alone, which reach the open sockets."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
