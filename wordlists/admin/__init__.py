"""Curating the lists in Django's admin. Importing a module registers its pages."""

from wordlists.admin import categories, queues, words  # noqa: F401
