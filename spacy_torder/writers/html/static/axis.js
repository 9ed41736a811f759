// The part of a scale that is in view, and its ticks.

const NARROWEST_VIEW = 10 / MINUTES;
const TICK_GAPS = { minute: 46, day: 50, month: 36, year: 42 };

class Axis {
  scale = null;
  first = 0;
  last = 1;
  width = 0;

  x(position) {
    return ((position - this.first) / (this.last - this.first)) * this.width;
  }

  get step() {
    const perDay = this.width / (this.last - this.first);
    const { steps } = this.scale;
    return steps.find(({ unit, size }) => size * DAYS_IN[unit] * perDay >= TICK_GAPS[unit]) ?? steps.at(-1);
  }

  /** The view in words, to a unit that is small beside it. */
  get period() {
    const span = this.last - this.first;
    const unit = ["year", "month", "day"].find((longest) => span > 4 * DAYS_IN[longest]) ?? "minute";
    return writePeriod([this.first, this.last], this.scale, unit);
  }

  fit([first, last]) {
    this.#show((first + last) / 2, (last - first) * 1.18);
  }

  /** Narrow the view by `factor`, keeping in place the point at `share` of its width. */
  zoom(factor, share) {
    const before = this.last - this.first;
    const span = this.#allowed(before / factor);
    this.#show(this.first + before * share + span * (0.5 - share), span);
  }

  pan(share) {
    const span = this.last - this.first;
    this.#show(this.first + span * (0.5 + share), span);
  }

  /** Each tick has the `stretch` up to the next. */
  ticks() {
    const { scale, step } = this;
    const [first, last] = [Math.max(this.first, scale.limits[0]), Math.min(this.last, lastMinuteOf(scale.limits))];
    const positions = scale.ticks(step, first, last + step.size * DAYS_IN[step.unit] * 1.1);
    const ticks = positions.filter((position) => position <= last).map((position, i) => {
      const [label, period] = scale.labels(position, step.unit);
      return { x: this.x(position), label, period, stretch: [position, positions[i + 1]] };
    });
    // A period is named where it begins. The first yields if the next leaves it no room.
    const room = step.unit === "minute" ? TICK_GAPS.minute * 1.7 : 0;
    const named = ticks.filter((tick, i) => tick.period !== ticks[i - 1]?.period);
    const shown = named.filter((tick, i) => (named[i + 1]?.x ?? this.width) - tick.x >= room);
    return ticks.map((tick) => ({ ...tick, period: shown.includes(tick) ? tick.period : "" }));
  }

  #allowed(span) {
    const [first, last] = this.scale.limits;
    return clamp(span, NARROWEST_VIEW, (last - first) * 1.2);
  }

  #show(middle, span) {
    this.first = clamp(middle, ...this.scale.limits) - this.#allowed(span) / 2;
    this.last = this.first + this.#allowed(span);
  }
}
