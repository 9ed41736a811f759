"""The head that reads a document as a whole.

`chapters` cuts the text, `features` describes a chapter in numbers, and `network` gives `logits`.
`answers` says which of them are right, and `proposals` turns them into guesses for the decoder.
"""
