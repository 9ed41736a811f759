// One document's text, with the sources of the rows, its time expressions and its markup marked.

function textOf(doc, start, end) {
  if (!doc.characters) {
    // Offsets count code points, which JavaScript's strings do not.
    doc.characters = [...doc.record.text];
    for (const [first, last] of doc.wraps) doc.characters.fill("", first, last)[first] = " ";
  }
  return doc.characters.slice(start, end).join("");
}

/** Cut a text wherever a mark begins or ends, since marks may overlap. */
function* piecesOf(doc, events) {
  const ranges = (all) => all.map(([start, end]) => ({ start, end }));
  const { timexes = [], signals = [] } = doc.record;
  const marks = Object.entries({
    event: events, time: timexes, signal: signals, markup: ranges(doc.masked),
    statement: ranges(events.flatMap((event) => event.statement)),
  }).flatMap(([kind, mentions]) => mentions.map((mention) => ({ kind, mention })))
    .sort((a, b) => a.mention.start - b.mention.start || b.mention.end - a.mention.end);
  const edges = marks.flatMap(({ mention }) => [mention.start, mention.end]);
  const cuts = [...new Set([0, ...edges])].sort((a, b) => a - b);
  let [open, next] = [[], 0];
  for (const [i, start] of cuts.entries()) {
    while (marks[next]?.mention.start === start) open.push(marks[next++]);
    open = open.filter(({ mention }) => mention.end > start);
    const innermost = Object.fromEntries(open.map(({ kind, mention }) => [kind, mention]));
    yield { start, text: textOf(doc, start, cuts[i + 1]), innermost };
  }
}

class TextView {
  #pane = byId("text");
  #marks = new Map();
  #doc;
  #view;
  #state;

  constructor(state, select) {
    this.#state = state;
    this.#pane.addEventListener("click", ({ target }) => {
      const event = target.matches(".event:not(.filtered)") && this.#marks.get(target).event;
      if (event) select(this.#rowOf(event), event);
    });
  }

  draw() {
    const { doc, view, shown, selected, source, relationOf } = this.#state;
    if (!doc) return;
    if (doc !== this.#doc || view !== this.#view) this.#open(doc, view);
    const visible = new Set(shown);
    const { evidence = [], statement = [] } = source?.doc === doc ? source : {};
    for (const [node, { start, event }] of this.#marks) {
      node.classList.toggle("evidence", evidence.some((time) => time.start <= start && start < time.end));
      node.classList.toggle("told", statement.some(([first, last]) => first <= start && start < last));
      if (!event) continue;
      const row = this.#rowOf(event);
      node.classList.toggle("filtered", !visible.has(row));
      node.classList.toggle("dropped", event.isDropped);
      setRelation(node, row === selected ? "SELECTED" : relationOf?.(event));
    }
  }

  /** Scroll to the first of some mentions, and if they fit, to the others too. */
  reveal(mentions) {
    const pane = this.#pane;
    const marks = [...this.#marks];
    const nodes = mentions.map((mention) => marks.find(([, { start }]) => start === mention.start)?.[0]).filter(Boolean);
    if (!nodes.length) return;
    const boxOf = (some) => [Math.min(...some.map((node) => node.offsetTop)), Math.max(...some.map((node) => node.offsetTop + node.offsetHeight))];
    const fits = ([top, bottom]) => bottom - top <= pane.clientHeight;
    const [top, bottom] = fits(boxOf(nodes)) ? boxOf(nodes) : boxOf(nodes.slice(0, 1));
    // Not scrollIntoView, which would also scroll a notebook around the page.
    if (!holds([pane.scrollTop, pane.scrollTop + pane.clientHeight], [top, bottom])) pane.scrollTop = (top + bottom - pane.clientHeight) / 2;
  }

  #rowOf(event) {
    return this.#state.view === "entries" ? event.entry : event;
  }

  #open(doc, view) {
    [this.#doc, this.#view] = [doc, view];
    this.#marks.clear();
    byId("open-document").selectedIndex = doc.number;
    byId("written").textContent = doc.written ? `Written ${doc.written.when}` : "No creation date";
    const events = doc.events.filter((event) => this.#rowOf(event));
    fill(this.#pane, [...piecesOf(doc, events)].map(({ start, text, innermost }) => {
      const kinds = Object.keys(innermost).join(" ");
      if (!kinds) return text;
      const node = element("span", kinds, text);
      if (innermost.time?.value) node.title = innermost.time.value;
      this.#marks.set(node, { start, event: innermost.event });
      return node;
    }));
    this.#pane.scrollTop = 0;
  }
}
