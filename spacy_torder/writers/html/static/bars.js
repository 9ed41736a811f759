// An anchor as bars: solid where the event certainly was, hatched where it may have been.

const DOT = 10.5;

/** Return the `possible` and `certain` stretches of the axis, or null for an undated event. */
function shapeOf({ bounds, multiDay, minutes }) {
  if (bounds.every((bound) => bound === null)) return null;
  const [earliestBegin, latestBegin, earliestEnd, latestEnd] = bounds;
  const possible = [earliestBegin ?? -Infinity, (latestEnd ?? Infinity) + 1];
  const begunBy = Math.min(latestBegin ?? Infinity, latestEnd ?? Infinity);
  const lastsTo = Math.max(earliestEnd ?? -Infinity, earliestBegin ?? -Infinity);
  const certain = begunBy <= lastsTo ? [begunBy, lastsTo + 1] : null;
  if (certain && !multiDay && minutes) {
    const time = [begunBy + minutes[0] / MINUTES, begunBy + (minutes[1] + 1) / MINUTES];
    return { possible: time, certain: time, known: time, toTheMinute: minutes[0] === minutes[1] };
  }
  const days = bounds.filter((bound) => bound !== null);
  return { possible, certain, known: [Math.min(...days), Math.max(...days) + 1] };
}

/** Return the first and last known position of some events, or null if they have none. */
function extentOf(events) {
  let [first, last] = [Infinity, -Infinity];
  for (const { shape } of events) {
    if (shape) [first, last] = [Math.min(first, shape.known[0]), Math.max(last, shape.known[1])];
  }
  return first < last ? [first, last] : null;
}

/** Return the left edge and width of a stretch. It is cut to the view, but never too thin to see. */
function pixelsOf(stretch, axis, least = DOT) {
  const [left, right] = stretch.map((position) => clamp(axis.x(position), -DOT, axis.width + DOT));
  const width = Math.max(right - left, least);
  return [(left + right - width) / 2, width];
}

function barsOf({ shape, multiDay }, axis) {
  if (!shape) return [element("span", "note undated", "no date")];
  const [first, last] = shape.possible;
  if (last <= axis.first) return [element("span", "note", "\u2190 earlier")];
  if (first >= axis.last) return [element("span", "note later", "later \u2192")];
  const bar = (kind, stretch, least) => {
    const [left, width] = pixelsOf(stretch, axis, least);
    const node = placed(element("i", `bar ${kind}`), left, width);
    node.classList.toggle("lasting", multiDay);
    node.classList.toggle("small", width === DOT);
    node.classList.toggle("open-start", stretch[0] === -Infinity);
    node.classList.toggle("open-end", stretch[1] === Infinity);
    return node;
  };
  // Among hours, knowing only the day is uncertain too.
  const hidesHour = !multiDay && !shape.toTheMinute && axis.step.unit === "minute";
  if (!shape.certain || hidesHour) return [bar("possible", shape.possible)];
  const isExact = shape.certain[0] === first && shape.certain[1] === last;
  if (isExact) return [bar("certain", shape.certain)];
  // A small certain part must not hide the uncertain one around it.
  return [bar("possible", shape.possible), bar("certain", shape.certain, DOT / 3)];
}
