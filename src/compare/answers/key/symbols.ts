import { isProse } from "../../../kit/text.ts";
import { groupBy } from "../../../support/collections.ts";
import { escapeRegExp } from "../../../support/regexp.ts";
import type { Inputs } from "../../inputs.ts";
import { shapeIn } from "../../presentation/forms.ts";
import type { Notation } from "../../tokens.ts";

/** Brackets, quotes and the punctuation of a sentence draw nothing. */
const SYMBOL = String.raw`[^\p{L}\d\s()[\]{}"'%$!?,;:]`;
const LABELLED = new RegExp(String.raw`^(.*[\p{L}\d)] ?:|.*[\p{L}\d)] )((?: ?${SYMBOL})+)$`, "u");
/** These are the usual symbols of a bar. A program may choose another than the reference. */
export const BAR_SYMBOLS = "*#■-◿▀-▟";
/** A drawn value stands between spaces, quotes or brackets, or before a sentence's punctuation. */
export const OPENS = String.raw`(?<![^ :,;=>"'\x60<([])`;
export const CLOSES = String.raw`(?![^ ,;!"'\x60>)\]]|(?<=-)>)`;
/** Fewer different endings than this may only be decoration, and shorter ones a sign such as `<=`. */
const FEWEST_ENDINGS = 3;
const SHORTEST_DRAWING = 3;
/** Longer lines are not searched, which keeps the work linear. */
const LONGEST_LINE = 500;

/** The symbols that vary after one label, without a separator such as `|` that they all start with. */
function symbolsAfter(lines: { text: string; ending: string }[]): string[] {
  // Symbols that fill every line to one width are padding.
  if (new Set(lines.map(({ text }) => text.length)).size === 1) return [];
  const endings = lines.map(({ ending }) => ending);
  const parts = [...new Set(endings)].map((ending) => ending.trim().split(" "));
  const symbols = new Set(endings.join("").replaceAll(" ", ""));
  const hasSeparator = symbols.size > 1 && parts.every(([first]) => first === parts[0]?.[0]);
  const drawn = parts.map((own) => own.slice(Number(hasSeparator)).join(""));
  const varies =
    drawn.length >= FEWEST_ENDINGS && drawn.some(({ length }) => length >= SHORTEST_DRAWING);
  return varies ? [...drawn.join("")] : [];
}

/**
 * Finds how to read values that are drawn with symbols after a label, as the bars of a chart and
 * Morse code are. Returns nothing if the reference has no such value.
 */
export function symbolNotation(lines: { text: string; inputs: Inputs }[]): Notation["symbols"] {
  const labelled = lines.flatMap(({ text, inputs }) => {
    const [, label, ending] = (text.length <= LONGEST_LINE && LABELLED.exec(text)) || [];
    return label && ending && isProse(label) ? { text, label: shapeIn(inputs, label), ending } : [];
  });
  const symbols = new Set(
    [...groupBy(labelled, ({ label }) => label).values()].flatMap(symbolsAfter),
  );
  if (symbols.size === 0) return undefined;
  const anySymbol = Array.from(symbols, escapeRegExp).join("|");
  if (symbols.size > 1)
    return {
      pattern: new RegExp(`${OPENS}(?:${anySymbol})+${CLOSES}`, "gu"),
      textOf: (code) => code,
    };
  // A bar may be spaced out. One symbol between two numbers is an operator.
  const first = String.raw`(?<![\p{L}\d])([${BAR_SYMBOLS}]|${anySymbol})(?<!\1 ?\1)(?!(?<=\d .) \d)`;
  return {
    pattern: new RegExp(String.raw`${first}(?: ?\1)*(?=$|[ .,!)\]|])`, "gu"),
    textOf: (bar) => "*".repeat(bar.replaceAll(" ", "").length),
  };
}
