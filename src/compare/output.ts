import { words } from "../kit/text.ts";
import type { ClassifiedRun, Golden } from "../model/golden.ts";
import { escapeRegExp } from "../support/regexp.ts";
import type { Mismatch, Spot } from "./answers/exchanges.ts";
import { isNotSurelyWrong, type OutputMatch, type OutputMismatch } from "./output-match.ts";
import { answerLines, type Line, linesOf } from "./segments.ts";
import type { Comparator, Item } from "./views/comparators.ts";
import { type Difference, firstDifference } from "./views/diff.ts";

/** Reading a golden is the same work for every submission, so the caller may remember it. */
export type GoldenReader = (read: Comparator["read"]) => Item[];

/** One run, or the part of it before the end of input, beside its golden. */
export interface Outputs {
  golden: Golden;
  expectedBy: GoldenReader;
  run: ClassifiedRun;
  /** How the run departs from the reference's answers, whatever its wording. */
  mismatches(): Mismatch[];
  /** The reference was still waiting, so what the run prints beyond it is not judged. */
  asPrefix: boolean;
}

function itemAt(spot: Spot | undefined): Item | undefined {
  if (!spot) return undefined;
  const { line, token } = spot;
  const item = { key: line.text, turn: line.turn, line: line.line, wording: line.text };
  if (!token) return item;
  const pattern = new RegExp(escapeRegExp(token.raw), "g");
  const ordinal = line.text.slice(0, token.start).match(pattern)?.length ?? 0;
  return { ...item, key: token.raw, part: { pattern, ordinal } };
}

function failureOf({
  answers: [answer],
  expected,
  actual,
  doubt,
  isFormatting,
}: Mismatch): OutputMismatch {
  const turn = expected?.line.turn ?? actual?.line.turn ?? 0;
  return {
    passed: false,
    cause: isFormatting ? "formatting" : "wrong-output",
    turn,
    difference: { turn, expected: itemAt(expected), actual: itemAt(actual) },
    doubt,
    answer: answer?.rule.id,
  };
}

const severityOf = ({ doubt, isFormatting }: Mismatch): number =>
  isFormatting ? 0 : doubt ? 1 : 2;

/** Compares under `view: answers`. If `only` is given, the other answers do not count. */
export function compareAnswers(
  { golden, mismatches, asPrefix }: Outputs,
  only?: string[],
): OutputMatch {
  const counted = mismatches().filter(
    ({ answers, expected }) =>
      (expected || !asPrefix) &&
      (!only || answers.length === 0 || answers.some(({ rule }) => only.includes(rule.id))),
  );
  const most = counted.reduce((worst, one) => Math.max(worst, severityOf(one)), 0);
  const worst = counted.find((one) => severityOf(one) === most);
  if (!worst) {
    const expected = answerLines(golden.turns).map(({ text, turn, line }) => ({
      key: text,
      turn,
      line,
    }));
    return { passed: true, expected, actual: [] };
  }
  return {
    ...failureOf(worst),
    isUnfinished: counted.every(({ expected, actual }) => expected && !actual),
  };
}

function isUnfinished(expected: Item[], actual: Item[], { same }: Comparator): boolean {
  return actual.every((item, index) => {
    const want = expected[index];
    return (
      want &&
      (same(want, item) ||
        (index === actual.length - 1 && want.key !== item.key && want.key.startsWith(item.key)))
    );
  });
}

function match({ expectedBy, run, asPrefix }: Outputs, comparator: Comparator): OutputMatch {
  const readingOf = (read: Comparator["read"]) => {
    const expected = expectedBy(read);
    const actual = asPrefix ? read(run.turns).slice(0, expected.length) : read(run.turns);
    return { expected, actual, difference: firstDifference(expected, actual, comparator.same) };
  };
  const readings = [];
  for (const read of [comparator.read, ...comparator.alternatives]) {
    const { expected, actual, difference } = readingOf(read);
    if (!difference) return { passed: true, expected, actual };
    readings.push({ expected, actual, difference });
  }
  const differences = readings.map(({ difference }) => difference);
  const furthest = (a: Difference, b: Difference) => (b.turn > a.turn ? b : a);
  const difference = comparator.locate
    ? (readingOf(comparator.locate).difference ?? differences[0])
    : differences.reduce(furthest);
  return {
    ...{ passed: false, cause: "wrong-output", turn: difference?.turn ?? 0, difference },
    isUnfinished: readings.some(({ expected, actual }) =>
      isUnfinished(expected, actual, comparator),
    ),
  };
}

const wordsIn = ({ text }: Line): string[] => words(text).split(" ");

/** The first line of the golden that may be an answer, and that the run does not have. */
function missingDoubtful(
  { golden, run }: Outputs,
  fold: (text: string) => string,
): OutputMismatch | undefined {
  if (!golden.turns.some(({ doubtful }) => doubtful?.length)) return undefined;
  const printed = linesOf(run.turns);
  const texts = new Set(printed.map(({ text }) => fold(text)));
  const prompts = printed
    .filter(({ role }) => role === "prompt")
    .slice(0, 100)
    .map(wordsIn);
  const isInTurn = new Set(printed.map(({ text, turn }) => `${turn} ${fold(text)}`));
  const line = linesOf(golden.turns).find((one) => {
    if (one.role !== "doubtful") return false;
    if (!one.unfinished) return !texts.has(fold(one.text));
    if (!golden.turns[one.turn]?.eof) return !isInTurn.has(`${one.turn} ${fold(one.text)}`);
    // If the program printed much the same text before a read, that shows it to be a prompt.
    const own = wordsIn(one);
    return (
      !texts.has(fold(one.text)) &&
      !prompts.some((asked) => 2 * own.filter((word) => asked.includes(word)).length >= own.length)
    );
  });
  return line && failureOf({ answers: [], expected: { line }, doubt: "doubtful-line" });
}

export interface Leniency {
  /**
   * A formatting failure earns some points, so a doubt about the answers is worth a person's time.
   */
  hasCredit: boolean;
  /**
   * This is a pack without its hidden scenarios, which might have shown extra text to be a prompt.
   */
  lacksRuns: boolean;
}

/** The first extra item of a run that has every expected one, in order. */
function firstExtra(
  { expectedBy, run }: Outputs,
  { read, locate = read, same }: Comparator,
): Item | undefined {
  const expected = expectedBy(locate);
  let next = 0;
  const extras = locate(run.turns).filter((item) => {
    const want = expected[next];
    const isExpected = want !== undefined && same(want, item);
    next += Number(isExpected);
    return !isExpected;
  });
  return next === expected.length ? extras[0] : undefined;
}

/** Compares item by item, for the views that have a comparator. */
export function compareItems(
  outputs: Outputs,
  comparator: Comparator,
  { hasCredit, lacksRuns }: Leniency,
): OutputMatch {
  const strict = match(outputs, comparator);
  if (strict.passed)
    return (comparator.fold && missingDoubtful(outputs, comparator.fold)) || strict;
  const relaxed = comparator.relaxed && match(outputs, comparator.relaxed);
  if (relaxed?.passed) return { ...strict, cause: "formatting" };
  // The report leads with the wrong answer, which costs more than an earlier formatting failure.
  const literal = relaxed && relaxed.turn >= strict.turn ? relaxed : strict;
  if (!comparator.forgivesWording) return literal;
  const byAnswers = compareAnswers(outputs);
  const extra =
    lacksRuns && isNotSurelyWrong(byAnswers) ? firstExtra(outputs, comparator) : undefined;
  if (extra)
    return {
      ...strict,
      turn: extra.turn,
      difference: { turn: extra.turn, actual: extra },
      doubt: "extra",
    };
  if (byAnswers.passed || byAnswers.cause === "formatting")
    return { ...strict, cause: "formatting", isReworded: true };
  // This view fixes the wording, so a line that is left out is a failure and not a doubt.
  if (byAnswers.doubt) return hasCredit && byAnswers.doubt !== "omitted" ? byAnswers : literal;
  return byAnswers.turn > literal.turn
    ? byAnswers
    : { ...literal, isUnfinished: literal.isUnfinished || byAnswers.isUnfinished };
}
