"""One cited line for each thing that happened, in one document or many. It needs no model.

`accounts` takes each document alone. `merging` then joins the accounts that `matching` finds to
be of one event, gives each entry its best date (`dates`), and sorts them (`sequence`).
"""
