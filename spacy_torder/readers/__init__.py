"""From the files that users bring to sources, one at a time. `registry.py` lists the formats."""
