// The rows beside the axis. Moving the axis picks a period, and the list follows it.

const ZOOM = 2;

/** A log is about its hours, which one earlier date in its summary would squeeze into a dot. */
function mainRows(rows, scale) {
  const dated = rows.filter(({ shape }) => shape?.scale === scale);
  const timed = dated.filter(({ shape }) => shape.possible[1] - shape.possible[0] < 1);
  if (timed.length < 2) return rows;
  const hours = extentOf(timed, scale);
  return dated.filter(({ shape }) => overlaps(shape.known, hours)).length * 2 > dated.length ? timed : rows;
}

class TimelineView {
  #pane = byId("list");
  #list = new LongList(this.#pane, (row) => this.#newRow(row));
  #axis = new Axis();
  #state;
  #actions;

  constructor(state, actions) {
    this.#state = state;
    this.#actions = actions;
    this.#listen();
    this.#listenForDrags(this.#pane);
    this.#listenForDrags(byId("axis"));
    new ResizeObserver(() => this.draw()).observe(this.#pane);
  }

  get axis() {
    return this.#axis;
  }

  /** Draw the rows anew, after they have changed. */
  reset({ fromTop }) {
    const top = fromTop ? 0 : this.#pane.scrollTop;
    this.#list.reset(this.#state.shown);
    this.#pane.scrollTop = top;
  }

  /** Show the period, or else the rows on one scale: the selected row's, or the commonest. */
  fit({ whole = false } = {}) {
    const { shown, selected, period } = this.#state;
    const counts = [...tally(shown.map((row) => row.shape?.scale).filter(Boolean))];
    const [commonest] = counts.reduce((best, count) => (count[1] > best[1] ? count : best), [null, 0]);
    this.#axis.scale = period?.scale ?? selected?.shape?.scale ?? commonest;
    if (period?.stretch.every(Number.isFinite)) this.#axis.fit(period.stretch);
    else this.#fitTo(whole ? shown : mainRows(shown, this.#axis.scale));
  }

  /** Scroll to the selected row, and change to its scale. */
  reveal() {
    const { selected } = this.#state;
    this.#list.activate(selected);
    if (selected?.shape && selected.shape.scale !== this.#axis.scale) this.fit();
  }

  draw() {
    this.#axis.width = byId("axis").clientWidth;
    if (!this.#axis.width) return;
    this.#drawAxis();
    this.#list.update();
    for (const [row, node] of this.#list.nodes) updateRow(node, row, this.#state, this.#axis);
  }

  #fitTo(rows) {
    const extent = extentOf(rows, this.#axis.scale);
    if (!extent) return false;
    // A single day gets its neighbours, and a single minute its hour.
    const least = extent.every(Number.isInteger) ? 7 : 1 / 24;
    const extra = Math.max(least - (extent[1] - extent[0]), 0) / 2;
    this.#axis.fit([extent[0] - extra, extent[1] + extra]);
    return true;
  }

  #follow() {
    const { scale, first, last, period } = this.#axis;
    const all = extentOf(this.#state[this.#state.view], scale);
    this.#actions.follow(holds([first, last], all) ? "" : period);
  }

  #zoom(factor, share) {
    const axis = this.#axis;
    if (!axis.scale) return;
    // By default, keep the selected row in place, or else the first dated row in view.
    const { shape } = [this.#state.selected, ...this.#list.inView()].find((row) => row?.shape?.scale === axis.scale) ?? {};
    const focus = shape ? axis.x((shape.known[0] + shape.known[1]) / 2) / axis.width : -1;
    axis.zoom(factor, share ?? (focus >= 0 && focus <= 1 ? focus : 0.5));
    this.#follow();
  }

  #fitAll() {
    this.#actions.pick("");
    this.fit({ whole: true });
    this.draw();
  }

  #zoomTo(rows) {
    if (this.#fitTo(rows)) this.#follow();
  }

  #pan(share) {
    if (!this.#axis.scale) return;
    this.#axis.pan(share);
    this.#follow();
  }

  #drawAxis() {
    const { selected, doc } = this.#state;
    const axis = this.#axis;
    byId("measure").textContent = axis.scale?.name ?? "";
    const ticks = axis.scale ? axis.ticks() : [];
    const labelled = ticks.filter(({ x }) => x < axis.width - TICK_GAPS[axis.step.unit] * 0.8);
    fill(byId("axis"), labelled.map(({ x, label, period, stretch }) => {
      const tick = placed(element("span", "tick", element("b", "", period), label), x);
      tick.addEventListener("click", () => this.#actions.pick(writePeriod(stretch, axis.scale, axis.step.unit)));
      return tick;
    }));
    const marks = ticks.map(({ x }) => placed(element("i", "rule"), x));
    if (selected?.shape?.scale === axis.scale) marks.push(placed(element("i", "band"), ...pixelsOf(selected.shape.possible, axis)));
    const written = doc?.written && axis.scale?.kind === "calendar" ? axis.x(doc.written.day + 0.5) : -1;
    // Among hours, a line would claim a time of day.
    if (written >= 0 && written < axis.width && axis.step.unit !== "minute") marks.push(placed(element("i", "written"), written));
    fill(byId("grid"), marks);
  }

  #newRow(row) {
    const node = newRow(row, this.#state);
    node.addEventListener("click", () => this.#actions.select(row));
    node.addEventListener("dblclick", () => this.#zoomTo([row]));
    return node;
  }

  #move(steps) {
    const { shown, selected } = this.#state;
    const start = Number.isFinite(steps) ? shown.indexOf(this.#list.inView()[0]) : steps;
    const index = selected ? shown.indexOf(selected) + steps : start;
    if (shown.length) this.#actions.select(shown[clamp(index, 0, shown.length - 1)]);
  }

  #listen() {
    const page = () => Math.max(this.#list.inView().length - 1, 1);
    const keys = {
      arrowdown: () => this.#move(1),
      arrowup: () => this.#move(-1),
      pagedown: () => this.#move(page()),
      pageup: () => this.#move(-page()),
      home: () => this.#move(-Infinity),
      end: () => this.#move(Infinity),
      arrowleft: () => this.#pan(-0.2),
      arrowright: () => this.#pan(0.2),
      enter: () => this.#zoomTo([this.#state.selected].filter(Boolean)),
      delete: () => this.#actions.drop(),
      "+": () => this.#zoom(ZOOM),
      "=": () => this.#zoom(ZOOM),
      "-": () => this.#zoom(1 / ZOOM),
      0: () => this.#fitAll(),
      f: () => this.#zoomTo(this.#list.inView()),
    };
    for (const [id, key] of Object.entries({ "zoom-in": "+", "zoom-out": "-", "fit-all": 0, "fit-rows": "f" })) onClick(id, keys[key]);
    this.#pane.addEventListener("keydown", (press) => {
      const action = keys[press.key.toLowerCase()];
      if (press.ctrlKey || press.metaKey || press.altKey || !action) return;
      press.preventDefault();
      action();
    });
    this.#pane.addEventListener("scroll", () => this.draw());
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
      x = this.#axis.scale && pointer.target.closest(".track") ? pointer.clientX : null;
    });
    area.addEventListener("pointermove", (pointer) => {
      if (pointer.buttons !== 1) x = null;
      if (x === null || (!area.hasPointerCapture(pointer.pointerId) && Math.abs(pointer.clientX - x) < 5)) return;
      // Capturing also keeps the end of the drag from counting as a click.
      area.setPointerCapture(pointer.pointerId);
      this.#axis.pan((x - pointer.clientX) / this.#axis.width);
      this.draw();
      x = pointer.clientX;
    });
    // The list follows only now, so that no row vanishes from under the pointer.
    area.addEventListener("lostpointercapture", ({ target }) => target === area && this.#follow());
  }
}
