// Which rows are shown.

const KINDS = new Map([
  ["OCCURRENCE", "Happening"],
  ["STATE", "State"],
  ["REPORTING", "Speech"],
  ["PERCEPTION", "Seeing or hearing"],
  ["ASPECTUAL", "Start or stop"],
  ["I_ACTION", "Attempt or decision"],
  ["I_STATE", "Belief or wish"],
]);
const OTHER_KINDS = "Other event";

const kindOf = (event) => KINDS.get(event.item.class) ?? OTHER_KINDS;

/** For each menu: its first option, which keeps all rows, and the options that keep a given row. */
const MENUS = {
  document: ["All documents", (row) => new Set(row.events.map(({ doc }) => doc.label))],
  dating: ["Dated or not", ({ shape, date }) => [shape ? (date.stated ? "Date stated" : "Date inferred") : "No date"]],
  reality: ["Real or not", (row) => [row.events[0].remark ? capitalised(row.events[0].remark) : "Told as fact"]],
  kind: ["All kinds", (row) => [kindOf(row.events[0])]],
};
const WORD_FILTERS = ["reality", "kind", "score"];

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const fields = byId("filters").elements;

/** A row is in a period if it lies within it, or certainly goes on during it. */
function isInPeriod({ shape }, { scale, stretch }) {
  return shape?.scale === scale && (holds(stretch, shape.possible) || Boolean(shape.certain && overlaps(stretch, shape.certain)));
}

function mayBeInPeriod({ shape }, { scale, stretch }) {
  return shape?.scale === scale && overlaps(stretch, shape.possible);
}

/** A date that has no score is a person's own. */
const scoreOf = (event) => (event.correction ? 1 : (event.item.score ?? (event.shape ? 1 : 0)));

/** Return a test for each filter that is in use. */
function testsOf({ view, search, period }) {
  const tests = Object.entries(MENUS).map(([name, [, optionsOf]]) => {
    const chosen = fields[name].value;
    return [name, chosen && ((row) => [...optionsOf(row)].includes(chosen))];
  });
  const least = Number(fields.score.value);
  const isIn = fields.maybe.checked ? mayBeInPeriod : isInPeriod;
  tests.push(
    ["score", least && ((event) => Math.round(scoreOf(event) * 100) >= least)],
    ["words", fields.words.value.trim() && ((row) => search.matches(row))],
    ["period", period && ((row) => isIn(row, period))],
  );
  return tests.filter(([name, test]) => test && (view === "events" || !WORD_FILTERS.includes(name)));
}

/** Return the rows that pass, and count in each control those that it would show. */
function applyFilters(state) {
  const tests = testsOf(state);
  const rows = state[state.view];
  const failed = rows.map((row) => tests.filter(([, test]) => !test(row)).map(([name]) => name));
  const passingAllBut = (name) => rows.filter((_, i) => failed[i].every((other) => other === name));
  for (const name of Object.keys(MENUS)) drawMenu(name, passingAllBut(name), rows);

  const { period } = state;
  const unsure = period ? passingAllBut("period").filter((row) => mayBeInPeriod(row, period) && !isInPeriod(row, period)) : [];
  byId("maybe").hidden = !unsure.length;
  byId("maybe-count").textContent = number(unsure.length);
  byId("least-score").textContent = `${fields.score.value}%`;
  byId("clear-filters").disabled = !tests.length && !fields.period.value;
  return passingAllBut(null);
}

function drawMenu(name, passing, rows) {
  const [menu, [all, optionsOf]] = [fields[name], MENUS[name]];
  const counts = tally(passing.flatMap((row) => [...optionsOf(row)]));
  if (menu.rows !== rows || [...counts.keys()].some((value) => !menu.known.has(value))) {
    const chosen = menu.value;
    menu.rows = rows;
    menu.known = new Set([...rows.flatMap((row) => [...optionsOf(row)]), chosen].filter(Boolean).sort());
    fill(menu, [new Option(all, ""), ...[...menu.known].map((value) => new Option("", value))]);
    menu.value = chosen;
  }
  for (const option of [...menu.options].slice(1)) option.text = `${option.value} (${number(counts.get(option.value) ?? 0)})`;
}

/** Say which filters are in use, for a reader who cannot see the controls. */
function describeFilters(state) {
  const values = { score: `date at least ${fields.score.value}% likely`, words: `search: ${fields.words.value}` };
  return testsOf(state).map(([name]) => values[name] ?? fields[name].value).join("; ");
}
