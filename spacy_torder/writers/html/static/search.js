// The search box. A word matches the start of a word, a month's name or a year matches a date,
// and words in quotation marks match just as they are.

const WORD_EDGES = ["(?<![\\p{L}\\p{N}])", "(?![\\p{L}\\p{N}])"];

const patternOf = (words) => tidySpaces(words).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll(" ", "\\s+");

/** Return the months, counted from the year 0, that a row is known to lie in. */
function monthsOf({ shape }) {
  if (shape?.scale.kind !== "calendar") return [];
  const stretch = shape.certain ?? shape.possible;
  if (!stretch.every(Number.isFinite)) return [];
  return [monthsAt(stretch[0]), monthsAt(lastMinuteOf(stretch)), Boolean(shape.certain)];
}

/** Tell whether a row lies within one of the periods of `size` months that `isWanted`, or lasts through it. */
function isDatedIn(row, size, isWanted) {
  const [first, last, isCertain] = monthsOf(row);
  const [from, to] = [Math.floor(first / size), Math.floor(last / size)];
  for (let period = from; period <= to && (isCertain || from === to); period++) if (isWanted(period)) return true;
  return false;
}

class Search {
  #patterns = [];
  #tests = [];

  constructor(typed) {
    const terms = [...typed.matchAll(/["\u201c]([^"\u201d]*)["\u201d]?|([^\s,]+)/g)];
    const words = terms.map(([, , word]) => word ?? "");
    const month = words.map(monthNamed).find((index) => index >= 0);
    const year = words.find((word) => /^\d{4}$/.test(word));
    for (const [, phrase, word] of terms) {
      if (word && monthNamed(word) === month) {
        const isWanted = (months) => months % 12 === month && (!year || Math.floor(months / 12) === Number(year));
        this.#tests.push((row) => isDatedIn(row, 1, isWanted));
      } else if ((phrase ?? word).trim()) {
        this.#add(phrase ?? word, phrase || /\d$/.test(word) ? WORD_EDGES[1] : "", word && word === year);
      }
    }
    this.isByDate = month !== undefined;
  }

  matches(row) {
    return this.#tests.every((test) => test(row));
  }

  /** Return a text as nodes, with the words that were searched for marked. */
  marked(text) {
    if (!this.#patterns.length) return [text];
    const pieces = text.split(new RegExp(`(${this.#patterns.join("|")})`, "iu"));
    return pieces.map((piece, i) => (i % 2 ? element("mark", "", piece) : piece));
  }

  #add(words, ending, isYear) {
    const pattern = new RegExp(WORD_EDGES[0] + patternOf(words) + ending, "iu");
    this.#patterns.push(pattern.source);
    this.#tests.push((row) => pattern.test(row.text) || (isYear && isDatedIn(row, 12, (year) => year === Number(words))));
  }
}
