"""The two papers' own systems and tables. The shipped pipeline imports none of this."""
