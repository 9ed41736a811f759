// What is known about the selected event.

const KIND_NAMES = new Map([["I_ACTION", "intensional action"], ["I_STATE", "intensional state"], ["", "no class"]]);
const TALLIES = [
  ["before", ["BEFORE"]],
  ["overlapping", ["SIMULTANEOUS", "INCLUDES", "IS_INCLUDED"]],
  ["after", ["AFTER"]],
  ["unknown", ["VAGUE"]],
];

const lowerCase = (label) => label.toLowerCase().replaceAll("_", " ");
const kindName = (kind) => KIND_NAMES.get(kind) ?? lowerCase(kind);

function evidenceOf({ doc, evidence, bounds }) {
  if (evidence.length) {
    return evidence.map(({ start, end, value }) =>
      element("div", "", element("mark", "", textOf(doc, start, end)), " ", element("small", "", value ?? "")));
  }
  return [bounds.includes(doc.written?.day) ? "no time expression; bounded by the creation date" : "no time expression"];
}

function drawDetails({ selected, shown, relationOf }) {
  byId("hint").hidden = Boolean(selected);
  byId("selection").hidden = !selected;
  if (!selected) return;
  const { words, when, score, kind, grammar, remark } = selected;
  fill(byId("clause"), [words[0], element("b", "", words[1]), words[2]]);
  const facts = {
    When: [when, score === null ? "" : element("small", "", ` \u00b7 score ${Math.round(score * 100)}%`)],
    Evidence: evidenceOf(selected),
    Event: [[kindName(kind), ...grammar.map(lowerCase), remark].filter(Boolean).join(", ")],
  };
  fill(byId("facts"), Object.entries(facts).flatMap(([name, value]) =>
    [element("dt", "", name), element("dd", "", ...value)]));
  const relations = shown.map(relationOf);
  fill(byId("tally"), TALLIES.map(([name, labels]) => {
    const count = relations.filter((relation) => labels.includes(relation)).length;
    const item = element("li", "pill", `${number(count)} ${name}`);
    setRelation(item, labels[0]);
    return item;
  }));
}
