// Periods as people type them.

const tidy = (text) => text.toLowerCase().replaceAll("\u2212", "-").replace(/[\s,]+/g, " ").trim();

/** Return the stretch of a date, or of a minute. A bare time of day lies on `day`. */
function readMoment(text, scale, day) {
  const [, date, hour, minute] = /^(.*?)[ t]?(?:\b|(?<=t))([01]?\d|2[0-3]):([0-5]\d)$/.exec(text) ?? [];
  if (!hour) return scale.read(text);
  const days = date ? scale.read(date) : [day, day + 1];
  if (days?.[1] - days?.[0] !== 1) return null;
  const minutes = hour * 60 + Number(minute);
  return [days[0] + minutes / MINUTES, days[0] + (minutes + 1) / MINUTES];
}

/** Return the stretches in which a typed time begins and ends, or null. Only "A to B" has an end. */
function readTime(typed, scale, day) {
  const text = tidy(typed).replace(/^(?:on|in) /, "");
  const [, side, limit] = /^(before|after) (.+)$/.exec(text) ?? [];
  if (side) {
    // As everywhere in torder, the day that is named is included.
    const stretch = readMoment(limit, scale, day);
    return stretch && { begin: side === "before" ? [-Infinity, stretch[1]] : [stretch[0], Infinity] };
  }
  const between = /^between (.+) and (.+)$/.exec(text);
  const range = between ?? /^(?:from )?(.+?)(?: to | until | - | ?[\u2013\u2014] ?|(?<=^\d{4}|:\d\d)-(?=\d{4}$|\d\d?:))(.+)$/.exec(text);
  const begin = readMoment(range?.[1] ?? text, scale, day);
  if (!range || !begin) return begin && { begin };
  const end = readMoment(range[2], scale, Math.floor(begin[0]));
  if (!end || end[1] <= begin[0]) return null;
  return between || String(begin) === String(end) ? { begin: [begin[0], end[1]] } : { begin, end };
}

function readPeriod(typed, scale, day) {
  const time = readTime(typed, scale, day);
  return time && [time.begin[0], (time.end ?? time.begin)[1]];
}

/** Word a stretch in whole units, so that `readPeriod` gives one that holds it. */
function writePeriod(stretch, scale, unit) {
  const ends = [Math.max(stretch[0], scale.limits[0]), lastMinuteOf([0, Math.min(stretch[1], scale.limits[1])])];
  const [first, last] = ends.map((position) => scale.write(position, unit));
  if (unit !== "minute") return first === last ? first : `${first} to ${last}`;
  return tidySpaces(`${first} ${clockAt(ends[0])} to ${first === last ? "" : last} ${clockAt(ends[1])}`);
}

const tidySpaces = (text) => text.replace(/\s+/g, " ").trim();

/** Return the longest unit of the calendar in which a stretch is whole. */
function unitOf(stretch) {
  const starts = stretch.filter(Number.isFinite);
  if (!starts.every((position) => startOfMonth(monthsAt(position)) === position)) return "day";
  return starts.every((position) => monthsAt(position) % 12 === 0) ? "year" : "month";
}

/** Word whole days of the calendar, so that `readTime` gives them back. */
function writeTime({ begin, end }) {
  if (end) return `${writeTime({ begin })} to ${writeTime({ begin: end })}`;
  const ends = [begin[0], begin[1] - 1];
  const [first, last] = ends.map((day) => Number.isFinite(day) && writeDate(day, unitOf(begin)));
  if (!first || !last) return first ? `after ${first}` : `before ${last}`;
  return first === last ? first : `between ${first} and ${last}`;
}
