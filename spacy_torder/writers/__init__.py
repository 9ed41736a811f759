"""From plain data to files. `registry.py` lists the formats."""
