from django.db import models


class ImportBatch(models.Model):
    """What one transaction of an import changed, kept so that it can be undone."""

    digest = models.CharField(
        max_length=64, db_index=True, help_text="Of the file's rows, so a second run continues it."
    )
    file_name = models.CharField(max_length=100)
    created_at = models.DateTimeField(auto_now_add=True)
    changes = models.TextField(help_text="A list of `wordlists.curating.bulk.Change`, as JSON.")

    def __str__(self) -> str:
        return self.file_name
