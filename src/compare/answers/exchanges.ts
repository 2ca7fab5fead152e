import type { QuestionKind } from "../../model/result.ts";
import { groupBy } from "../../support/collections.ts";
import type { Moment } from "../inputs.ts";
import { isComplaint } from "../presentation/forms.ts";
import type { Line } from "../segments.ts";
import type { Token } from "../tokens.ts";
import type { ExpectedAnswer, Fact, Field } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import type { ReferenceLine } from "./key/reference-lines.ts";
import type { ParsedRun, PrintedValue, Statement } from "./statements.ts";

/** What the reference and a submission each printed in one turn, or in one whole run. */
export interface Exchange extends Moment {
  parsed: ParsedRun;
  facts: Fact[];
  sources: ReferenceLine[];
  statements: Statement[];
  values: PrintedValue[];
  /** Whether this is the last exchange of its run. */
  isLast: boolean;
  /** The values and the lines that have been found to give an answer. */
  used: Set<PrintedValue | Statement>;
  /** Where each answer in words was given. */
  mentions: Map<Fact, Spot>;
  mismatches: Mismatch[];
}

/** One value that the reference computed, and the submission's value that gives it, if any. */
export interface Pair {
  fact: Fact;
  field: Field;
  expected: Token;
  shown?: PrintedValue;
  /** The value stands in the reference's own line, word for word. */
  isVerbatim?: true;
}

/** A line of output, or one value in it. */
export interface Spot {
  line: Line;
  token?: Token;
}

/** One way in which a submission departs from the reference. */
export interface Mismatch {
  /** The answers that the mismatch concerns. An empty list means all of them. */
  answers: ExpectedAnswer[];
  expected?: Spot;
  actual?: Spot;
  /** Present if the grader cannot tell whether it is a mistake. */
  doubt?: QuestionKind;
  /** The value is right, and only its decimal places are not. */
  isFormatting?: true;
  /**
   * Only the program's other runs show this to be a mistake, so a pack, which lacks some runs,
   * reports it as a doubt.
   */
  isLearnt?: true;
}

export const spotOf = ({ statement, token }: PrintedValue): Spot => ({
  line: statement.line,
  token,
});

/** The lines of an exchange, or of a whole run, that are not prompts. */
export const repliesIn = ({ statements }: Pick<Exchange, "statements">): Statement[] =>
  statements.filter(({ line }) => line.role !== "prompt");

/** Whether a value in a reply gives no answer. A number in words is never spare. */
export const isSpare = (one: PrintedValue, { used }: Exchange): boolean =>
  !used.has(one) && !one.isSpelled && one.statement.line.role !== "prompt";

/**
 * Splits a run into one exchange for each turn. Without `byTurn` the whole run is one exchange,
 * which suits a program that answers earlier or later than the reference.
 */
export function exchangesOf(parsed: ParsedRun, key: AnswerKey, byTurn: boolean): Exchange[] {
  const { golden, run } = parsed.compared;
  const lastTurn = Math.max(golden.turns.length, run.turns.length) - 1;
  const ownLastTurn = run.turns.length - 1;
  // A program may refuse a bad value at once, where the reference first reads the others. It may
  // also have refused a good one, so that is a doubt.
  const unread = (key.lines.get(golden) ?? []).filter(({ line }) => line.turn > ownLastTurn);
  const refusesSooner =
    byTurn &&
    run.ending.kind === "exit" &&
    unread.length > 0 &&
    unread.every(({ line }) => isComplaint(line.text));
  const turnOf = ({ line }: { line: Line }) =>
    byTurn ? Math.min(line.turn, refusesSooner ? ownLastTurn : lastTurn) : lastTurn;
  const facts = groupBy(key.facts.get(golden) ?? [], ({ source }) => turnOf(source));
  const sources = groupBy(key.lines.get(golden) ?? [], turnOf);
  const statements = groupBy(parsed.statements, turnOf);
  const turns = byTurn ? Array.from({ length: lastTurn + 1 }, (_, turn) => turn) : [lastTurn];
  return turns.map((turn) => ({
    ...{ parsed, inputs: parsed.inputs, turn: Math.min(turn, ownLastTurn) },
    facts: facts.get(turn) ?? [],
    sources: sources.get(turn) ?? [],
    statements: statements.get(turn) ?? [],
    values: (statements.get(turn) ?? []).flatMap(({ values }) => values),
    isLast: turn >= ownLastTurn,
    used: new Set(),
    mentions: new Map(),
    mismatches: refusesSooner && turn === ownLastTurn ? [{ answers: [], doubt: "quits" }] : [],
  }));
}

/**
 * Makes a test for the lines that a program prints whatever the answer is, such as a menu or a
 * farewell.
 */
export function backgroundOf(exchanges: Exchange[]): (statement: Statement) => boolean {
  const answered = exchanges.filter(({ facts }) => facts.length > 0);
  const alwaysHas = (keyOf: (statement: Statement) => string) => {
    const counts = new Map<string, number>();
    for (const { statements } of answered)
      for (const key of new Set(statements.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
    return (statement: Statement) => counts.get(keyOf(statement)) === answered.length;
  };
  const hasFixedWording = alwaysHas(({ wording }) => wording);
  // A typed word is read as a value, so a fixed line has another wording in a run that types it.
  const hasFixedText = alwaysHas(({ line }) => line.text);
  const isOpening = openingOf(exchanges);
  return (statement) =>
    isOpening(statement) ||
    (answered.length > 1 && (hasFixedWording(statement) || hasFixedText(statement)));
}

/**
 * Makes a test for the lines that a program prints before its first read. They cannot be an answer
 * to anything that is typed later.
 */
export function openingOf(exchanges: Exchange[]): (statement: Statement) => boolean {
  const texts = new Set(
    exchanges.flatMap(({ statements, facts }) =>
      facts.some(({ source }) => source.line.turn === 0)
        ? []
        : statements
            .filter(({ line }) => line.turn === 0 && line.role !== "answer")
            .map(({ line }) => line.text),
    ),
  );
  return ({ line }) => texts.has(line.text);
}
