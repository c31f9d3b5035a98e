"""The group that curates the lists, and what it may do."""

from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS

GROUP = "Curators"
PERMISSIONS = [
    *(
        f"{verb}_{model}"
        for verb in ("view", "add", "change", "delete")
        for model in ("word", "category", "categoryname")
    ),
    *(f"{verb}_{model}" for verb in ("view", "change") for model in ("suggestion", "report")),
    *(f"{verb}_typedcategory" for verb in ("view", "delete")),
]


def ensure_group(using: str = DEFAULT_DB_ALIAS, **signal: Any) -> Group:
    group, _ = Group.objects.using(using).get_or_create(name=GROUP)
    ours = Permission.objects.using(using).filter(content_type__app_label="wordlists")
    group.permissions.add(*ours.filter(codename__in=PERMISSIONS))
    return group
