// Times of day as people type them. An offset is in minutes east of UTC, or null for no zone.

const TYPED_CLOCK = new RegExp(
  String.raw`^(?<rest>.*?)(?:^|[\s,]+(?:at\s+)?|(?<=\d)t)(?<hour>\d\d?)(?=:|\s*[ap]\.?m\b)` +
  String.raw`(?::(?<minute>[0-5]\d)(?::(?<second>[0-5]\d))?)?\s*(?:(?<half>[ap])\.?m\b\.?)?\s*(?<zone>\S*)$`, "i");

const twoDigits = (value) => String(value).padStart(2, "0");

function isoOffset(offset) {
  const size = Math.abs(offset);
  return `${offset < 0 ? "-" : "+"}${twoDigits(Math.floor(size / 60))}:${twoDigits(size % 60)}`;
}

/** Return a zone's name and offset, or null. With none typed, it is that of the clock it replaces. */
function readZone(typed, replaced) {
  const name = replaced?.when.split(" ")[1];
  if (!typed || typed.toUpperCase() === name?.toUpperCase()) return { name, offset: replaced?.offset ?? null };
  if (/^(utc|gmt|z)$/i.test(typed)) return { name: "UTC", offset: 0 };
  const [, sign, hours, minutes = 0] = /^(?:utc|gmt)?([-+\u2212])(0?\d|1[0-4])(?::?([0-5]\d))?$/i.exec(typed) ?? [];
  const offset = (sign === "+" ? 1 : -1) * (hours * 60 + Number(minutes));
  return sign ? { name: `UTC${isoOffset(offset)}`, offset } : null;
}

/** Return what is typed before a final time of day, and that time; or else all of it, and null. */
function splitClock(typed, replaced) {
  const parts = TYPED_CLOCK.exec(typed.trim())?.groups;
  const zone = parts && readZone(parts.zone, replaced);
  if (!zone || parts.hour > (parts.half ? 12 : 23)) return [typed.trim(), null];
  const { rest, half, minute = "00", second } = parts;
  const hour = half ? (parts.hour % 12) + (/p/i.test(half) ? 12 : 0) : Number(parts.hour);
  const digits = [twoDigits(hour), minute, second].filter(Boolean).join(":");
  return [rest, {
    when: [digits, zone.name].filter(Boolean).join(" "),
    iso: digits + (zone.offset === null ? "" : isoOffset(zone.offset)),
    minute: hour * 60 + Number(minute),
    offset: zone.offset,
  }];
}
