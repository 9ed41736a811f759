"""Fit and score the rule that merges events across documents, on ECB+."""
