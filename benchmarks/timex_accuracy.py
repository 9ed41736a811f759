"""Score our time expressions, HeidelTime's and dateparser's on the same texts.

    python benchmarks/timex_accuracy.py CORPORA --data platinum --systems rules heideltime

A system is `rules`, `heideltime`, `heideltime-narrative`, `dateparser`, or the name or path of a
spaCy pipeline.
`--write` puts each result into its row in docs/results.md.
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path

import spacy
from heideltime import HeidelTime
from spacy.language import Language

import spacy_torder.components.timex  # noqa: F401  (registers the factory in a bare checkout)
from spacy_torder.data.source import Source
from spacy_torder.scoring.tables import Table, as_percent, write_rows
from spacy_torder.scoring.timexes import Tagged, intervals_of, score_documents
from spacy_torder.timex.dct import parse_dct
from spacy_torder.training.corpora import Corpora
from spacy_torder.training.splits import DENSE_TEST

System = Callable[[str, date], list[Tagged]]

ROOT = Path(__file__).parents[1]
NAMES = {
    "en_torder": "`en_torder`",
    "rules": "`torder_timex` alone",
    "heideltime": "HeidelTime",
    "heideltime-narrative": "HeidelTime's narrative mode",
    "dateparser": "dateparser's search",
}
DATA: dict[str, Callable[[Corpora], list[Source]]] = {
    "timebank": lambda corpora: [r for r in corpora.timebank() if r.name not in DENSE_TEST],
    "aquaint": Corpora.aquaint,
    "meantime": Corpora.meantime,
    "written": Corpora.written,
    "wikiwars-dev": Corpora.wikiwars,
    "wikiwars": lambda corpora: corpora.wikiwars(test=True),
    "platinum": Corpora.platinum,
}
COLUMNS = ("strict", "relaxed", "value")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path, help="the folder that holds tempeval3/ and meantime/")
    parser.add_argument("--data", nargs="+", choices=DATA, default=["platinum"])
    parser.add_argument(
        "--systems", nargs="+", default=["en_torder", "rules", "heideltime", "dateparser"]
    )
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()

    corpora = Corpora(options.corpora, ROOT / "assets/labelled")
    data = {name: DATA[name](corpora) for name in options.data}
    rows = []
    for name in options.systems:
        with load(name) as system:
            for part, records in data.items():
                rows.append([f"{NAMES.get(name, name)}, {part}", *f_scores(system, records)])
    print(Table("times", ["System and data", *COLUMNS], rows).markdown())
    if options.write:
        write_rows(ROOT / "docs/results.md", rows)


def f_scores(system: System, records: list[Source]) -> list[str]:
    documents = [(gold_of(r), system(r.text, parse_dct(r.dct))) for r in records if r.dct]
    scores, intervals = score_documents(documents), intervals_of(documents)
    return [as_percent(scores[f"timex_{c}_f"] or 0, intervals[f"timex_{c}_f"]) for c in COLUMNS]


def gold_of(record: Source) -> list[Tagged]:
    return [
        Tagged(m.start, m.end, m.label, m.timex.value if m.timex else None)
        for m in record.timexes or ()
    ]


@contextmanager
def load(name: str) -> Iterator[System]:
    if name in ("heideltime", "heideltime-narrative"):
        with HeidelTime(narrative=name != "heideltime") as tagger:
            yield lambda text, creation: [Tagged(*found) for found in tagger.tag(text, creation)]
    elif name == "dateparser":
        yield search_with_dateparser
    elif name == "rules":
        nlp = spacy.blank("en")
        nlp.add_pipe("torder_timex")
        yield as_system(nlp)
    else:
        yield as_system(spacy.load(name))


def as_system(nlp: Language) -> System:
    def tag(text: str, creation: date) -> list[Tagged]:
        doc = nlp.make_doc(text)
        doc._.dct = creation
        return [
            Tagged(span.start_char, span.end_char, span.label_, span._.timex and span._.timex.value)
            for span in nlp(doc).spans["timexes"]
        ]

    return tag


def search_with_dateparser(text: str, creation: date) -> list[Tagged]:
    """Run `search_dates`, which gives neither offsets nor grain, and recover both."""
    from dateparser.date import DateDataParser
    from dateparser.search import search_dates

    base = datetime(creation.year, creation.month, creation.day)
    parser = DateDataParser(languages=["en"], settings={"RELATIVE_BASE": base})
    formats = {"year": "%Y", "month": "%Y-%m", "week": "%G-W%V"}
    found, position = [], 0
    for words, moment in search_dates(text, ["en"], {"RELATIVE_BASE": base}) or ():
        if (start := text.find(words, position)) >= 0:
            position = start + len(words)
            layout = formats.get(parser.get_date_data(words).period or "day", "%Y-%m-%d")
            if moment.hour or moment.minute:
                found.append(Tagged(start, position, "TIME", f"{moment:%Y-%m-%dT%H:%M}"))
            else:
                found.append(Tagged(start, position, "DATE", moment.strftime(layout)))
    return found


if __name__ == "__main__":
    main()
