import { distance } from "fastest-levenshtein";

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount.toLocaleString("en")} ${amount === 1 ? noun : plural}`;

export function listOf(items: string[], conjunction = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Points to the nearest valid word, and lists the others unless it is an obvious slip. */
export function suggestion(given: string, valid: string[]): string {
  const gap = (word: string) => distance(given.toLowerCase(), word.toLowerCase());
  const [nearest] = valid.toSorted((a, b) => gap(a) - gap(b));
  if (nearest === undefined) return "There are none.";
  if (gap(nearest) <= Math.max(2, given.length / 3)) return `Did you mean "${nearest}"?`;
  return `Expected ${listOf(valid.slice(0, 20), "or")}; the nearest is "${nearest}".`;
}

/** An argument as it must be typed in a POSIX shell. */
export const shellWord = (word: string): string =>
  /^[\p{L}\d_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
