from spacy_torder.formats.record import Mention, Record
from spacy_torder.training.augmentation import shift_dates


def test_mentions_follow_their_words():
    text = "On Tuesday 3 May 1994 it sank, and on Sunday it rose."

    def mention(words):
        return Mention(words, text.index(words), text.index(words) + len(words))

    times = [mention("Tuesday 3 May 1994"), mention("Sunday")]
    record = Record("ship", text, None, [mention("sank"), mention("rose")], times)
    shifted = shift_dates(record, weekdays=1, years=7)
    words = [shifted.text[m.start : m.end] for m in shifted.mentions()]
    assert words == ["Wednesday 3 May 2001", "sank", "Monday", "rose"]
    assert record.events[0].start == text.index("sank")
