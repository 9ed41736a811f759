"""Decide, once for a whole document, when its events began and in which order.

It needs no model: `decoder.decode` takes proposals, and can be tuned on stored ones in seconds.
"""
