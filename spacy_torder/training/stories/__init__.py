"""The documents that the story head learns from: real texts with our labels, and people's."""
