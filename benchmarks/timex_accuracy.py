"""Score our time expressions, HeidelTime's and dateparser's on the same texts.

    python benchmarks/timex_accuracy.py CORPORA --data platinum --systems rules heideltime

A system is `rules`, `heideltime`, `dateparser`, or the name or path of a spaCy pipeline.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path

import spacy
from heideltime import HeidelTime
from spacy.language import Language

import spacy_torder.components.timex  # noqa: F401  (registers the factory in a bare checkout)
from spacy_torder.data.source import Source
from spacy_torder.scoring.timexes import Tagged, score_documents
from spacy_torder.timex.dct import parse_dct
from spacy_torder.training.corpora import Corpora
from spacy_torder.training.splits import DENSE_TEST

System = Callable[[str, date], list[Tagged]]

LABELLED = Path(__file__).parent.parent / "assets" / "labelled"
DATA: dict[str, Callable[[Corpora], list[Source]]] = {
    "timebank": lambda corpora: [r for r in corpora.timebank() if r.name not in DENSE_TEST],
    "aquaint": Corpora.aquaint,
    "meantime": Corpora.meantime,
    "written": Corpora.written,
    "platinum": Corpora.platinum,
}
COLUMNS = ("strict", "relaxed", "value", "type")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path, help="the folder that holds tempeval3/ and meantime/")
    parser.add_argument("--data", nargs="+", choices=DATA, default=["platinum"])
    parser.add_argument("--systems", nargs="+", default=["rules", "heideltime", "dateparser"])
    parser.add_argument("--json", type=Path, help="write all scores to this file")
    options = parser.parse_args()

    corpora = Corpora(options.corpora, LABELLED)
    data = {name: DATA[name](corpora) for name in options.data}
    results = []
    print("| system | data |", " F1 | ".join(COLUMNS), "F1 |\n" + "|---" * 6 + "|")
    for system_name in options.systems:
        with load(system_name) as system:
            for data_name, records in data.items():
                scores = evaluate(system, records)
                results.append({"system": system_name, "data": data_name, **scores})
                cells = (f"{100 * (scores[f'timex_{name}_f'] or 0):.1f}" for name in COLUMNS)
                print(f"| {system_name} | {data_name} |", " | ".join(cells), "|", flush=True)
    if options.json:
        options.json.write_text(json.dumps(results, indent=2))


def evaluate(system: System, records: list[Source]) -> dict[str, float | None]:
    return score_documents(
        (gold_of(record), system(record.text, parse_dct(record.dct)))
        for record in records
        if record.dct
    )


def gold_of(record: Source) -> list[Tagged]:
    return [
        Tagged(m.start, m.end, m.label, m.timex.value if m.timex else None)
        for m in record.timexes or ()
    ]


@contextmanager
def load(name: str) -> Iterator[System]:
    if name == "heideltime":
        with HeidelTime() as tagger:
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
