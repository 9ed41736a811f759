// Hold the state, and redraw the views when it changes.

const NOUNS = { entries: ["entry", "entries"], events: ["event word"] };

const state = {
  ...load(),
  view: "entries",
  search: new Search(""),
  period: null,
  shown: [],
  selected: null,
  /** The event word of the selected row that the text shows. */
  source: null,
  relationOf: null,
  isSaved: true,
  count: (rows) => counted(rows, ...NOUNS[state.view]),
};
state.doc = state.entries[0]?.events[0].doc ?? state.documents[0];

const timeline = new TimelineView(state, {
  select,
  drop,
  pick(period) {
    fields.period.value = period;
    filter();
  },
  follow(period) {
    fields.period.value = period;
    filter({ movesAxis: false });
  },
});
const text = new TextView(state, (row, event) => {
  select(row, event);
  focusList();
});

const focusList = () => byId("list").focus({ preventScroll: true });

function select(row, source = row?.events[0] ?? null) {
  Object.assign(state, { selected: row, source, doc: source?.doc ?? state.doc });
  state.relationOf = row && state.view === "events" ? relationsTo(row) : null;
  // The details come first: their height decides how much of the other views is left.
  drawDetails(state, { open: openSource, show: showInText });
  text.draw();
  if (source) text.reveal([source, ...source.evidence]);
  timeline.reveal();
  timeline.draw();
}

function openSource(event) {
  showPane("text");
  select(state.selected, event);
  byId("facts").querySelector('[aria-current="true"]').focus();
}

function showInText(mention) {
  showPane("text");
  openDocument(state.source.doc);
  text.reveal([mention]);
}

function openDocument(doc) {
  state.doc = doc;
  text.draw();
  timeline.draw();
}

/** On a narrow screen, the text and the list take turns. */
function showPane(pane) {
  document.body.dataset.pane = pane;
  byId("show-text").setAttribute("aria-pressed", pane === "text");
}

function readPeriodField() {
  const typed = fields.period.value.trim();
  const { scale, first, last } = timeline.axis;
  const scales = [scale, state.calendar].filter(Boolean);
  const periods = scales.map((each) => ({ scale: each, stretch: readPeriod(typed, each, Math.floor((first + last) / 2)) }));
  const period = periods.find(({ stretch }) => stretch) ?? null;
  complain(fields.period, typed && !period ? `Write a period such as ${scales[0].examples}.` : "");
  return period;
}

function filter({ movesAxis = true, fromTop = true } = {}) {
  state.search = new Search(fields.words.value);
  state.period = readPeriodField();
  const shown = (state.shown = applyFilters(state));
  const all = state[state.view].length;
  const dropped = shown.filter((row) => row.isDropped).length;
  const share = shown.length < all ? `${number(shown.length)} of ` : "";
  byId("count").textContent = share + state.count(all) + (dropped ? `, ${number(dropped)} dropped` : "");
  byId("empty").hidden = shown.length > 0;
  byId("empty").textContent = all ? "Nothing passes the filters." : `No ${NOUNS[state.view][1] ?? "events"}.`;
  if (!shown.includes(state.selected)) state.selected = state.source = null;
  timeline.reset({ fromTop });
  if (movesAxis) timeline.fit();
  select(state.selected, state.source);
}

function switchView(view) {
  const { source } = state;
  state.view = document.body.dataset.view = view;
  state.selected = source && (view === "entries" ? source.entry : source);
  filter();
}

function edit(change) {
  if (!state.selected) return;
  for (const event of state.selected.events) Object.assign(event, change);
  for (const [view, rows] of Object.entries(state.found)) {
    rows.forEach(refresh);
    state[view] = inOrder(rows);
  }
  markSaved(false);
  filter({ movesAxis: "correction" in change, fromTop: false });
}

function drop() {
  edit({ isDropped: !state.selected?.isDropped });
}

function correct() {
  const field = byId("new-date");
  const correction = readCorrection(field.value, state.selected, state.calendar);
  if (correction) return edit({ correction });
  complain(field, "Write a date such as 14 Mar 2024, 14 Mar 2024 09:14 UTC, March 2024, before 1945, 1931 to 1945, between 1931 and 1945, or unknown.");
}

function markSaved(isSaved) {
  state.isSaved = isSaved;
  byId("save").classList.toggle("due", !isSaved);
  byId("save").textContent = isSaved ? "Save" : "Save changes";
}

function listen() {
  byId("views").addEventListener("change", ({ target }) => switchView(target.value));
  byId("filters").addEventListener("input", () => filter());
  byId("open-document").addEventListener("change", ({ target }) => openDocument(state.documents[target.selectedIndex]));
  onClick("clear-filters", () => {
    byId("filters").reset();
    filter();
    fields.words.focus();
  });
  onClick("close", () => {
    select(null);
    focusList();
  });
  onClick("correct", correct);
  onClick("undo", () => {
    edit({ correction: null });
    byId("new-date").focus();
  });
  onClick("drop", drop);
  onClick("save", () => {
    save(state.documents);
    markSaved(true);
  });
  onClick("print", () => print());
  onClick("show-filters", ({ target }) => target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") !== "true"));
  onClick("show-text", () => {
    showPane(document.body.dataset.pane === "text" ? "list" : "text");
    select(state.selected, state.source);
  });
  document.addEventListener("keydown", (press) => {
    if (press.key === "Escape" && state.selected) byId("close").click();
    if (press.key !== "Enter" || !press.target.matches("input")) return;
    // Enter would submit the form, and so reload the page.
    press.preventDefault();
    if (press.target === byId("new-date")) correct();
  });
  addEventListener("beforeprint", () => fillPrintout(state));
  addEventListener("afterprint", () => byId("print-rows").replaceChildren());
  addEventListener("beforeunload", (leaving) => state.isSaved || leaving.preventDefault());
}

function start() {
  const { documents, events } = state;
  const title = documents.length === 1 ? documents[0].name : counted(documents.length, "document");
  document.title = byId("title").textContent = `Chronology of ${title}`;
  fill(byId("open-document"), documents.map(({ label }) => new Option(label)));
  byId("open-document").hidden = fields.document.hidden = documents.length < 2;
  byId("score-filter").hidden = events.every(({ item }) => item.score === undefined);
  listen();
  filter();
}

start();
