import re
from datetime import date, datetime, time
from zlib import crc32

import pytest

from spacy_torder import Anchor, Event, Timex, Window
from spacy_torder.data.mention import Mention
from spacy_torder.data.role import Role
from spacy_torder.data.source import Source
from spacy_torder.formats.docs import to_doc
from spacy_torder.order.days import Days
from spacy_torder.timex.periods import period_of

MARK = re.compile(r"\{(\w+) ?([^}]*)\}")
DATE = re.compile(r"(?:(\d\d?) (May|September) )?(\d{4})")


def window_of(when):
    if ".." in when:
        return Window(*(date.fromisoformat(day) if day else None for day in when.split("..")))
    return Window(*period_of(when), stated=True) if when else Window()


def build(marked, name="", dct=None):
    """Make a Doc as the decoder leaves it, from `The mill {burned 2021-03-04 at=09:00}.`

    A window with `..` is inferred. Other keys: `weight`, `until`, `day`, and `polarity`.
    """
    text, events, times, shift, origin = MARK.sub(r"\1", marked), [], [], 0, None
    for number, match in enumerate(MARK.finditer(marked)):
        place = match.start() - shift, match.start() - shift + len(match[1])
        shift += len(match[0]) - len(match[1])
        values = dict(part.rpartition("=")[::2] for part in match[2].split())
        window, origin = window_of(values.get("", "")), origin or place
        start = max(gap.end() for gap in re.finditer(r"^|\. |\n", text[: place[0]]))
        signature = bytes(127 * (n == crc32(match[1].encode()) % 48) for n in range(48))
        gaps = ((origin, Days(*[int(values["day"])] * 2)),) if "day" in values else ()
        statement = ((start, re.compile(r"[.\n]").search(text, place[1]).start()),)
        role = Role(float(values.get("weight", 0.8)), place, statement, signature, gaps)
        fields = {"window": window, "rank": number, "role": role}
        if "at" in values:
            times.append(Mention(f"t{number}", 0, 1 + len(times), "TIME", timex=Timex("PT1H")))
            clock = time.fromisoformat(values["at"])
            fields |= {"clock": (times[-1].id, 0), "counted_clock": clock}
        if "until" in values:
            bounds = window.first, window.last, *period_of(values["until"])
            fields["anchor"] = Anchor(bounds, multi_day=True)
        grammar = Event("PAST", polarity=values.get("polarity", "POS"))
        events.append(Mention(f"e{number}", *place, "OCCURRENCE", grammar, **fields))
    for match in DATE.finditer(text):
        day = datetime.strptime(match[0], "%d %B %Y").date() if match[1] else match[0]
        times.append(Mention(f"d{match.start()}", *match.span(), "DATE", timex=Timex(str(day))))
    return to_doc(Source(name, text, dct, events, times))


@pytest.fixture(scope="session")
def told():
    return build
