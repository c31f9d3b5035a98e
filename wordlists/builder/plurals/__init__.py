"""The regular plurals of each language. They only widen what is accepted and are never shown."""
