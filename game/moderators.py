"""The group that keeps rooms safe, and what it may do."""

from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db import DEFAULT_DB_ALIAS

GROUP = "Moderators"
PERMISSIONS = [
    f"{verb}_{model}"
    for verb in ("view", "change")
    for model in ("playerreport", "liveroom", "player")
]


def ensure_group(using: str = DEFAULT_DB_ALIAS, **signal: Any) -> Group:
    group, _ = Group.objects.using(using).get_or_create(name=GROUP)
    group.permissions.add(*Permission.objects.using(using).filter(codename__in=PERMISSIONS))
    return group
