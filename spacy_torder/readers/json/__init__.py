"""JSON and JSON Lines: our own, and others'."""
