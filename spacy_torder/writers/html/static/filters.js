// Which events are shown.

const REALITIES = {
  all: () => true,
  factual: (event) => !event.negated && event.modality === null,
  negated: (event) => event.negated,
  hypothetical: (event) => event.modality !== null,
};

function setUpFilters({ documents, events }, onChange) {
  const counts = new Map();
  for (const { kind } of events) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  fill(byId("kinds"), [...counts].sort((a, b) => b[1] - a[1]).map(([kind, count]) => {
    const box = Object.assign(element("input"), { type: "checkbox", name: "kind", value: kind, checked: true });
    return element("label", "", box, kindName(kind), element("small", "", number(count)));
  }));
  byId("score-filter").hidden = events.every((event) => event.score === null);
  byId("only-filter").hidden = documents.length < 2;
  for (const id of ["filters", "only-filter"]) byId(id).addEventListener("input", onChange);
  // Enter would submit the form, and so reload the page.
  document.addEventListener("keydown", (press) => {
    if (press.key === "Enter" && press.target.matches("input")) press.preventDefault();
  });
}

function applyFilters({ events, doc }) {
  const form = new FormData(byId("filters"));
  const [reality, score, only] = ["reality", "score", "only"].map((name) => form.get(name));
  const kinds = new Set(form.getAll("kind"));
  const words = form.get("words").toLowerCase().split(/\s+/).filter(Boolean);
  const hasWords = (event) => {
    event.searched ??= `${event.words.join("")} ${event.when}`.toLowerCase();
    return words.every((word) => event.searched.includes(word));
  };
  byId("least-score").textContent = `${score}%`;
  return events.filter((event) =>
    kinds.has(event.kind)
    && REALITIES[reality](event)
    // An anchor without a score is the user's own.
    && Math.round((event.score ?? (event.shape ? 1 : 0)) * 100) >= Number(score)
    && (!only || event.doc === doc)
    && (!words.length || hasWords(event)));
}
