"""Word files as people save them: reading, importing and exporting."""
