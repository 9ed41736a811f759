// What an axis measures: the calendar, the days from an event, or the hours of an unknown day.

const DAYS_IN = { minute: 1 / MINUTES, day: 1, month: 30.44, year: 365.25 };
const MINUTE_STEPS = [1, 5, 15, 30, 60, 120, 180, 360, 720];

const stepsOf = (sizes) => Object.entries(sizes).flatMap(([unit, all]) => all.map((size) => ({ unit, size })));

function* multiples(size, origin, first, last) {
  for (let i = Math.ceil((first - origin) / size); origin + i * size <= last; i++) yield origin + i * size;
}

const CALENDAR = {
  limits: [1, 3652060],
  examples: "1945, March 2024, 14 Mar 2024 or 2024-03-14",
  steps: stepsOf({
    minute: MINUTE_STEPS,
    day: [1, 2, 7, 14],
    month: [1, 2, 3, 6],
    year: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000],
  }),
  read: readDate,
  write: writeDate,
  ticks({ unit, size }, first, last) {
    // Day 1 is a Monday, and so is every weekly tick.
    if (DAYS_IN[unit] <= 1) return [...multiples(size * DAYS_IN[unit], 1, first, last)];
    const months = multiples(unit === "year" ? size * 12 : size, 0, monthsAt(first), monthsAt(last));
    return [...months].map(startOfMonth).filter((position) => position >= first);
  },
  /** Return a tick's own label, and that of the longer period around it. */
  labels(position, unit) {
    const year = String(yearAt(position));
    if (unit === "minute") return [clockAt(position), `${dayAt(position)} ${year}`];
    return unit === "year" ? [year, ""] : [unit === "day" ? dayAt(position) : monthAt(position), year];
  },
};

const dayNumber = (position) => Math.floor(position + SLACK);

const DAY_COUNT = {
  limits: [-200000, 200000],
  examples: "day 3, or day 0 to day 14",
  steps: stepsOf({
    minute: MINUTE_STEPS,
    day: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 50000, 100000],
  }),
  read(text) {
    const day = /^(?:days? ?)?(-?\d+)$/.exec(text)?.[1];
    return day ? [Number(day), Number(day) + 1] : null;
  },
  write: (position) => `day ${dayNumber(position)}`,
  ticks: ({ unit, size }, first, last) => [...multiples(size * DAYS_IN[unit], 0, first, last)],
  labels: (position, unit) =>
    unit === "minute" ? [clockAt(position), `day ${dayNumber(position)}`] : [String(dayNumber(position)), "day"],
};

const UNKNOWN_DAY = {
  ...DAY_COUNT,
  limits: [0, 1],
  examples: "09:00 to 10:30",
  read: () => null,
  write: () => "",
  labels: (position) => [clockAt(position), ""],
};

const SCALES = { calendar: CALENDAR, days: DAY_COUNT, clock: UNKNOWN_DAY };
