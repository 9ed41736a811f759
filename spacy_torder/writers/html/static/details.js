// What is known about the selected row.

const CONTEXT = 40;
const SENTENCE_END = /\s*\n|(?<=[.!?]) (?=\p{Lu})/u;
const TALLIES = [
  ["before", ["BEFORE"]],
  ["overlapping", ["SIMULTANEOUS", "INCLUDES", "IS_INCLUDED"]],
  ["after", ["AFTER"]],
  ["order unknown", ["VAGUE"]],
];
const TENSES = { PAST: "told in the past", PRESENT: "told in the present", FUTURE: "told as still to come" };
const ASPECTS = { PROGRESSIVE: "under way", PERFECTIVE: "already done", PERFECTIVE_PROGRESSIVE: "under way for some time" };

const aside = (text) => element("small", "", ` \u00b7 ${text}`);

function whenFacts(row) {
  const { date, shape, correction, item } = row;
  if (correction) return [whenOf(row), aside(`your correction of \u201c${row.found.when}\u201d`)];
  const facts = [whenOf(row)];
  if (shape) facts.push(aside(date.stated ? "stated in the text" : "inferred, not stated"));
  if (item?.score !== undefined) {
    const guess = row.guess ? `Best guess: ${row.guess}. ` : "";
    facts.push(element("div", "", element("small", "", `${guess}${Math.round(item.score * 100)}% chance of being exactly right`)));
  }
  return facts;
}

/** Quote each time expression with the words around it, since the text may have no room to show it. */
function evidenceFacts({ doc, evidence }, show) {
  return evidence.map((time) => {
    const [start, end] = [Math.max(time.start - CONTEXT, 0), time.end + CONTEXT];
    const [leads, rests] = [textOf(doc, start, time.start), textOf(doc, time.end, end)].map((side) => side.split(SENTENCE_END));
    // Where no sentence ends in reach, leave out the word that was cut.
    const before = leads.length > 1 || !start ? leads.at(-1) : leads[0].replace(/^\S*\s/, "\u2026 ");
    const after = rests.length > 1 || end >= doc.characters.length ? rests[0] : rests[0].replace(/\s\S*$/, " \u2026");
    return button("link quote", () => show(time), before, element("mark", "", textOf(doc, time.start, time.end)), after);
  });
}

function sourceFacts({ events, found }, source, open) {
  return events.map((event) => {
    const differs = events.length > 1 && event.found.stated && event.found.when !== found.when;
    const node = button("link", () => open(event), [event.doc.name, event.place].filter(Boolean).join(", "),
      events.length > 1 ? aside(`\u201c${event.words[1]}\u201d`) : "", differs ? aside(event.found.when) : "");
    node.setAttribute("aria-current", event === source);
    return node;
  });
}

function kindFacts({ item, remark }) {
  return item ? [[kindOf({ item }), TENSES[item.tense], ASPECTS[item.aspect], remark].filter(Boolean).join(", ")] : [];
}

function drawDetails({ selected, source, shown, relationOf }, actions) {
  byId("hint").hidden = Boolean(selected);
  byId("selection").hidden = !selected;
  if (!selected) return;
  fill(byId("statement"), wordsOf(selected));
  const facts = Object.entries({
    When: whenFacts(selected),
    "Dated by": evidenceFacts(source, actions.show),
    [selected.events.length > 1 ? "Sources" : "Source"]: sourceFacts(selected, source, actions.open),
    Kind: kindFacts(selected),
  });
  fill(byId("facts"), facts.filter(([, value]) => value.length).flatMap(([name, value]) =>
    [element("dt", "", name), element("dd", "", ...value)]));

  const counts = tally(relationOf ? shown.map(relationOf) : []);
  byId("tally").hidden = !relationOf;
  fill(byId("tally"), TALLIES.map(([name, labels]) => {
    const item = element("li", "pill", `${number(labels.reduce((sum, label) => sum + (counts.get(label) ?? 0), 0))} ${name}`);
    setRelation(item, labels[0]);
    return item;
  }));

  complain(byId("new-date"));
  byId("new-date").value = typedDate(selected);
  byId("drop").textContent = selected.isDropped ? "Restore" : "Drop";
  byId("undo").hidden = !selected.correction;
}
