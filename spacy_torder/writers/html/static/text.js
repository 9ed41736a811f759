// One document's text, with its events, time expressions and signals marked.

// A line break within a long sentence, not followed by a blank line or a list item.
const HARD_WRAP = /\r?\n(?<=[^\n]{50}[^\s.!?:]\r?\n)(?![\s*\u2022-]|\d+[.)] )/g;

function textOf(doc, start, end) {
  // Offsets count code points, which JavaScript's strings do not.
  doc.characters ??= [...doc.text.replace(HARD_WRAP, (wrap) => " " + "\u200b".repeat(wrap.length - 1))];
  return doc.characters.slice(start, end).join("");
}

/** Cut a text wherever a mention begins or ends, since mentions may overlap. */
function* piecesOf(doc) {
  const marks = Object.entries({ event: doc.events, time: doc.times, signal: doc.signals })
    .flatMap(([kind, mentions]) => mentions.map((mention) => ({ kind, mention })))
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
  #state;

  constructor(state, select) {
    this.#state = state;
    this.#pane.addEventListener("click", ({ target }) => {
      if (target.matches(".event:not(.filtered)")) select(this.#marks.get(target).event);
    });
  }

  draw() {
    const { doc, shown, selected, relationOf } = this.#state;
    if (doc !== this.#doc) this.#open(doc);
    const visible = new Set(shown);
    const evidence = selected && selected.doc === doc ? selected.evidence : [];
    for (const [node, { start, event }] of this.#marks) {
      node.classList.toggle("evidence", evidence.some((time) => time.start <= start && start < time.end));
      if (!event) continue;
      node.classList.toggle("filtered", !visible.has(event));
      setRelation(node, relationOf?.(event));
    }
  }

  reveal() {
    const pane = this.#pane;
    const mark = pane.querySelector('[data-relation="SELECTED"]');
    if (!mark) return;
    // Not scrollIntoView, which would also scroll a notebook around the page.
    const top = mark.offsetTop - pane.scrollTop;
    if (top < 0 || top + mark.offsetHeight > pane.clientHeight) pane.scrollTop = mark.offsetTop - pane.clientHeight / 2;
  }

  #open(doc) {
    this.#doc = doc;
    this.#marks.clear();
    byId("document").selectedIndex = this.#state.documents.indexOf(doc);
    byId("written").textContent = doc.written ? `Written ${doc.written.when}` : "No creation date";
    fill(this.#pane, [...piecesOf(doc)].map(({ start, text, innermost }) => {
      const kinds = Object.keys(innermost).join(" ");
      if (!kinds) return text;
      const node = element("span", kinds, text);
      node.title = innermost.event?.when ?? innermost.time?.value ?? "";
      this.#marks.set(node, { start, event: innermost.event });
      return node;
    }));
    this.#pane.scrollTop = 0;
  }
}
