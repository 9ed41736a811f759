// A list of any length, whose rows are as high as their text. Only the blocks of rows near the
// view have content; the others keep their height, or an estimate of it.

const BLOCK = 20;
const ESTIMATED_ROW_HEIGHT = 56;

class LongList {
  #pane;
  #render;
  #items = [];
  #blocks = [];
  #filled = new Set();
  #active = null;
  /** The node of each item that has one. */
  nodes = new Map();

  constructor(pane, render) {
    this.#pane = pane;
    this.#render = render;
  }

  /** Show other items, or the same ones anew. */
  reset(items) {
    const heights = items.length === this.#items.length ? this.#blocks.map((block) => block.offsetHeight) : [];
    this.#items = items;
    this.#active = null;
    this.#filled.clear();
    this.nodes.clear();
    this.#blocks = Array.from({ length: Math.ceil(items.length / BLOCK) }, (_, n) => {
      const block = element("div");
      block.style.height = `${heights[n] || this.#itemsOf(n).length * ESTIMATED_ROW_HEIGHT}px`;
      return block;
    });
    fill(this.#pane, this.#blocks);
  }

  /** Fill the blocks near the view, and empty the others. */
  update() {
    const { scrollTop, clientHeight } = this.#pane;
    const boxes = this.#blocks.map((block) => [block.offsetTop, block.offsetTop + block.offsetHeight]);
    const near = [scrollTop - clientHeight / 2, scrollTop + clientHeight * 1.5];
    // A screen reader needs the active row, wherever it is.
    const isNeeded = (n) => overlaps(boxes[n], near) || n === this.#blockOf(this.#active);
    for (const n of this.#filled) if (!isNeeded(n)) this.#empty(n, boxes[n][1] - boxes[n][0]);
    const missing = [...boxes.keys()].filter((n) => isNeeded(n) && !this.#filled.has(n));
    missing.forEach((n) => this.#fill(n));
    // Rows that are lower than estimated bring more blocks into view.
    if (missing.length) this.update();
  }

  /** Make an item the active one, and scroll as far as it takes to see it. */
  activate(item) {
    const pane = this.#pane;
    const n = this.#blockOf((this.#active = item));
    if (n < 0) return pane.removeAttribute("aria-activedescendant");
    for (const near of [n - 1, n, n + 1]) if (this.#blocks[near] && !this.#filled.has(near)) this.#fill(near);
    const { id, offsetTop, offsetHeight } = this.nodes.get(item);
    pane.setAttribute("aria-activedescendant", id);
    pane.scrollTop = clamp(pane.scrollTop, offsetTop + offsetHeight - pane.clientHeight + 1, offsetTop);
  }

  inView() {
    const { scrollTop, clientHeight } = this.#pane;
    const isInView = ({ offsetTop, offsetHeight }) => overlaps([offsetTop, offsetTop + offsetHeight], [scrollTop, scrollTop + clientHeight]);
    return [...this.nodes].filter(([, node]) => isInView(node)).sort((a, b) => a[1].offsetTop - b[1].offsetTop).map(([item]) => item);
  }

  #blockOf(item) {
    return item ? Math.floor(this.#items.indexOf(item) / BLOCK) : -1;
  }

  #itemsOf(n) {
    return this.#items.slice(n * BLOCK, (n + 1) * BLOCK);
  }

  #fill(n) {
    this.#filled.add(n);
    this.#blocks[n].style.height = "";
    fill(this.#blocks[n], this.#itemsOf(n).map((item, i) => {
      const node = this.#render(item);
      node.setAttribute("aria-posinset", n * BLOCK + i + 1);
      node.setAttribute("aria-setsize", this.#items.length);
      this.nodes.set(item, node);
      return node;
    }));
  }

  #empty(n, height) {
    this.#filled.delete(n);
    this.#blocks[n].style.height = `${height}px`;
    this.#blocks[n].replaceChildren();
    for (const item of this.#itemsOf(n)) this.nodes.delete(item);
  }
}
