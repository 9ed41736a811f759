"""Annotated documents to and from files."""

from .files import read_docs, write_docs

__all__ = ["read_docs", "write_docs"]
