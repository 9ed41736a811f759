"""Tokens, and the words that the later steps know."""
