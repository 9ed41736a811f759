"""The XML parts of a Word file, in its usual (transitional) or its strict form."""

import posixpath
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import BinaryIO, TypeAlias
from zipfile import BadZipFile, ZipFile

from lxml import etree

from ...streams import read_whole

Element: TypeAlias = etree._Element

#: Bytes of XML in one document, once unpacked. Pictures are never unpacked.
MAX_UNPACKED = 100_000_000
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class Package:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._unpacked = 0
        main = next(name for _, kind, name in self._related("") if kind == "officeDocument")
        self._parts = list(self._related(main))
        self.document = self._parse(main)

    def part(self, kind_or_id: str) -> Element:
        """Return a part such as `styles`, which is empty if the document has none."""
        names = [name for *keys, name in self._parts if kind_or_id in keys]
        return self._parse(names[0]) if names else etree.Element("absent")

    def _related(self, name: str) -> Iterator[tuple[str, str, str]]:
        """Yield the id, kind and name of each part that a part refers to."""
        folder, base = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{base}.rels")
        if name and listing not in self._archive.namelist():
            return
        for link in self._parse(listing):
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))
                yield link.get("Id", ""), posixpath.basename(link.get("Type", "")), target[1:]

    def _parse(self, name: str) -> Element:
        self._unpacked += self._archive.getinfo(name).file_size
        if self._unpacked > MAX_UNPACKED:
            limit = MAX_UNPACKED // 1_000_000
            raise ValueError(f"Unpacked, it is larger than the limit of {limit} MB: split it.")
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        return etree.fromstring(self._archive.read(name), parser)


@contextmanager
def open_package(stream: BinaryIO) -> Iterator[Package]:
    data = read_whole(stream)
    if data.startswith(_COMPOUND_FILE):
        raise ValueError(
            "It is encrypted, or in Word's old format: save it as .docx with no password."
        )
    faults = BadZipFile, zlib.error, EOFError, KeyError, StopIteration, RuntimeError
    try:
        with ZipFile(BytesIO(data)) as archive:
            package = Package(archive)
            if name_of(package.document) != "document":
                raise BadZipFile
            yield package
    except (*faults, etree.XMLSyntaxError):
        raise ValueError("The file is broken, or is no Word document.") from None


def name_of(element: Element) -> str:
    """The two forms differ in their namespaces, so names are compared without them."""
    return str(element.tag).rpartition("}")[2]


def find(element: Element | None, path: str) -> Element | None:
    return None if element is None else element.find("{*}" + path.replace("/", "/{*}"))


def attribute(element: Element | None, name: str = "val") -> str | None:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.endswith(f"}}{name}")), None)


def value(element: Element | None, path: str) -> str | None:
    return attribute(find(element, path))


def is_on(element: Element | None, path: str) -> bool:
    switch = find(element, path)
    return switch is not None and attribute(switch) not in ("0", "false", "off")
