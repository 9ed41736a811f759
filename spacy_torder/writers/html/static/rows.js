// What a row says. An entry and an event word are both rows: an event word is its own only source.

const CITED = 3;
const RELATION_WORDS = {
  BEFORE: "before", AFTER: "after", INCLUDES: "spans it", IS_INCLUDED: "during", SIMULTANEOUS: "same time",
};

/** Return where a row's events stand, each place once. One document needs no name. */
function citationsOf(row, { documents }) {
  return [...Map.groupBy(row.events, ({ doc }) => doc)].flatMap(([doc, events]) => {
    const [first, ...others] = new Set(events.map(({ place }) => place).filter(Boolean));
    return [[documents.length > 1 && doc.name, first].filter(Boolean).join(", "), ...others];
  }).filter(Boolean);
}

function wordsOf(row, marked = (text) => [text]) {
  const [before, word, after] = row.words ?? [row.text];
  return word ? [...marked(before), element("b", "", ...marked(word)), ...marked(after)] : marked(before);
}

function whenOf({ date, shape }, ...children) {
  const className = `when ${shape && date.stated ? "stated" : "inferred"}`;
  return element("span", className, ...(children.length ? children : [date.when]));
}

function remarksOf(row) {
  return [row.remark, row.correction && "corrected", row.isDropped && "dropped"].filter(Boolean);
}

function newRow(row, state) {
  const { search } = state;
  const citations = citationsOf(row, state);
  const more = citations.length > CITED ? [`${number(citations.length - CITED)} more`] : [];
  const about = element("div", "about",
    ...remarksOf(row).map((remark) => element("span", "remark", remark)),
    element("span", "sources", [...citations.slice(0, CITED), ...more].join("; ")),
    element("span", "pill"));
  const when = whenOf(row, ...(search.isByDate ? [element("mark", "", row.date.when)] : search.marked(row.date.when)));
  const track = element("div", "track");
  track.setAttribute("aria-hidden", true);
  const node = element("div", "lane row",
    element("div", "date", when),
    element("div", "label", element("div", "words", ...wordsOf(row, (text) => search.marked(text))), about),
    track);
  node.classList.toggle("dropped", row.isDropped);
  node.id = row.id;
  node.setAttribute("role", "option");
  return node;
}

/** Draw what changes with the selection and the axis. */
function updateRow(node, row, { selected, relationOf }, axis) {
  const relation = row === selected ? "SELECTED" : relationOf?.(row);
  node.setAttribute("aria-selected", row === selected);
  setRelation(node, relation);
  node.querySelector(".pill").textContent = RELATION_WORDS[relation] ?? "";
  fill(node.lastChild, barsOf(row, axis));
}
