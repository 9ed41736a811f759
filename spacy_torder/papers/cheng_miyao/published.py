"""The figures that the paper prints, with shares as percentages."""

from ...order.labels import (
    AFTER,
    BEFORE,
    INCLUDES,
    IS_INCLUDED,
    PVAGUE,
    SAME_DAY,
    SAME_SPAN,
    SIMULTANEOUS,
    VAGUE,
)
from .data import EVENT_DATE, EVENT_TIME, TLINK, TORDER
from .scores import ALL, IMPRECISE, NON_VAGUE, OVERALL, PRECISE

# Table 3: TORDER by TLINK
TLINK_COLUMNS = (BEFORE, AFTER, SIMULTANEOUS, INCLUDES, IS_INCLUDED, VAGUE)
AGAINST_TLINKS = {
    BEFORE: (1486, 24, 0, 22, 26, 542),
    AFTER: (19, 1242, 5, 26, 66, 503),
    SAME_DAY: (155, 93, 83, 164, 343, 647),
    SAME_SPAN: (4, 0, 9, 5, 6, 42),
    INCLUDES: (104, 61, 2, 225, 25, 372),
    IS_INCLUDED: (56, 71, 1, 25, 214, 333),
    PVAGUE: (91, 40, 41, 23, 36, 336),
    VAGUE: (331, 261, 33, 145, 136, 1464),
}

# Table 4: F1 and N for Event–DCT, Event–Time and Event–Event
CLASSIFICATION = {
    TORDER: {
        AFTER: ((58.5, 65), (50.9, 67), (42.6, 184)),
        BEFORE: ((65.9, 65), (45.2, 68), (48.8, 257)),
        INCLUDES: ((40.0, 38), (13.6, 27), (15.8, 105)),
        IS_INCLUDED: ((0.0, 0), (0.0, 20), (7.7, 86)),
        SAME_DAY: ((63.1, 82), (48.5, 56), (31.4, 131)),
        SAME_SPAN: ((0.0, 0), (0.0, 2), (0.0, 0)),
        PVAGUE: ((0.0, 0), (0.0, 1), (14.9, 92)),
        VAGUE: ((0.0, 18), (41.7, 119), (48.7, 335)),
        OVERALL: ((55.7, 268), (40.3, 360), (37.4, 1190)),
        NON_VAGUE: ((59.7, 250), (39.0, 240), (35.1, 763)),
    },
    TLINK: {
        AFTER: ((58.2, 68), (55.0, 64), (44.3, 223)),
        BEFORE: ((61.2, 58), (33.1, 91), (46.5, 326)),
        INCLUDES: ((17.0, 22), (29.0, 31), (12.6, 45)),
        IS_INCLUDED: ((55.9, 48), (33.8, 42), (9.9, 47)),
        SIMULTANEOUS: ((0.0, 0), (0.0, 6), (0.0, 19)),
        VAGUE: ((43.3, 72), (55.7, 126), (61.2, 530)),
        OVERALL: ((51.1, 268), (44.1, 360), (49.2, 1190)),
        NON_VAGUE: ((53.9, 196), (37.8, 234), (39.5, 660)),
    },
}
#: The paper speaks of nine test documents, but the N of Table 4 are those of the other eight.
NOT_IN_TABLE_4 = "NYT19980402.0453"

# Table 5: exact and partial match
GOLD_TORDER, GOLD_TLINK = "Gold TORDER", "Gold TLINK"
SYSTEMS = (TORDER, GOLD_TORDER, TLINK, GOLD_TLINK)
ANCHORS = {
    (PRECISE, EVENT_DATE): ((58.6, 86.6), (73.9, 86.6), (38.7, 57.0), (52.5, 54.5)),
    (PRECISE, EVENT_TIME): ((38.4, 55.5), (57.7, 61.9), (21.6, 28.8), (41.2, 44.7)),
    (PRECISE, ALL): ((66.0, 87.0), (83.5, 93.0), (44.4, 61.1), (59.5, 61.7)),
    (IMPRECISE, EVENT_DATE): ((35.1, 63.1), (53.0, 64.7), (23.4, 39.5), (36.4, 44.9)),
    (IMPRECISE, EVENT_TIME): ((7.4, 21.7), (11.9, 18.4), (5.1, 13.3), (20.0, 22.7)),
    (IMPRECISE, ALL): ((29.9, 64.2), (50.9, 68.6), (25.2, 42.9), (44.4, 51.7)),
    (OVERALL, EVENT_DATE): ((48.2, 76.2), (61.9, 76.9), (31.9, 49.3), (45.4, 50.3)),
    (OVERALL, EVENT_TIME): ((25.9, 41.9), (39.3, 44.4), (14.9, 25.5), (32.6, 35.8)),
    (OVERALL, ALL): ((50.1, 76.9), (64.6, 82.2), (36.0, 53.0), (52.8, 57.3)),
}

# Table 6: exact and partial match
CAEVO = (44.2, 55.3)
TEST_ANCHORS = {TLINK: (43.7, 55.0), TORDER: (58.6, 81.1)}
