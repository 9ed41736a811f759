"""The attributes in which our own writer keeps what the decoder settled."""

from lxml import etree

from ...data.json_keys import OPEN_END, Json


def settled_item(event: etree._Element) -> Json:
    """Return them as the keys of an event in JSON."""
    get, item = event.get, Json()
    try:
        if window := get("window"):
            first, last = (None if day == OPEN_END else day for day in window.split("/"))
            item["window"] = {"first": first, "last": last, "stated": get("stated") == "true"}
            if (anchor := get("windowFor")) is not None:
                item["window"]["for_anchor"] = anchor
        if rank := get("rank"):
            item["rank"] = int(rank)
        if importance := get("importance"):
            item["role"] = {
                "importance": float(importance),
                "lead": get("lead") or get("eid"),
                "statement": [(int(a), int(b)) for a, b in _rows(get("statement"))],
                "gaps": [
                    {"event": id_, "days": [None if n == OPEN_END else int(n) for n in (a, b)]}
                    for id_, a, b in _rows(get("gaps"))
                ],
                "signature": get("signature", ""),
            }
    except ValueError as error:
        raise ValueError(f"Line {event.sourceline}: {get('eid')} cannot be read: {error}") from None
    return item


def _rows(text: str | None) -> list[list[str]]:
    return [row.split() for row in text.split(",")] if text else []
