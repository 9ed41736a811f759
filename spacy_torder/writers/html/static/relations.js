// The order of two events. Mirrors order/induce.py and Chronology.relation; a test compares them.
// A day is [after, before]; PVAGUE is not told from VAGUE.

const INVERSES = { BEFORE: "AFTER", AFTER: "BEFORE", INCLUDES: "IS_INCLUDED", IS_INCLUDED: "INCLUDES" };

const beginOf = (event) => event.bounds.slice(0, 2);
const endOf = (event) => event.bounds.slice(2);
const isPrecise = ([after, before]) => after !== null && after === before;
const noLater = (a, b) => a !== null && b !== null && a <= b;

function twoDays(a, b) {
  if (isPrecise(a) && isPrecise(b) && a[0] === b[0]) return "SAME_DAY";
  if (noLater(a[1], b[0])) return "BEFORE";
  return noLater(b[1], a[0]) ? "AFTER" : "VAGUE";
}

function induce(a, b) {
  if (!a.multiDay && !b.multiDay) return twoDays(beginOf(a), beginOf(b));
  if (!b.multiDay) {
    const label = induce(b, a);
    return INVERSES[label] ?? label;
  }
  if (twoDays(endOf(a), beginOf(b)) === "BEFORE") return "BEFORE";
  if (twoDays(beginOf(a), endOf(b)) === "AFTER") return "AFTER";
  const begins = twoDays(beginOf(a), beginOf(b));
  const ends = twoDays(endOf(a), endOf(b));
  const agree = (label, side) => label === side || label === "SAME_DAY";
  if (a.multiDay && begins === "SAME_DAY" && ends === "SAME_DAY") return "SAME_SPAN";
  if (agree(begins, "AFTER") && agree(ends, "BEFORE")) return "IS_INCLUDED";
  if (a.multiDay && agree(begins, "BEFORE") && agree(ends, "AFTER")) return "INCLUDES";
  return "VAGUE";
}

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

function atOneMinute(a, b) {
  return a.minutes && b.minutes && new Set([...a.minutes, ...b.minutes]).size === 1;
}

/** Return a function that gives any event's label to `selected`. */
function relationsTo(selected) {
  const { lows, highs, links, overlaps } = selected.doc.order;
  const node = selected.node;
  const later = reachable(node, links);
  const earlier = reachable(node, links.map(([a, b]) => [b, a]));
  const overlapping = new Map(overlaps.filter(([, b]) => b === node).map(([a, , label]) => [a, label]));
  return (event) => {
    if (event === selected) return "SELECTED";
    const torder = induce(event, selected);
    if (torder in INVERSES) return torder;
    if (torder === "SAME_SPAN") return "SIMULTANEOUS";
    if (event.doc !== selected.doc) return "VAGUE";
    if (noLater(highs[event.node], lows[node]) || earlier.has(event.node)) return "BEFORE";
    if (noLater(highs[node], lows[event.node]) || later.has(event.node)) return "AFTER";
    if (torder === "SAME_DAY" && atOneMinute(event, selected)) return "SIMULTANEOUS";
    return overlapping.get(event.node) ?? "VAGUE";
  };
}
