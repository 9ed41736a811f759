// The list of events beside the axis. Only the rows in view exist, so its length costs nothing.

const SPARE_ROWS = 6;
const ZOOM = 2;
const RELATION_WORDS = {
  BEFORE: "before", AFTER: "after", INCLUDES: "spans it", IS_INCLUDED: "during", SIMULTANEOUS: "same time",
};

class TimelineView {
  #list = byId("list");
  #rows = new Map();
  #axis = new Axis();
  #state;
  #select;
  #hasDates = false;

  constructor(state, select) {
    this.#state = state;
    this.#select = select;
    this.#listen();
    this.#listenForDrags(this.#list);
    this.#listenForDrags(byId("axis"));
    new ResizeObserver(() => this.draw()).observe(this.#list);
  }

  /** Start again from the top, after the events to show have changed. */
  reset() {
    byId("rows").style.setProperty("--count", this.#state.shown.length);
    this.#list.scrollTop = 0;
    this.#hasDates = this.#state.shown.some((event) => event.shape);
    this.#fit(this.#state.shown);
  }

  draw() {
    this.#axis.width = byId("axis").clientWidth;
    if (!this.#axis.width) return;
    this.#drawAxis();
    this.#drawRows();
  }

  /** Scroll and pan as far as it takes to see the selected event. */
  reveal() {
    const { shown, selected } = this.#state;
    if (!selected) return;
    const [list, axis, height] = [this.#list, this.#axis, this.#rowHeight];
    const top = shown.indexOf(selected) * height;
    list.scrollTop = clamp(list.scrollTop, top + height - list.clientHeight, top);
    const [first, last] = selected.shape?.possible ?? [];
    if (last <= axis.first || first >= axis.last) {
      const nearest = last <= axis.first ? last : first;
      axis.pan((nearest - axis.first) / (axis.last - axis.first) - 0.5);
    }
  }

  get #rowHeight() {
    return byId("rows").getBoundingClientRect().height / this.#state.shown.length || 1;
  }

  #inView(spare = 0) {
    const { scrollTop, clientHeight } = this.#list;
    const first = Math.max(Math.floor(scrollTop / this.#rowHeight) - spare, 0);
    const last = Math.ceil((scrollTop + clientHeight) / this.#rowHeight) + spare;
    return { first, events: this.#state.shown.slice(first, last) };
  }

  #fit(events) {
    const extent = extentOf(events);
    if (extent) {
      // Events that lie within one day get all of it; a single day gets its neighbours.
      const [first, last] = [Math.floor(extent[0]), Math.ceil(extent[1])];
      const hasClock = events.some((event) => event.shape && event.minutes);
      const extra = hasClock ? 0 : Math.max(7 - (last - first), 0) / 2;
      this.#axis.fit(first - extra, last + extra);
    }
    this.draw();
  }

  #zoom(factor, share) {
    // By default, keep the selected event in place, or else the first dated row in view.
    const { shape } = [this.#state.selected, ...this.#inView().events].find((event) => event?.shape) ?? {};
    const focus = shape ? this.#axis.x((shape.known[0] + shape.known[1]) / 2) / this.#axis.width : -1;
    this.#axis.zoom(factor, share ?? (focus >= 0 && focus <= 1 ? focus : 0.5));
    this.draw();
  }

  #pan(share) {
    this.#axis.pan(share);
    this.draw();
  }

  #drawAxis() {
    const { selected, doc } = this.#state;
    const axis = this.#axis;
    const ticks = this.#hasDates ? axis.ticks() : [];
    const labelled = ticks.filter(({ x }) => x < axis.width - TICK_GAPS[axis.step.unit] * 0.8);
    fill(byId("axis"), labelled.map(({ x, label, period }) =>
      placed(element("span", "tick", element("b", "", period), label), x)));
    const marks = ticks.map(({ x }) => placed(element("i", "rule"), x));
    if (selected?.shape) marks.push(placed(element("i", "band"), ...pixelsOf(selected.shape.possible, axis)));
    const written = doc?.written && this.#hasDates ? axis.x(doc.written.day + 0.5) : -1;
    // Among hours, a line would claim a time of day.
    if (written >= 0 && written < axis.width && axis.step.unit !== "minute") {
      marks.push(placed(element("span", "written", "written"), written));
    }
    fill(byId("grid"), marks);
  }

  #drawRows() {
    const { shown, selected, relationOf } = this.#state;
    const { first, events } = this.#inView(SPARE_ROWS);
    const indexes = new Map(events.map((event, i) => [event, first + i]));
    // A screen reader needs the selected row, wherever it is.
    if (selected && !indexes.has(selected)) indexes.set(selected, shown.indexOf(selected));
    for (const [event, row] of this.#rows) {
      if (indexes.has(event)) continue;
      row.remove();
      this.#rows.delete(event);
    }
    // Rows that stay are left in place: one that moved would lose a click or a touch.
    let next = null;
    for (const [event, index] of [...indexes].sort((a, b) => b[1] - a[1])) {
      if (!this.#rows.has(event)) this.#rows.set(event, byId("rows").insertBefore(this.#newRow(event), next));
      const row = (next = this.#rows.get(event));
      const relation = relationOf?.(event);
      const isSameDay = relation === "VAGUE" && induce(event, selected) === "SAME_DAY";
      row.style.setProperty("--index", index);
      row.setAttribute("aria-posinset", index + 1);
      row.setAttribute("aria-setsize", shown.length);
      row.setAttribute("aria-selected", event === selected);
      setRelation(row, relation);
      row.querySelector(".pill").textContent = isSameDay ? "same day" : (RELATION_WORDS[relation] ?? "");
      fill(row.lastChild, barsOf(event, this.#axis));
    }
    if (selected) this.#list.setAttribute("aria-activedescendant", this.#rows.get(selected).id);
    else this.#list.removeAttribute("aria-activedescendant");
  }

  #newRow(event) {
    const [before, word, after] = event.words;
    // The lead is cut at its start, by a right-to-left box that would move a plain final space.
    const lead = Object.assign(element("bdi", "", before.replace(/ $/, "\u00a0")), { dir: "ltr" });
    const clause = element("div", "clause",
      element("span", "", lead), element("b", "", word), element("span", "", after));
    clause.style.setProperty("--letters", after.length);
    const about = element("div", "about", element("span", "when", event.when));
    if (event.remark) about.append(element("span", "remark", event.remark));
    if (this.#state.documents.length > 1) about.append(element("span", "source", event.doc.name));
    about.append(element("span", "pill"));
    const track = element("div", "track");
    track.setAttribute("aria-hidden", true);
    const row = element("div", "lane row", element("div", "label", clause, about), track);
    row.firstChild.title = `${event.words.join("")}\n${event.when}`;
    row.id = `event-${event.id}`;
    row.setAttribute("role", "option");
    row.addEventListener("click", () => this.#select(event));
    row.addEventListener("dblclick", () => this.#fit([event]));
    return row;
  }

  #move(rows) {
    const { shown, selected } = this.#state;
    const start = Number.isFinite(rows) ? this.#inView().first : rows;
    const index = selected ? shown.indexOf(selected) + rows : start;
    if (shown.length) this.#select(shown[clamp(index, 0, shown.length - 1)]);
  }

  #listen() {
    const page = () => Math.max(this.#inView().events.length - 1, 1);
    const keys = {
      ArrowDown: () => this.#move(1),
      ArrowUp: () => this.#move(-1),
      PageDown: () => this.#move(page()),
      PageUp: () => this.#move(-page()),
      Home: () => this.#move(-Infinity),
      End: () => this.#move(Infinity),
      ArrowLeft: () => this.#pan(-0.2),
      ArrowRight: () => this.#pan(0.2),
      Enter: () => this.#state.selected && this.#fit([this.#state.selected]),
      "+": () => this.#zoom(ZOOM),
      "=": () => this.#zoom(ZOOM),
      "-": () => this.#zoom(1 / ZOOM),
      0: () => this.#fit(this.#state.shown),
      f: () => this.#fit(this.#inView().events),
      F: () => this.#fit(this.#inView().events),
    };
    for (const [id, key] of Object.entries({ "zoom-in": "+", "zoom-out": "-", "fit-all": 0, "fit-rows": "f" })) {
      byId(id).addEventListener("click", keys[key]);
    }
    this.#list.addEventListener("keydown", (press) => {
      if (press.ctrlKey || press.metaKey || press.altKey || !keys[press.key]) return;
      press.preventDefault();
      keys[press.key]();
    });
    this.#list.addEventListener("scroll", () => this.#drawRows());
    byId("timeline").addEventListener("wheel", (wheel) => {
      if (!wheel.ctrlKey && !wheel.metaKey) return;
      wheel.preventDefault();
      const { left, width } = byId("axis").getBoundingClientRect();
      this.#zoom(ZOOM ** (clamp(-wheel.deltaY, -60, 60) / 100), clamp((wheel.clientX - left) / width, 0, 1));
    }, { passive: false });
  }

  #listenForDrags(area) {
    let x = null;
    area.addEventListener("pointerdown", (pointer) => {
      x = pointer.target.closest(".track") ? pointer.clientX : null;
    });
    area.addEventListener("pointermove", (pointer) => {
      if (pointer.buttons !== 1) x = null;
      if (x === null || (!area.hasPointerCapture(pointer.pointerId) && Math.abs(pointer.clientX - x) < 5)) return;
      // Capturing also keeps the end of the drag from counting as a click on a row.
      area.setPointerCapture(pointer.pointerId);
      this.#pan((x - pointer.clientX) / this.#axis.width);
      x = pointer.clientX;
    });
  }
}
