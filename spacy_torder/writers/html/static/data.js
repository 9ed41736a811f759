// Join up the data that data.py wrote, whose parts refer to each other by number.

function load() {
  const data = JSON.parse(byId("data").textContent);
  const { documents, events, entries } = data;
  const scales = data.scales.map((scale) => ({ ...SCALES[scale.kind], ...scale }));
  const stretchOf = (ends) => ends && [ends[0] ?? -Infinity, ends[1] ?? Infinity];
  const dateOf = (date) => ({ ...date, scale: scales[date.scale], begin: stretchOf(date.begin), end: stretchOf(date.end) });

  const names = tally(documents.map(({ name }) => name));
  for (const [number, doc] of documents.entries()) {
    const { events: items = [], timexes = [] } = doc.record;
    const label = names.get(doc.name) > 1 ? `${doc.name} #${number + 1}` : doc.name;
    Object.assign(doc, { number, label, events: [], items: new Map([...items, ...timexes].map((item) => [item.id, item])) });
  }
  for (const [i, event] of events.entries()) {
    const doc = documents[event.doc];
    const item = doc.items.get(event.item);
    const times = new Set([...(item.evidence ?? []), item.clock?.timex]);
    doc.events.push(Object.assign(event, {
      id: `event-${i}`, doc, item, start: item.start, end: item.end, events: [event], text: event.words.join(""),
      found: dateOf(event.found),
      evidence: [...times].map((id) => doc.items.get(id)).filter(Boolean),
      remark: [item.polarity === "NEG" && "did not happen", item.modality && "only possible"].find(Boolean),
    }));
    refresh(event);
  }
  for (const [i, entry] of entries.entries()) {
    Object.assign(entry, { id: `entry-${i}`, found: dateOf(entry.found), events: entry.events.map((n) => events[n]) });
    for (const [n, event] of entry.events.entries()) Object.assign(event, { entry, place: entry.places[n] });
    refresh(entry);
  }
  return { documents, calendar: scales[0], found: { entries, events }, entries, events };
}
