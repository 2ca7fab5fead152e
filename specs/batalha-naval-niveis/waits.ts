import { readGrids, words } from "gabarito/kit";

const MOST_CHOICES = 10;
const PAUSE =
  /\b(?:pressione|aperte|tecle|digite|press|hit) (?:\w+ ){0,2}\W*(?:enter|return|tecla|key)\b/;
const ALTERNATIVE = /\d|\b(?:ou|or)\b/;
const OPTION = /(?<![\p{L}\d,.])(\d|[a-z](?=[)\]])) ?[-–.:)\]=>]+ ?\p{L}{2}/giu;

/**
 * Whether a program that waits after these lines only wants Enter: it says so, or it has just
 * printed a board.
 */
export function isPause(lines: readonly string[]): boolean {
  const last = words(lines.at(-1) ?? "");
  const endsInBoard = readGrids(lines).some((grid) => grid.lines.includes(lines.length - 1));
  const isUnderMenu = optionsIn(lines.slice(-2, -1)).length > 0;
  return endsInBoard || (PAUSE.test(last) && !ALTERNATIVE.test(last) && !isUnderMenu);
}

const optionsIn = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => Array.from(line.matchAll(OPTION), ([, key = ""]) => key));

/** The answers to try at a question: the keys of the last options listed, or else "1". */
export function choicesIn(lines: readonly string[]): string[] {
  const keys = [...new Set(optionsIn(lines).reverse())].slice(0, MOST_CHOICES).reverse();
  return keys.length > 0 ? keys : ["1"];
}
