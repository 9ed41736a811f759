"""Cheng and Miyao (2018), Inducing Temporal Relations from Time Anchor Annotation."""
