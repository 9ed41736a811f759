"""From what users bring to records, one at a time."""
