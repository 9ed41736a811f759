// The order of two event words, looked up in the stretches and links that Python has settled.

const noLater = (a, b) => a !== null && b !== null && a <= b;
const spans = (a, b) => noLater(a.inner[0], b.outer[0]) && noLater(b.outer[1], a.inner[1]);

function reachable(start, links) {
  const next = new Map();
  for (const [a, b] of links) {
    if (!next.has(a)) next.set(a, []);
    next.get(a).push(b);
  }
  const seen = new Set(next.get(start));
  for (const node of seen) next.get(node)?.forEach((follower) => seen.add(follower));
  return seen;
}

/** Return a function that gives any event's label to `selected`. */
function relationsTo(selected) {
  const { lows, highs, links, overlaps: labels } = selected.doc.order;
  const b = selected.order;
  const later = reachable(b.node, links);
  const earlier = reachable(b.node, links.map((link) => link.toReversed()));
  const overlapping = new Map(labels.filter(([, node]) => node === b.node).map(([node, , label]) => [node, label]));
  return (event) => {
    const a = event.order;
    if (event === selected) return "SELECTED";
    // What Python settled no longer holds for a date that the reviewer has changed.
    if (event.correction || selected.correction) return "VAGUE";
    if (noLater(a.high, b.low)) return "BEFORE";
    if (noLater(b.high, a.low)) return "AFTER";
    if (spans(a, b)) return spans(b, a) ? "SIMULTANEOUS" : "INCLUDES";
    if (spans(b, a)) return "IS_INCLUDED";
    if (event.doc !== selected.doc) return "VAGUE";
    if (noLater(highs[a.node], lows[b.node]) || earlier.has(a.node)) return "BEFORE";
    if (noLater(highs[b.node], lows[a.node]) || later.has(a.node)) return "AFTER";
    if (a.minute !== null && a.minute === b.minute) return "SIMULTANEOUS";
    return overlapping.get(a.node) ?? "VAGUE";
  };
}
