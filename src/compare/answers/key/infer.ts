import type { AnswerRule } from "../../../model/answer-rule.ts";
import { groupBy, uniqueIds } from "../../../support/collections.ts";
import { required } from "../../../support/required.ts";
import { originOf } from "../../inputs.ts";
import { isComplaint } from "../../presentation/forms.ts";
import { type Token, withSignedAmounts } from "../../tokens.ts";
import { isDenied, termsOf } from "../terms.ts";
import {
  ARROW,
  dropsLabel,
  fitsIn,
  listAt,
  PLACEHOLDER,
  patternOf,
  singularOf,
} from "./patterns.ts";
import { type ReferenceLine, skeletonOf } from "./reference-lines.ts";

/** Groups the values of a line, so that the items of one list are together. */
function listsIn(line: ReferenceLine): Token[][] {
  const lists: Token[][] = [];
  const tokenAt = (at: number) => required(line.tokens[at], "a token of the line");
  for (let at = 0; at < line.tokens.length; at++) {
    if (!line.values.has(tokenAt(at))) continue;
    const items = listAt(line, at);
    lists.push(items.map(tokenAt));
    at = required(items.at(-1), "the list's last item");
  }
  return lists;
}

const textsOf = (tokens: Token[] = []): string => tokens.map(({ text }) => text).join(" ");

interface Kind {
  lines: [ReferenceLine, ...ReferenceLine[]];
  /** For each line, the values in each of its placeholders. */
  placeholders: Token[][][];
}

/**
 * Parts each list that always holds an input and its result, as in "100 -> 150". A program need not
 * repeat the input.
 */
function withPairsParted({ lines, placeholders }: Kind): Kind {
  const column = (index: number, item: number) =>
    lines.map(({ inputs, line }, row) => ({
      inputs,
      turn: line.turn,
      token: required(placeholders[row]?.[index]?.[item], "both values of a pair"),
    }));
  const arePairs = required(placeholders[0], "the first line's placeholders").map(
    ([first, second], index) =>
      ARROW.test(lines[0].line.text.slice(first?.start, second?.start)) &&
      placeholders.every((own) => own[index]?.length === 2) &&
      originOf(column(index, 0)) === "echo" &&
      !originOf(column(index, 1)),
  );
  return {
    lines,
    placeholders: placeholders.map((own) =>
      own.flatMap((list, index) => (arePairs[index] ? list.map((token) => [token]) : [list])),
    ),
  };
}

const RANGE = /\d ?(?:-|a|to|e|and) ?\d/;
const BOUNDS = /\b(?:from|between|de|entre) -?\d+ (?:a|to|e|and) -?\d+/i;

/** Whether a number is one end of a range, as the 5 of "Pick from 1 to 5" is even if it is typed. */
function isBound({ start }: Token, text: string): boolean {
  const bounds = BOUNDS.exec(text);
  return bounds !== null && start >= bounds.index && start < bounds.index + bounds[0].length;
}

/** The first line of a kind, with `{}` for each value that is not the same in every run. */
function templateOf({ lines, placeholders }: Kind): string {
  const [{ line, tokens }] = lines;
  const hasMovedMinus = tokens.some(({ raw, start }) => raw[0] === "-" && line.text[start] !== "-");
  const text = hasMovedMinus ? withSignedAmounts(line.text) : line.text;
  // Few specs have two scenarios for "The number must be between 0 and 36".
  const statesRule = isComplaint(text) && RANGE.test(text);
  const isSeenAgain = lines.some(({ golden }) => golden !== lines[0].golden);
  return required(placeholders[0], "the first line's placeholders").reduceRight(
    (template, list, index, lists) => {
      const first = required(list[0], "the list's first item");
      const last = required(list.at(-1), "the list's last item");
      // A fixed range, as in "Low (0-39): 3", is a part of the label.
      const mayBeFixed =
        first.kind === "number" &&
        (list.length === 1 || (list.length === 2 && index < lists.length - 1));
      const isConstant =
        mayBeFixed &&
        (isSeenAgain || (statesRule && (isBound(first, text) || !lines[0].inputs.has(first)))) &&
        placeholders.every((own) => textsOf(own[index]) === textsOf(list));
      return isConstant
        ? template
        : template.slice(0, first.start) +
            PLACEHOLDER +
            template.slice(last.start + last.raw.length);
    },
    text,
  );
}

/**
 * Whether the rows count things of a few fixed sorts, such as banknotes. Programs differ in whether
 * they print the rows that count zero.
 */
function countsSorts({ lines, placeholders }: Kind): boolean {
  if (!placeholders.every((own) => own.length === 2 && own.every((list) => list.length === 1)))
    return false;
  const columns = [0, 1].map((index) =>
    lines.map(({ inputs, line }, row) => ({
      inputs,
      turn: line.turn,
      token: required(placeholders[row]?.[index]?.[0], "a value in each column"),
    })),
  );
  const isKey = (column: (typeof columns)[number]) => isKeyColumn(column) && !originOf(column);
  const isCount = (column: (typeof columns)[number]) =>
    column.every(({ token }) => /^\d+$/.test(token.raw)) && !originOf(column);
  return columns.some(
    (column, index) => isKey(column) && isCount(required(columns[1 - index], "the other column")),
  );
}

/**
 * Whether a column names the rows of a table: its numbers recur from run to run, and always rise or
 * always fall.
 */
export function isKeyColumn(column: { inputs: unknown; turn: number; token: Token }[]): boolean {
  const steps = column.slice(1).flatMap(({ inputs, turn, token }, index) => {
    const before = column[index];
    return before?.inputs === inputs && before?.turn === turn
      ? Math.sign(Number(token.text) - Number(before.token.text))
      : [];
  });
  const distinct = new Set(column.map(({ token }) => token.text)).size;
  return (
    new Set(steps).size === 1 && Math.abs(steps[0] ?? 0) === 1 && 3 * distinct <= 2 * column.length
  );
}

const MOST_NAME_WORDS = 2;

/** Names each answer after the words that set its line apart. */
function named(rules: Omit<AnswerRule, "id">[]): AnswerRule[] {
  const wordsOf = rules.map(({ line }) =>
    termsOf(patternOf(line).filter((part) => part !== PLACEHOLDER)).filter(
      ({ isContent }) => isContent,
    ),
  );
  const unique = uniqueIds();
  return rules.map((rule, index) => {
    const own = required(wordsOf[index], "the words of each rule");
    const apart = own.filter(({ text }) =>
      wordsOf.every((other) => other === own || other.every((term) => term.text !== text)),
    );
    const chosen = (apart.length > 0 ? apart : own).slice(0, MOST_NAME_WORDS);
    const denial = chosen.some(({ text }) => isDenied(text))
      ? /\b(?:n[aã]o|not)\b/i.exec(rule.line)?.[0].replace("ã", "a").replace("Ã", "a")
      : undefined;
    const base =
      [denial, ...chosen.map(({ token }) => token.text)]
        .filter(Boolean)
        .join("-")
        .toLowerCase()
        .replace(/[^\p{L}\d-]/gu, "")
        .slice(0, 40) || "answer";
    return { id: unique(base), ...rule };
  });
}

/** A typed word that the sentence may have too, such as "a", was not taken for a value. */
function withTypedWords(line: ReferenceLine): ReferenceLine {
  const typed = line.tokens.filter(({ text }) => line.inputs.words.has(text));
  return typed.length > 0 ? { ...line, values: new Set([...line.values, ...typed]) } : line;
}

/**
 * Infers one answer for each kind of line that the reference prints, in the form that an instructor
 * would declare it.
 */
export function inferAnswers(lines: ReferenceLine[]): AnswerRule[] {
  const read = lines.map((line) => ({ line, placeholders: listsIn(line) }));
  const kinds = Array.from(
    groupBy(
      read,
      ({ line, placeholders }) =>
        `${skeletonOf(line.tokens, (token) => line.values.has(token))} ${placeholders.length}`,
    ).values(),
    ([first, ...rest]) =>
      withPairsParted({
        lines: [first.line, ...rest.map(({ line }) => line)],
        placeholders: [first, ...rest].map(({ placeholders }) => placeholders),
      }),
  ).map((kind) => {
    const template = templateOf(kind);
    return { ...kind, template, pattern: patternOf(template) };
  });
  // "one week", "Even: []" and "a is a word" are cases of "{} weeks", "Even: {}" and "{} is a word".
  const isSpecialCase = (kind: (typeof kinds)[number]) =>
    kinds.some(
      (other) =>
        !other.lines[0].titleOf &&
        (other.placeholders[0]?.length ?? 0) > (kind.placeholders[0]?.length ?? 0) &&
        kind.lines.every(
          (line) =>
            singularOf(line, other.pattern) ||
            [line, withTypedWords(line)].some((reading) =>
              fitsIn(reading, other.pattern, true).some(
                (fit) => fit.isWhole && !dropsLabel(fit, other.template, line),
              ),
            ),
        ),
    );
  return named(
    kinds
      .filter((kind) => kind.pattern.length > 0 && !isSpecialCase(kind))
      .map((kind) => ({ line: kind.template, ...(countsSorts(kind) && { omitZero: true }) })),
  );
}
