"""Plain records: a text, its parts and its annotation."""
