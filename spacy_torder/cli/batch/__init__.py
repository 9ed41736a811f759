"""Annotating many documents: on one core, on many, or on a cluster."""
