"""Choose a whole anchor for each event.

A candidate is a template whose bounds are each unknown, the creation date, or the first or last
day of one of two times. One softmax weighs an event's candidates, and those that give the same
anchor add up. A second softmax lets the event take over the anchors of its neighbours.
"""
