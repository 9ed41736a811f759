// Read the data, hold the state, and redraw the views when it changes.

function load() {
  const { documents, events } = JSON.parse(byId("data").textContent);
  for (const doc of documents) doc.events = [];
  for (const [id, event] of events.entries()) {
    const doc = documents[event.doc];
    const { start, end, clause, negated, modality } = event;
    const words = [[clause.start, start], [start, end], [end, clause.end]]
      .map((range) => textOf(doc, ...range).replace(/[\s\u200b]+/g, " "));
    const remark = [negated && "negated", modality !== null && "hypothetical"].filter(Boolean).join(", ");
    doc.events.push(Object.assign(event, { id, doc, words, remark, shape: shapeOf(event) }));
  }
  return { documents, events, doc: documents[0], shown: events, selected: null, relationOf: null };
}

const state = load();
const timeline = new TimelineView(state, select);
const text = new TextView(state, (event) => {
  select(event);
  byId("list").focus({ preventScroll: true });
});

function select(event) {
  state.selected = event;
  state.relationOf = event && relationsTo(event);
  if (event) state.doc = event.doc;
  draw();
}

function draw() {
  // The details come first: their height decides how much of the other views is left.
  drawDetails(state);
  text.draw();
  text.reveal();
  timeline.reveal();
  timeline.draw();
}

function filter() {
  const { events } = state;
  const shown = (state.shown = applyFilters(state));
  if (!shown.includes(state.selected)) state.selected = state.relationOf = null;
  const share = shown.length < events.length ? `${number(shown.length)} of ` : "";
  byId("count").textContent = share + counted(events.length, "event");
  byId("empty").hidden = shown.length > 0;
  byId("empty").textContent = events.length ? "No event passes the filters." : "No events.";
  timeline.reset();
  draw();
}

function toggle(button, attribute) {
  const isOn = button.getAttribute(attribute) !== "true";
  button.setAttribute(attribute, isOn);
  return isOn;
}

function start() {
  const { documents } = state;
  const title = documents.length === 1 ? documents[0].name : counted(documents.length, "document");
  byId("title").textContent = title;
  document.title = `Timeline: ${title}`;

  const picker = byId("document");
  fill(picker, documents.map(({ name }) => new Option(name)));
  picker.hidden = documents.length < 2;
  picker.addEventListener("change", () => {
    state.doc = documents[picker.selectedIndex];
    if (byId("filters").elements.only.checked) filter();
    else draw();
  });
  byId("clear").addEventListener("click", () => {
    select(null);
    byId("list").focus({ preventScroll: true });
  });
  byId("show-filters").addEventListener("click", ({ target }) => toggle(target, "aria-expanded"));
  byId("show-text").addEventListener("click", ({ target }) => {
    document.body.dataset.pane = toggle(target, "aria-pressed") ? "text" : "timeline";
    draw();
  });
  document.addEventListener("keydown", (press) => press.key === "Escape" && select(null));
  setUpFilters(state, filter);
  filter();
}

start();
