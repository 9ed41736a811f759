// A reviewer's corrections. They belong to event words, so an entry and its words always agree.

const UNDATED = { when: "date unknown", stated: false, begin: [-Infinity, Infinity], anchor: "unknown" };

/** Work out what a row shows from what Python found and what the reviewer did. */
function refresh(row) {
  const correction = row.events.find((event) => event.correction)?.correction ?? null;
  const date = correction ?? row.found;
  if (date !== row.date) row.shape = shapeOf(date);
  Object.assign(row, { correction, date, isDropped: row.events.every((event) => event.isDropped) });
}

/** Return a row's date as the reviewer could have typed it. */
function typedDate({ date }) {
  return [typedDays(date), date.clock?.when].filter(Boolean).join(", ");
}

function typedDays(date) {
  if (date.scale?.kind !== "calendar") return "";
  if (date.clock?.day) return writeDate(date.clock.day, "day");
  const days = ([first, last]) => [Math.floor(first + SLACK), Math.ceil(last - SLACK)];
  const [begin, end] = [days(date.begin), date.end && days(date.end)];
  const isPlain = (stretch) => !/^(between|before|after)/.test(writeTime({ begin: stretch }));
  if (!begin.some(Number.isFinite)) return "";
  return writeTime({ begin, end: end?.every(Number.isFinite) && isPlain(begin) && isPlain(end) ? end : null });
}

/** Return the date that a reviewer typed for a row, or null if it is none. */
function readCorrection(typed, { date }, calendar) {
  if (/^(date )?unknown$/.test(tidy(typed))) return UNDATED;
  const [words, clock] = splitClock(typed, date.clock);
  const days = words || (clock && typedDays(date));
  if (clock && !days) return atUnknownDay(date, clock);
  const time = days && !/\d:\d/.test(days) && readTime(days, calendar);
  if (!time) return null;
  const when = [writeTime(time), clock?.when].filter(Boolean).join(", ");
  const corrected = { when, stated: true, scale: calendar, begin: time.begin, end: time.end, anchor: anchorOf(time) };
  return clock ? timed(corrected, clock) : corrected;
}

/** Without a calendar, a time of day leaves the day as it was found: counted, or unknown. */
function atUnknownDay(date, clock) {
  const { scale, anchor } = date;
  const begin = scale?.kind === "clock" ? [0, 1] : date.begin;
  const day = scale?.kind === "days" && date.when.replace(`, ${date.clock?.when}`, "");
  const when = day ? `${day}, ${clock.when}` : `${clock.when}, ${UNDATED.when}`;
  return timed({ when, stated: true, scale, anchor, begin: date.clock?.day == null ? begin : [date.clock.day, date.clock.day + 1] }, clock);
}

/** Narrow a date of one day to a minute, on the clocks of the axis. */
function timed(date, clock) {
  const [first, last] = date.begin;
  if (last - first !== 1) return { ...date, clock };
  const shift = clock.offset === null ? 0 : (date.scale.offset ?? clock.offset) - clock.offset;
  const begin = [0, 1].map((minute) => first + (clock.minute + shift + minute) / MINUTES);
  return { ...date, begin, clock: { ...clock, day: first } };
}

function anchorOf({ begin, end }) {
  const day = ([first, last]) =>
    [Number.isFinite(first) && `after ${isoDay(first)}`, Number.isFinite(last) && `before ${isoDay(last - 1)}`].filter(Boolean).join(" ");
  return end ? `begin: ${day(begin)}, end: ${day(end)}` : day(begin);
}

/** Return Python's order, but with each corrected row before the first that certainly begins later. */
function inOrder(rows) {
  const isMoved = (row) => row.correction && row.shape;
  const ordered = rows.filter((row) => !isMoved(row));
  for (const row of rows.filter(isMoved)) {
    const { scale, known: [start] } = row.shape;
    const next = ordered.findIndex(({ shape }) => shape?.scale === scale && shape.known[0] > start);
    ordered.splice(next < 0 ? ordered.findLastIndex(({ shape }) => shape?.scale === scale) + 1 : next, 0, row);
  }
  return ordered;
}

/** Return a document in torder's JSON format, edited as docs/formats.md tells a person to. */
function reviewed({ record, events }) {
  const edits = new Map(events.map((event) => [event.item.id, event]));
  const isKept = (id) => !edits.get(id)?.isDropped;
  const keptLinks = (links) => links.filter(({ source, target }) => isKept(source) && isKept(target));
  const copy = structuredClone(record);
  for (const item of copy.events ?? []) {
    const correction = edits.get(item.id)?.correction;
    if (!correction) continue;
    item.clock = { time: correction.clock?.iso ?? null };
    delete item.rank;
    if (!correction.anchor) continue;
    item.anchor = correction.anchor;
    for (const key of ["score", "evidence"]) delete item[key];
    // So the anchor counts as corrected even if it confirms the best guess.
    if (item.window) item.window.for_anchor = null;
  }
  if (events.some((event) => event.isDropped)) {
    copy.events = copy.events.filter(({ id }) => isKept(id));
    copy.tlinks &&= keptLinks(copy.tlinks);
    for (const [name, links] of Object.entries(copy.other_links ?? {})) copy.other_links[name] = keptLinks(links);
    // What does not belong in a chronology may well be an event. Training must not learn otherwise.
    copy.unlabelled = [...new Set([...(copy.unlabelled ?? []), "events"])];
  }
  return copy;
}

function save(documents) {
  const lines = documents.map((doc) => `${JSON.stringify(reviewed(doc))}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  Object.assign(element("a"), { href, download: "reviewed.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
