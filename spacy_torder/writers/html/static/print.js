// On paper, the rows that pass the filters are a plain table.

function fillPrintout(state) {
  const rows = state.shown.filter((row) => !row.isDropped);
  const filters = describeFilters(state);
  const hasInferred = rows.some(({ shape, date }) => shape && !date.stated);
  byId("print-note").textContent = [
    `${state.count(rows.length)}.`, filters && `Only: ${filters}.`, hasInferred && "Dates in italics are inferred, not stated.",
  ].filter(Boolean).join(" ");
  fill(byId("print-rows"), rows.map((row) => element("tr", "",
    element("td", "", whenOf(row)),
    element("td", "", ...wordsOf(row), ...remarksOf(row).map((remark) => element("span", "remark", ` (${remark})`))),
    element("td", "", citationsOf(row, state).join("; ")))));
}
