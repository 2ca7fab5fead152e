import { groupBy, memoize } from "../../support/collections.ts";
import { countsFromElsewhere, originOf } from "../inputs.ts";
import { isMenuItem } from "../presentation/forms.ts";
import type { Line } from "../segments.ts";
import type { Statement, ValueInContext } from "./statements.ts";

/**
 * Gives equal texts one number. A long line in the key of each of its values would be quadratic.
 */
function numbering(textOf: (statement: Statement) => string): (statement: Statement) => number {
  let next = 0;
  const numberOf = memoize((_: string) => next++);
  return memoize((statement) => numberOf(textOf(statement)));
}

const isInEveryRun = (values: ValueInContext[], runs: number): boolean =>
  runs > 1 && new Set(values.map(({ inputs }) => inputs)).size === runs;

/** Values after the same text share a slot if they form a list, and otherwise have one each. */
function groupIntoSlots(placed: ValueInContext[]): void {
  for (const same of groupBy(placed, ({ context }) => context).values()) {
    const lines = [...groupBy(same, ({ shown }) => shown.statement).values()];
    const isList =
      lines.some(({ length }) => length !== lines[0]?.length) ||
      (lines.length === 1 && same.length > 3);
    const numbered = lines.flatMap((line) =>
      line.map((one, index) => ({ ...one, index: isList ? 0 : index })),
    );
    for (const own of groupBy(numbered, ({ index }) => index).values()) {
      const printed = own.map(({ inputs, shown }) => ({
        inputs,
        turn: shown.statement.line.turn,
        token: shown.token,
      }));
      const slot = {
        size: own.length,
        origin: originOf(printed),
        countsFromElsewhere: countsFromElsewhere(printed),
        isTyped: printed.every(({ inputs, token }) => inputs.has(token)),
      };
      for (const { shown } of own) shown.slot = slot;
    }
  }
}

/**
 * Gives a slot of its own to a number that one sentence has in every run. Otherwise the 6 and the 1
 * of "6 came up twice" and "1 came up first" would share a slot, and look like a computed value.
 */
function separateConstants(placed: ValueInContext[], runs: number): void {
  const wordingOf = numbering(({ wording }) => wording);
  const bySentence = groupBy(
    placed,
    ({ context, shown }) => `${context}\n${wordingOf(shown.statement)}`,
  );
  for (const [sentence, own] of bySentence) {
    const [{ shown: first }] = own;
    const isConstant =
      own.every(({ shown }) => shown.token.text === first.token.text) && isInEveryRun(own, runs);
    if (isConstant && first.statement.content.length > 0)
      for (const one of own) one.context = sentence;
  }
}

const isAsking = ({ role, text }: Line): boolean => role === "prompt" && !isMenuItem(text);

/**
 * Finds the texts of the lines that share their turn with others of the same wording, and of the
 * prompts that share their run so. The first rows of a sequence are the same in every run, and
 * still belong with the rest.
 */
function rowsIn(placed: ValueInContext[]): Set<string> {
  const wordingOf = numbering(({ line, wording }) => `${isAsking(line) || line.turn} ${wording}`);
  const groups = [...groupBy(placed, ({ inputs }) => inputs).values()].flatMap((run) => [
    ...groupBy(new Set(run.map(({ shown }) => shown.statement)), wordingOf).values(),
  ]);
  // Whole lines that lead up to one read are the options of a menu.
  const areOptions = ([{ line }, next]: (typeof groups)[number]) =>
    !line.unfinished && next?.line.turn === line.turn;
  const areRows = (own: (typeof groups)[number]) =>
    isAsking(own[0].line)
      ? own.some(({ line }) => line.text !== own[0].line.text) && !areOptions(own)
      : own.length > 1 && own.some(({ line }) => line.role === "answer");
  return new Set(groups.filter(areRows).flatMap((own) => own.map(({ line }) => line.text)));
}

/** Fixed text, such as a menu, shares no slot with lines that merely start like it. */
function separateFixedText(placed: ValueInContext[], runs: number): void {
  const textOf = numbering(({ line }) => line.text);
  const rows = rowsIn(placed);
  for (const [text, own] of groupBy(placed, ({ shown }) => textOf(shown.statement))) {
    const { line, terms } = own[0].shown.statement;
    if (rows.has(line.text)) continue;
    if (
      (isInEveryRun(own, runs) && terms.some(({ token }) => token.kind === "word")) ||
      (line.role === "prompt" && isMenuItem(line.text))
    )
      for (const one of own) one.context = `${one.shown.token.start} in ${text}`;
  }
}

/** "First number:" and "First is larger" are different places, although they start alike. */
function separatePrompts(placed: ValueInContext[]): void {
  for (const one of placed) if (isAsking(one.shown.statement.line)) one.context += "\nprompt";
}

/** Lines that look alike are different places if one turn has them under different headings. */
function separateSections(placed: ValueInContext[]): void {
  const headingOf = numbering(({ heading }) => heading?.wording ?? "");
  for (const own of groupBy(placed, ({ context }) => context).values()) {
    const hasSections = own.some(({ shown: { statement }, inputs }, at) => {
      const before = own[at - 1];
      return (
        before?.inputs === inputs &&
        before.shown.statement.line.turn === statement.line.turn &&
        headingOf(before.shown.statement) !== headingOf(statement)
      );
    });
    if (hasSections) for (const one of own) one.context += `\n${headingOf(one.shown.statement)}`;
  }
}

/** Gives one slot to the values that the same part of a program printed, over all of its runs. */
export function assignSlots(placed: ValueInContext[], runs: number): void {
  separatePrompts(placed);
  separateSections(placed);
  separateConstants(placed, runs);
  separateFixedText(placed, runs);
  groupIntoSlots(placed);
}
