// The date axis. Day d, as in Python's date.toordinal(), covers the positions from d to d + 1.

const MINUTES = 1440;
const UNIX_EPOCH = 719163;
const CALENDAR = [1, 3652060];
const NARROWEST_VIEW = 10 / MINUTES;
const TICK_GAPS = { minute: 44, day: 48, month: 34, year: 40 };
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAYS_IN = { minute: 1 / MINUTES, day: 1, month: 30.44, year: 365.25 };
const STEPS = Object.entries({
  minute: [1, 5, 15, 30, 60, 120, 180, 360, 720],
  day: [1, 2, 7, 14],
  month: [1, 2, 3, 6],
  year: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000],
}).flatMap(([unit, sizes]) => sizes.map((size) => ({ unit, size })));

const dateAt = (position) => new Date(Math.round((position - UNIX_EPOCH) * MINUTES) * 60000);

function startOfMonth(months) {
  // Date.UTC would read the years 0 to 99 as 1900 to 1999.
  return new Date(0).setUTCFullYear(Math.floor(months / 12), months % 12, 1) / 864e5 + UNIX_EPOCH;
}

function* tickPositions({ unit, size }, first, last) {
  if (unit === "minute" || unit === "day") {
    const perDay = unit === "minute" ? MINUTES : 1;
    // Day 1 is a Monday, and so is every weekly tick.
    for (let i = Math.ceil(((first - 1) * perDay) / size); 1 + (i * size) / perDay <= last; i++) {
      yield 1 + (i * size) / perDay;
    }
    return;
  }
  const stride = unit === "year" ? size * 12 : size;
  const date = dateAt(first);
  const start = date.getUTCFullYear() * 12 + date.getUTCMonth();
  for (let months = start - (start % stride); startOfMonth(months) <= last; months += stride) {
    if (startOfMonth(months) >= first) yield startOfMonth(months);
  }
}

/** Return a tick's own label, and that of the longer period around it. */
function tickLabels(position, unit) {
  const date = dateAt(position);
  const [year, month] = [String(date.getUTCFullYear()), MONTHS[date.getUTCMonth()]];
  const day = `${date.getUTCDate()} ${month}`;
  if (unit === "minute") return [date.toISOString().slice(11, 16), `${day} ${year}`];
  return unit === "year" ? [year, ""] : [unit === "day" ? day : month, year];
}

class Axis {
  first = UNIX_EPOCH;
  last = UNIX_EPOCH + 1;
  width = 0;

  x(position) {
    return ((position - this.first) / (this.last - this.first)) * this.width;
  }

  get step() {
    const perDay = this.width / (this.last - this.first);
    return STEPS.find(({ unit, size }) => size * DAYS_IN[unit] * perDay >= TICK_GAPS[unit]) ?? STEPS.at(-1);
  }

  fit(first, last) {
    const margin = (last - first) * 0.09;
    this.#show((first + last) / 2, last - first + 2 * margin);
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

  ticks() {
    const step = this.step;
    const [first, last] = [Math.max(this.first, CALENDAR[0]), Math.min(this.last, CALENDAR[1] - 1e-4)];
    const ticks = [...tickPositions(step, first, last)].map((position) => {
      const [label, period] = tickLabels(position, step.unit);
      return { x: this.x(position), label, period };
    });
    // A period is named where it begins. The first yields if the next leaves it no room.
    const room = step.unit === "minute" ? TICK_GAPS.minute * 1.7 : 0;
    const named = ticks.filter((tick, i) => tick.period !== ticks[i - 1]?.period);
    const shown = named.filter((tick, i) => (named[i + 1]?.x ?? this.width) - tick.x >= room);
    return ticks.map((tick) => ({ ...tick, period: shown.includes(tick) ? tick.period : "" }));
  }

  #allowed(span) {
    return clamp(span, NARROWEST_VIEW, CALENDAR[1] * 1.2);
  }

  #show(middle, span) {
    this.first = clamp(middle, ...CALENDAR) - this.#allowed(span) / 2;
    this.last = this.first + this.#allowed(span);
  }
}
