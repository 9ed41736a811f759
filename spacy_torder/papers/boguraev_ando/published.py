"""The figures that the paper prints."""

DOCUMENTS, WORDS = 186, 68_500

# Figures 1 to 3
TAGS = {
    "TIMEX3": 1422, "SIGNAL": 2117, "EVENT": 7962, "MAKEINSTANCE": 7966,
    "ALINK": 282, "SLINK": 2619, "TLINK": 6681,
}  # fmt: skip
TIMEX_TYPES = {"DATE": 975, "DURATION": 314, "TIME": 80, "SET": 7}
EVENT_CLASSES = {
    "OCCURRENCE": 4452, "STATE": 1181, "REPORTING": 1010, "I_ACTION": 668, "I_STATE": 586,
    "ASPECTUAL": 295, "PERCEPTION": 51,
}  # fmt: skip
LINK_TYPES = {
    "IS_INCLUDED": 866, "DURING": 146, "ENDS": 102, "SIMULTANEOUS": 69, "ENDED_BY": 52,
    "AFTER": 41, "BEGINS": 37, "BEFORE": 35, "INCLUDES": 29, "BEGUN_BY": 27, "IAFTER": 5,
    "IDENTITY": 5, "IBEFORE": 1,
}  # fmt: skip

# Figure 8: precision, recall and F
TIMEXES = {
    "span": (77.6, 86.1, 81.7),
    "sloppy": (85.2, 95.2, 89.6),
    "span+type": (64.5, 71.6, 67.9),
    "sloppy+type": (70.1, 77.8, 73.7),
}
TYPE_ACCURACY = 81.5

# Figures 9 and 10: F with and without typing
EVENTS = {"basic": (61.3, 78.6), "profiling": (64.0, 80.3)}
LINK_COUNTS = {64: 1370, 16: 1269, 4: 789}
LINKS = {
    64: {"baseline": (21.8, 34.9), "basic": (52.1, 74.1), "segments": (53.1, 74.8)},
    16: {"baseline": (38.7, 61.3), "basic": (52.8, 75.8), "segments": (54.3, 76.5)},
    4: {"baseline": (49.8, 76.1), "basic": (57.0, 80.1), "segments": (58.8, 81.8)},
}
