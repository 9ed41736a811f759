"""Which readings are times where they stand."""
