"""The events of many documents, in one order."""
