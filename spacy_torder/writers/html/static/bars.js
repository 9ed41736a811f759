// A date as bars: solid where the event certainly was, hatched where it may have been.

const DOT = 11;

/** Return the stretches of a date that are `possible`, `certain` and `known`; null if it is none. */
function shapeOf({ scale, begin, end }) {
  const possible = [begin[0], (end ?? begin)[1]];
  const bounds = [...begin, ...(end ?? [])];
  // A limit is the day that it names, which an open stretch begins or ends with.
  const starts = bounds.map((bound, i) => (i % 2 && !Number.isFinite(bounds[i - 1]) ? bound - 1 : bound));
  const ends = bounds.map((bound, i) => (i % 2 === 0 && !Number.isFinite(bounds[i + 1]) ? bound + 1 : bound));
  if (!bounds.some(Number.isFinite)) return null;
  const known = [Math.min(...starts.filter(Number.isFinite)), Math.max(...ends.filter(Number.isFinite))];
  const isOnOneDay = begin[1] - begin[0] <= 1;
  const lasting = end && [Math.max(begin[1] - 1, begin[0]), end[0] + 1];
  const certain = lasting?.[0] < lasting?.[1] ? lasting : (isOnOneDay ? begin : null);
  return { scale, possible, certain, known, lasts: Boolean(end) };
}

/** Return the first and last known position of some rows on a scale, or null if they have none. */
function extentOf(rows, scale) {
  let [first, last] = [Infinity, -Infinity];
  for (const { shape } of rows) {
    if (shape?.scale === scale) [first, last] = [Math.min(first, shape.known[0]), Math.max(last, shape.known[1])];
  }
  return first < last ? [first, last] : null;
}

/** Return the left edge and width of a stretch. It is cut to the view, but never too thin to see. */
function pixelsOf(stretch, axis, least = DOT) {
  const [left, right] = stretch.map((position) => clamp(axis.x(position), -DOT, axis.width + DOT));
  const width = Math.max(right - left, least);
  return [(left + right - width) / 2, width];
}

function barsOf({ shape, date }, axis) {
  if (!shape) return [];
  if (shape.scale !== axis.scale) return [element("span", "note", "on another axis")];
  const { possible, certain, lasts } = shape;
  if (possible[1] <= axis.first) return [element("span", "note", "\u2190 earlier")];
  if (possible[0] >= axis.last) return [element("span", "note later", "later \u2192")];
  const bar = (kind, stretch, least) => {
    const node = placed(element("i", `bar ${kind}`), ...pixelsOf(stretch, axis, least));
    node.classList.toggle("inferred", !date.stated);
    node.classList.toggle("lasting", lasts);
    node.classList.toggle("open-start", stretch[0] === -Infinity);
    node.classList.toggle("open-end", stretch[1] === Infinity);
    return node;
  };
  // Among hours, knowing only the day is uncertain too.
  const hidesHour = !lasts && axis.step.unit === "minute" && possible[1] - possible[0] > 1.5 / MINUTES;
  const isExact = certain && holds(certain, possible) && !hidesHour;
  if (isExact || pixelsOf(possible, axis)[1] === DOT) return [bar("certain", possible)];
  // A small certain part must not hide the uncertain one around it.
  return [bar("possible", possible), ...(lasts && certain ? [bar("certain", certain, DOT / 3)] : [])];
}
