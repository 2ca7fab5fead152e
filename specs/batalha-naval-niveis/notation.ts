/** A coordinate as printed. Which axis comes first does not matter, as long as it never changes. */
export interface Mention {
  first: number;
  second: number;
  /** Whether it is only two numbers that happen to share a line. */
  loose?: boolean;
}

const VALUE = String.raw`(\d{1,2}|[A-Za-z])(?![\p{L}\d])`;
const IS = String.raw`[\s:=[(]{0,6}`;
const ROW = String.raw`(?<!\p{L})(?:linha|lin|row|l|x|i)(?!\p{L})${IS}${VALUE}`;
const COLUMN = String.raw`(?<!\p{L})(?:coluna|column|col|c|y|j)(?!\p{L})${IS}${VALUE}`;
const THEN = String.raw`[^\p{L}\d]{0,6}(?:\p{L}{1,5} ){0,2}`;
const LIST = String.raw`s?[\s:=]{0,4}(\d{1,2}(?:(?:, ?| e | )\d{1,2})+)`;

const ONE_AXIS_LISTED = [
  new RegExp(`${ROW}${THEN}coluna${LIST}`, "iu"),
  new RegExp(`${COLUMN}${THEN}linha${LIST}`, "iu"),
];

/** A line is read in the first notation that it matches, so the most explicit ones come first. */
const NOTATIONS: { pattern: RegExp; swapped?: boolean }[] = [
  { pattern: new RegExp(`${ROW}${THEN}${COLUMN}`, "giu") },
  { pattern: new RegExp(`${COLUMN}${THEN}${ROW}`, "giu"), swapped: true },
  {
    pattern:
      /[([{] *(\d{1,2}|[A-Za-z]) *(?:[,;:|x -]|\] *\[|\) *\() *(\d{1,2}|[A-Z]|[a-t]) *[)\]}]/g,
  },
  { pattern: /(?<![\p{L}\d])([A-Ta-j])[-,:]?(\d{1,2})(?![\p{L}\d])/gu },
  { pattern: /(?<![\p{L}\d])(\d{1,2})[-,]?([A-T])(?![\p{L}\d])/gu },
  { pattern: /(?<![\p{L}\d])(\d{1,2}),(\d{1,2})(?!\d)/gu },
  { pattern: /(?<![\p{L}\d])([A-J])(?:,| -)? (\d{1,2})(?![\p{L}\d])/gu },
  { pattern: /(?<![\p{L}\d])(\d{1,2})(?:,| -)? ([A-J])(?![\p{L}\d])/gu },
];

const ordinal = (text = "") =>
  /\d/.test(text) ? Number(text) : text.toUpperCase().charCodeAt(0) - "A".charCodeAt(0);

function listed(line: string): Mention[] {
  return ONE_AXIS_LISTED.flatMap((pattern, axis) => {
    const found = pattern.exec(line);
    if (!found) return [];
    return (found[2]?.match(/\d+/g) ?? []).map((text) => {
      const [fixed, moving] = [ordinal(found[1]), Number(text)];
      return { first: axis ? moving : fixed, second: axis ? fixed : moving };
    });
  });
}

function loosePairs(line: string): Mention[] {
  const bare = line.replace(/(?:navio|parte) ?\d+/gi, (name) => " ".repeat(name.length));
  const pairs = [...bare.matchAll(/(\d+)(?:, | ?[-x;] ?)(\d+)/g)];
  if (pairs.length > 1)
    return pairs.map((it) => ({ first: Number(it[1]), second: Number(it[2]), loose: true }));
  const numbers = [...bare.matchAll(/\d+/g)];
  const [first, second] = numbers.slice(-2);
  if (!first || !second || numbers.length > 3) return [];
  return [{ first: Number(first[0]), second: Number(second[0]), loose: true }];
}

export function mentionsIn(line: string): Mention[] {
  if (!/\d/.test(line)) return [];
  const inList = listed(line);
  if (inList.length > 0) return inList;
  for (const { pattern, swapped } of NOTATIONS) {
    const mentions = [...line.matchAll(pattern)].map((found) => ({
      first: ordinal(found[swapped ? 2 : 1]),
      second: ordinal(found[swapped ? 1 : 2]),
    }));
    if (mentions.length > 0) return mentions;
  }
  return loosePairs(line);
}
