"""TimeML, from corpora and from users."""
