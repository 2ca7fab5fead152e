import { isProse } from "../../../kit/text.ts";
import type { Golden } from "../../../model/golden.ts";
import { groupBy } from "../../../support/collections.ts";
import { type Inputs, inputsOf, type RunWithArgs } from "../../inputs.ts";
import type { Line } from "../../segments.ts";
import { isAlwaysValue, type Token, tokensOf, withSignedAmounts } from "../../tokens.ts";
import { type Layout, pictureLayouts } from "../../views/pictures.ts";
import { tableRows } from "../titles.ts";
import { findDataWords } from "./data-words.ts";
import { joinLists } from "./joined-lists.ts";
import { maskNotation } from "./masks.ts";
import {
  LONGEST_SENTENCE,
  numberLines,
  type ReferenceLine,
  type ReferenceLines,
} from "./reference-lines.ts";
import { rewrittenTextNotation } from "./rewritten-texts.ts";
import { symbolNotation } from "./symbols.ts";
import { digitsIn, thousandsSeparatorOf } from "./thousands.ts";

/** Whether an amount is written as `$-5`, or one label has amounts of both signs. */
function hasSignedAmounts(texts: string[]): boolean {
  const labelsOf = (amount: RegExp) =>
    texts.flatMap((text) => amount.exec(withSignedAmounts(text))?.[1] ?? []);
  const positive = new Set(labelsOf(/^(\D*[$€£] ?)\d/));
  return (
    texts.some((text) => /[$€£] ?-\d/.test(text)) ||
    labelsOf(/^(\D*[$€£] ?)-\d/).some((label) => positive.has(label))
  );
}

interface PrintedLine {
  text: string;
  inputs: Inputs;
}

/** Whether commas part items. `100,200,300` could be one number, unless each item was typed. */
const hasCommaList = ({ text, inputs }: PrintedLine): boolean =>
  /\d,\d{1,2},\d|[([]-?\d+,-?\d+[)\]]/.test(text) ||
  digitsIn(text).some((digits) => {
    const items = digits.split(",");
    const isTyped = (item: string) => inputs.values.some(({ raw }) => raw === item);
    return items.length > 2 && items.slice(0, 5).every(isTyped);
  });

function notationOf(printed: PrintedLine[]): ReferenceLines["notation"] {
  const texts = printed.map(({ text }) => text);
  const mixed = new Set(
    texts.flatMap(
      (text) =>
        text.match(
          /(?<![\w.,])(?:0x(?!\d+ ?=)[\da-f]+|\d+[a-f][\da-f]*|[a-f]{1,2}\d[\da-f]*)\b/gi,
        ) ?? [],
    ),
  );
  // "25C" and "77C" share a unit, while hexadecimal values end in all sorts of ways.
  const isUnit = (value: string) =>
    [...mixed].some(
      (other) => other !== value && other.replace(/\d+/g, "") === value.replace(/\d+/g, ""),
    );
  return {
    hex: [...mixed].slice(0, 50).some((value) => /^0x/i.test(value) || !isUnit(value)),
    signedAmounts: hasSignedAmounts(texts),
    commaLists: printed.some(hasCommaList),
  };
}

/** "2*2*3" or "2^2 * 3" is a product, unless it stands beside other rows of a board. */
const isProduct = ({ text, turn }: Line, neighbours: (Line | undefined)[]): boolean =>
  /^\d+(?: ?(?:\*\*?|\^) ?\d+)+$/.test(text) &&
  neighbours.every((one) => one?.turn !== turn || isProse(one.text));

function isFigureRow({ text }: Line, tokens: Token[], layout?: Layout): boolean {
  if (layout?.isIndented) return true;
  // The dots of a countdown's "3..." and of a series' "2, 4, ..." draw nothing.
  if (isProse(text) || /(?:^\d+|\d ?(?:[,→]|[-=]+>)) ?\.{2,3}$/.test(text)) return false;
  const count = (kind: Token["kind"]) => tokens.filter((token) => token.kind === kind).length;
  if (count("number") + count("word") === 0) return count("drawn") === 0 || !/\p{L}/u.test(text);
  if (text.includes("=")) return false;
  // Letters after a number are its unit, as in "55% | 138 bpm".
  const isCell = ({ kind, text: word }: Token, at: number) =>
    kind === "word" && (word.length === 1 || tokens[at - 1]?.kind !== "number");
  return (
    /[*#@~_]|(?:^| )\.|\.\./.test(text) ||
    (tokens.some(isCell) && text.includes("|")) ||
    (count("word") > 1 && count("number") === 0)
  );
}

/** Reads the lines of all goldens that are answers, or may be. */
export function readReference(runs: RunWithArgs<Golden>[]): ReferenceLines {
  const kept = runs.map((scenarioRun) => ({
    scenarioRun,
    inputs: inputsOf(scenarioRun),
    own: numberLines(scenarioRun.run).filter(
      ({ role }) => role === "answer" || role === "doubtful",
    ),
  }));
  const printed = kept.flatMap(({ own, inputs, scenarioRun: { run } }) =>
    own.map(({ text, turn }) => ({ text, inputs, typed: run.turns[turn]?.input })),
  );
  const notation = {
    ...notationOf(printed),
    symbols: rewrittenTextNotation(printed) ?? maskNotation(printed) ?? symbolNotation(printed),
  };
  // This is no part of `notation`, because a submission may write numbers in another way.
  const thousands = thousandsSeparatorOf(printed.map(({ text }) => text));
  const lines = kept.flatMap(({ scenarioRun, inputs, own }) => {
    const typed = new Set(inputs.values.map(({ text }) => text));
    const layouts = pictureLayouts(own);
    return own.map((line, at): ReferenceLine => {
      const tokens = tokensOf(line.text, {
        ...notation,
        thousands,
        isKnown: (text) => !/^\d+$/.test(text) && typed.has(text),
      });
      const layout = layouts.get(line);
      const isFigure =
        isFigureRow(line, tokens, layout) && !isProduct(line, [own[at - 1], own[at + 1]]);
      return {
        ...{ line, inputs, tokens },
        golden: scenarioRun.run,
        mixes: notation.hex === true || tokens.length > LONGEST_SENTENCE,
        values: new Set(tokens.filter(isAlwaysValue)),
        figure: isFigure ? { layout } : undefined,
      };
    });
  });
  const worded = lines.filter(({ figure }) => !figure);
  findDataWords(worded, notation.hex);
  joinLists(worded);
  const byRun = [...groupBy(lines, ({ golden }) => golden).values()];
  for (const [row, titleOf] of tableRows(byRun, ({ values }) => values.size)) row.titleOf = titleOf;
  return { lines, notation };
}
