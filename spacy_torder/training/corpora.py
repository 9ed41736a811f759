"""Join the corpora's layers of labels into one record for each document."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from ..data.link import Link
from ..data.source import Source
from ..order.anchor import Anchor
from ..readers.timeml.markup import instance_ids, parse_xml, read_timeml, record_of
from ..timex.dct import parse_dct
from .readers.meantime import read_meantime
from .readers.tables import (
    read_event_times,
    read_matres,
    read_model_anchors,
    read_pairs,
    standard_name,
)
from .readers.written import read_written
from .shorthand import parse_shorthand


class Corpora:
    """The public corpora under `root`, and the model-labelled data under `labelled`.

    A document's `links` are TimeBank-Dense's. Its `other_links` are `timeml`, `matres`,
    `tddman` and `tddauto`. Its anchors are those of 2016 where they exist, else those of 2020,
    else model-labelled.
    """

    def __init__(self, root: Path, labelled: Path | None = None) -> None:
        if not (root / "tempeval3").is_dir():
            raise ValueError(f"{root} holds no corpora: it has no folder 'tempeval3'.")
        self._root, self._labelled = root, labelled

    def timebank(self) -> list[Source]:
        return self._read("TBAQ-cleaned/TimeBank/*.tml")

    def aquaint(self) -> list[Source]:
        return self._read("TBAQ-cleaned/AQUAINT/*.tml")

    def platinum(self) -> list[Source]:
        return self._read("te3-platinum/*.tml")

    def silver(self, *, anchored_only: bool = False) -> list[Source]:
        paths = sorted(self._root.glob("tempeval3/TE3-Silver-data-*/*.tml"))
        return [self._join(p) for p in paths if not anchored_only or p.stem in self.model_anchors]

    def meantime(self) -> list[Source]:
        paths = sorted(self._root.glob("meantime/*/*/*.xml"))
        return [self._with_model_anchors(read_meantime(path)) for path in paths]

    def wikiwars(self, *, test: bool = False) -> list[Source]:
        """Return histories 01–16, or the test set, 17–22. Only their times are labelled."""
        folder = self._root / "wikiwars" / ("testset" if test else "trainingset")
        return [read_timeml(path) for path in sorted(folder.glob("tml/*.tml"))]

    def find(self, name: str) -> Source:
        if name.startswith("meantime-"):
            found = [record for record in self.meantime() if record.name == name]
        else:
            found = self._read(f"**/{name}.tml")
        if not found:
            raise ValueError(f"No corpus has a document {name}.")
        return found[0]

    def written(self) -> list[Source]:
        return [record for path in self._labelled_files("written") for record in read_written(path)]

    @cached_property
    def model_anchors(self) -> dict[str, dict[str, str]]:
        files = map(read_model_anchors, self._labelled_files("anchors"))
        return {name: anchors for file in files for name, anchors in file.items()}

    @cached_property
    def anchors_2016(self) -> dict[str, dict[str, str]]:
        return read_event_times(self._root / "eventtime/event-times_normalized.tab")

    @cached_property
    def anchors_2020(self) -> dict[str, Source]:
        paths = self._root.glob("anchors/anchor_*/*.tml")
        return {_without_prefix(path.stem): read_timeml(path) for path in paths}

    @cached_property
    def dense_links(self) -> dict[str, list[Link]]:
        return read_pairs(self._root / "eventtime/TimebankDense.T3.txt")

    def released_torders(self) -> dict[str, list[Link]]:
        return read_pairs(self._root / "eventtime/temporalorder.txt")

    @cached_property
    def _other_links(self) -> dict[str, dict[str, list[Link]]]:
        links = {"matres": read_matres(*sorted(self._root.glob("matres/*.txt")))}
        for name in ("TDDMan", "TDDAuto"):
            paths = sorted(self._root.glob(f"tddiscourse/{name}/*.tsv"))
            links[name.lower()] = read_pairs(*(p for p in paths if "Phenomena" not in p.name))
        return links

    def _labelled_files(self, folder: str) -> list[Path]:
        return sorted(self._labelled.glob(f"{folder}/*.txt")) if self._labelled else []

    def _read(self, pattern: str) -> list[Source]:
        return [self._join(path) for path in sorted(self._root.glob(f"tempeval3/{pattern}"))]

    def _join(self, path: Path) -> Source:
        root = parse_xml(path)
        record = record_of(root, path.stem)
        record.unlabelled.add("hypothetical")
        record.other_links["timeml"] = record.links or []
        dense = self.dense_links.get(record.name)
        # Signals were removed from most files and left in part of some.
        record = replace(record, signals=None, links=dense and _known(dense, record, {}))
        for label_set, links in self._other_links.items():
            if record.name in links:
                instances = instance_ids(root)
                record.other_links[label_set] = _known(links[record.name], record, instances)
        if record.name in self.anchors_2016:
            return _with_anchors(record, self.anchors_2016[record.name], Anchor.parse)
        if record.name in self.anchors_2020:
            return _with_anchors_of(self.anchors_2020[record.name], record)
        return self._with_model_anchors(record)

    def _with_model_anchors(self, record: Source) -> Source:
        if record.name in self.model_anchors and record.dct:
            parse = partial(parse_shorthand, dct=parse_dct(record.dct[:10]))
            return _with_anchors(record, self.model_anchors[record.name], parse)
        return record


def _without_prefix(name: str) -> str:
    return standard_name(re.sub(r"^(AQA|DNS|Tem)\d+_", "", name))


def _with_anchors(
    record: Source, texts: dict[str, str], parse: Callable[[str], Anchor | None]
) -> Source:
    events = {event.id: event for event in record.events or ()}
    for event_id, text in texts.items():
        try:
            anchor = parse(text)
            events[event_id] = replace(events[event_id], anchor=anchor)
        except KeyError:
            record.skipped.append(("anchor", f"There is no event {event_id}."))
        except ValueError as error:
            record.skipped.append(("anchor", str(error)))
    return replace(record, events=list(events.values()))


def _with_anchors_of(source: Source, record: Source) -> Source:
    record.skipped.extend(item for item in source.skipped if item[0] == "anchor")
    texts = {event.id: str(event.anchor) for event in source.events or () if event.anchor}
    return _with_anchors(record, texts, Anchor.parse)


def _known(links: Iterable[Link], record: Source, instances: dict[str, str]) -> list[Link]:
    """Keep the links between the record's mentions, with instances named by their events."""
    ids = {None, *(mention.id for mention in record.mentions())}
    kept = []
    for link in links:
        source = instances.get(link.source, link.source)
        target = link.target and instances.get(link.target, link.target)
        if source in ids and target in ids and source != target:
            kept.append(replace(link, source=source, target=target))
        else:
            record.skipped.append(("link", f"{source} and {target} are not two known mentions."))
    return kept
