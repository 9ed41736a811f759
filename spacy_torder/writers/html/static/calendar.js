// Positions are days: day d covers d to d + 1. On the calendar, d is Python's date.toordinal().
// A stretch is two positions, of which the second is the first that lies outside it.

const MINUTES = 1440;
const UNIX_EPOCH = 719163;
const MONTHS = [
  "January", "February", "March", "April", "May", "June",
  "July", "August", "September", "October", "November", "December",
];

const dateAt = (position) => new Date(Math.round((position - UNIX_EPOCH) * MINUTES) * 60000);
const isoDay = (position) => dateAt(position).toISOString().slice(0, 10);
const clockAt = (position) => dateAt(position).toISOString().slice(11, 16);
const yearAt = (position) => dateAt(position).getUTCFullYear();
const monthsAt = (position) => yearAt(position) * 12 + dateAt(position).getUTCMonth();
const monthAt = (position) => MONTHS[monthsAt(position) % 12].slice(0, 3);
const dayAt = (position) => `${dateAt(position).getUTCDate()} ${monthAt(position)}`;
const lastMinuteOf = (stretch) => stretch[1] - 1 / MINUTES;

// Positions that Python and the page reckon for one minute may differ in the last digit.
const SLACK = 1e-6;
const overlaps = (a, b) => a[0] < b[1] - SLACK && b[0] < a[1] - SLACK;
const holds = (outer, inner) => outer[0] <= inner[0] + SLACK && inner[1] <= outer[1] + SLACK;

/** Return the position of a month, which is counted from January of the year 0. */
function startOfMonth(months) {
  // Date.UTC would read the years 0 to 99 as 1900 to 1999.
  return new Date(0).setUTCFullYear(Math.floor(months / 12), months % 12, 1) / 864e5 + UNIX_EPOCH;
}

/** Return the number of a month, from 0, by its name or the usual short form; else -1. */
function monthNamed(word) {
  const name = word.toLowerCase().replace(/^sept$/, "sep");
  return MONTHS.findIndex((month) => [month, month.slice(0, 3)].some((form) => form.toLowerCase() === name));
}

/** Return the stretch of a year, a month or a day, or null. 3/4/2021 is refused: it has two readings. */
function readDate(text) {
  const forms = [
    /^(?<year>\d{1,4})(?:[-/](?<month>\d\d?)(?:[-/](?<day>\d\d?))?)?$/,
    /^(?:(?<day>\d\d?)(?:st|nd|rd|th)? ?)?(?<name>[a-z]+)\.? (?<year>\d{1,4})$/,
    /^(?<name>[a-z]+)\.? (?<day>\d\d?)(?:st|nd|rd|th)? (?<year>\d{1,4})$/,
  ];
  const { year, month, name, day } = forms.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  // "March 14" and "3/4" name no year, so an early one needs a zero in front.
  if (!Number(year) || year.length < 3) return null;
  if (!month && !name) return [startOfMonth(year * 12), startOfMonth(year * 12 + 12)];
  const index = name ? monthNamed(name) : month - 1;
  if (index < 0 || index > 11) return null;
  const whole = [startOfMonth(year * 12 + index), startOfMonth(year * 12 + index + 1)];
  const stretch = day ? [whole[0] + Number(day) - 1, whole[0] + Number(day)] : whole;
  return holds(whole, stretch) ? stretch : null;
}

function writeDate(position, unit) {
  const year = String(yearAt(position)).padStart(3, "0");
  return unit === "year" ? year : `${unit === "month" ? monthAt(position) : dayAt(position)} ${year}`;
}
