import type { Golden } from "../model/golden.ts";
import type { Run } from "../model/run.ts";
import { groupBy, memoizeShortTexts, once } from "../support/collections.ts";
import { isSameValue, type Token, tokensOf, valueSet } from "./tokens.ts";

/** A run, with the arguments that it was given. */
export interface RunWithArgs<
  Kind = Pick<Run, "turns" | "ending"> & Pick<Golden, "unconditional" | "leaks">,
> {
  args: string[];
  run: Kind;
}

/** What was typed in one run, for telling what a program computed from what it only repeated. */
export interface Inputs {
  values: Token[];
  numbers: Token[];
  /** The typed words, which are data wherever they are printed. */
  words: ReadonlySet<string>;
  /** The same words, each as it was typed. */
  spellings: ReadonlySet<string>;
  /** The first few typed words, for checks that have to try each one. */
  firstWords: string[];
  /**
   * The lists that the input may hold: all of it, or all but a length, a closing value, yes-or-no lines or
   * repeats.
   */
  lists(): Token[][];
  has(token: Token): boolean;
  /**
   * The values typed up to a turn, by where they came from. A source has the same name in every
   * run: an argument, one of the first lines, one of the latest lines, or the latest reply to a
   * prompt.
   */
  sourcesAt(turn: number): ReadonlyMap<string, Token>;
}

/** These bound the sources of one turn, so that the work grows linearly with the input. */
const MOST = {
  firstLines: 12,
  latestLines: 4,
  prompts: 12,
  valuesPerLine: 8,
  promptLength: 60,
  words: 50,
};

/** A sign counts only as a whole line, as the operator of a calculator is. */
const partsOf = (line: string): Token[] =>
  tokensOf(line).filter(({ kind }, _, all) => kind !== "sign" || all.length === 1);

/** A code such as `a1` may be repeated whole or in its parts. */
const valuesIn = memoizeShortTexts((line) => [
  ...partsOf(line),
  ...(/^\p{L}{1,2}\d{1,2}$/u.test(line) ? tokensOf(line, { isKnown: () => true }) : []),
]);

export function inputsOf({ args, run: { turns } }: RunWithArgs): Inputs {
  const lines = turns.map(({ input }, turn) =>
    valuesIn(turn === 0 ? args.join(" ") : (input ?? "")),
  );
  const values = lines.flat().filter(({ kind }) => kind !== "sign");
  const sources = once(() => {
    const lasting = new Map<string, Token[]>();
    return lines.map((line, turn) => {
      const before = turns[turn - 1]?.output.trimEnd().slice(-MOST.promptLength) ?? "";
      const prompt = `prompt ${before.slice(before.lastIndexOf("\n") + 1)}`;
      if (turn <= MOST.firstLines) lasting.set(`line ${turn}`, line);
      const hasRoom = lasting.has(prompt) || lasting.size <= MOST.firstLines + MOST.prompts;
      if (line.length > 0 && hasRoom) lasting.set(prompt, line);
      const latest = lines
        .slice(Math.max(turn + 1 - MOST.latestLines, 0), turn + 1)
        .reverse()
        .map((one, back) => [`back ${back}`, one] as const);
      const all = [...lasting, ...latest];
      return once(
        () =>
          new Map(
            all.flatMap(([name, own]) =>
              own
                .slice(0, MOST.valuesPerLine)
                .map((value, at) => [`${name} ${at}`, value] as const),
            ),
          ),
      );
    });
  });
  const numbers = values.filter(({ kind }) => kind === "number");
  const typedWords = values.filter(({ kind }) => kind === "word");
  const words = new Set(typedWords.map(({ text }) => text));
  const set = once(() => valueSet(values));
  return {
    values,
    numbers,
    words,
    spellings: new Set(typedWords.map(({ raw }) => raw)),
    firstWords: [...words].slice(0, MOST.words),
    lists: once(() => {
      const distinct = Array.from(
        groupBy(numbers, ({ text }) => text).values(),
        ([first]) => first,
      );
      return [
        values,
        values.slice(1),
        values.slice(0, -1),
        values.slice(2),
        values.slice(1, -1),
        numbers,
        distinct,
      ];
    }),
    has: (token) => set()(token),
    sourcesAt: (turn) => sources()[turn]?.() ?? new Map(),
  };
}

/** One turn of one run. */
export interface Moment {
  inputs: Inputs;
  turn: number;
}

/**
 * An explanation for the values in one place of a program's output, when they are not computed. An
 * echo is a repeated input.
 */
export type ValueOrigin = "constant" | "echo" | "counter";

type Printed = Moment & { token: Token };

/** Joins tokens so that a search for a substring finds only whole items. */
export const listed = (tokens: Token[]): string => ` ${tokens.map(({ text }) => text).join(" ")} `;

function isEcho(printed: Printed[]): boolean {
  if (!printed.every(({ inputs, token }) => inputs.has(token))) return false;
  let names: string[] | undefined;
  for (const { inputs, turn, token } of printed) {
    const sources = inputs.sourcesAt(turn);
    names = (names ?? [...sources.keys()]).filter((name) => {
      const typed = sources.get(name);
      return typed && isSameValue(typed, token);
    });
    if (names.length === 0) break;
  }
  if (names?.length) return true;
  // A list is also an echo if it repeats a part of the input in its order, with or without the
  // other lines between its items.
  const byRun = [...groupBy(printed, ({ inputs }) => inputs)];
  const isWholeText = ([{ values }, own]: (typeof byRun)[number]) =>
    own.length === values.length && values.every(({ kind }) => kind === "word");
  return (
    (2 * byRun.length <= printed.length || byRun.every(isWholeText)) &&
    byRun.every(([{ values }, own]) =>
      [values, values.filter(({ kind }) => kind === own[0].token.kind)].some((typed) =>
        listed(typed).includes(listed(own.map(({ token }) => token))),
      ),
    )
  );
}

/**
 * Whether the values count by `step`. A counter may start again, or stand still when a question is
 * repeated.
 */
export function isCounter(printed: Printed[], step: number): boolean {
  let steps = 0;
  const counts = [...groupBy(printed, ({ inputs }) => inputs).values()].every((own) =>
    own.every(({ token }, index) => {
      const change = Number(token.text) - Number(own[index - 1]?.token.text);
      if (change === step) steps++;
      const isFirst = token.text === own[0].token.text;
      return token.decimals === 0 && (isFirst || change === step || change === 0);
    }),
  );
  const firsts = Array.from(
    groupBy(printed, ({ inputs }) => inputs).values(),
    ([{ token }]) => token.text,
  );
  // A count down starts from an input, and a count up always from the same number.
  return counts && steps > 0 && (step < 0 || new Set(firsts).size === 1);
}

/** Whether the values count up, but not from 0 or 1 as the rows of a list do. */
export const countsFromElsewhere = (printed: Printed[]): boolean =>
  isCounter(printed, 1) && !["0", "1"].includes(printed[0]?.token.text ?? "");

/**
 * Whether the values are the number of items typed, where each item takes one or two lines and a
 * last line may close the list.
 */
const countsLines = (printed: Printed[]): boolean =>
  printed.length > 2 &&
  [1, 2].some((lines) =>
    [0, 1].some((spare) =>
      printed.every(({ token, turn }) => token.text === String((turn - spare) / lines)),
    ),
  );

/**
 * Explains the values as a constant, an echo or a counter. Returns nothing if they depend on the
 * data in some other way, or if there is only one.
 */
export function originOf(printed: Printed[]): ValueOrigin | undefined {
  if (printed.length < 2) return undefined;
  if (printed.every(({ token }) => token.text === printed[0]?.token.text)) return "constant";
  if (isEcho(printed)) return "echo";
  return isCounter(printed, 1) || isCounter(printed, -1) || countsLines(printed)
    ? "counter"
    : undefined;
}

/**
 * A word or a number counts as a menu option only if at most this share of its values
 * are distinct, since options recur and data seldom does.
 */
const MOST_DISTINCT_SHARE = 0.75;

/** Whether one value of the input, such as a menu's option, decides the outcome of every moment. */
export function isChosenByInput<One extends Moment>(
  moments: One[],
  outcomeOf: (moment: One) => unknown,
  mostOptions = MOST_DISTINCT_SHARE * moments.length,
): boolean {
  const [first] = moments;
  return [...(first?.inputs.sourcesAt(first.turn).keys() ?? [])].some((name) => {
    const outcomes = new Map<string | undefined, unknown>();
    const decides = moments.every((moment) => {
      const value = moment.inputs.sourcesAt(moment.turn).get(name)?.text;
      if (!outcomes.has(value)) outcomes.set(value, outcomeOf(moment));
      return outcomes.get(value) === outcomeOf(moment);
    });
    const isSign = ({ inputs, turn }: One) => inputs.sourcesAt(turn).get(name)?.kind === "sign";
    return decides && (outcomes.size <= mostOptions || moments.every(isSign));
  });
}
