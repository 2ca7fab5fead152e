import type { Golden } from "../../../model/golden.ts";
import type { Turn } from "../../../model/run.ts";
import { groupBy, isSubsequence, memoize } from "../../../support/collections.ts";
import { type Inputs, isCounter, listed, originOf } from "../../inputs.ts";
import { isHeading } from "../../presentation/forms.ts";
import type { Token } from "../../tokens.ts";
import { withinTypedLine } from "../quoted-input.ts";
import { titleWords } from "../titles.ts";
import {
  type ExpectedAnswer,
  type Fact,
  type Field,
  placeholdersOf,
  shownFields,
} from "./answer.ts";
import { isKeyColumn } from "./infer.ts";
import { areCapitalInitials } from "./initials.ts";
import { PLACEHOLDER } from "./patterns.ts";
import { showsTypedPart } from "./typed-parts.ts";

/** With fewer lines than this, each could equal its input by chance. */
const FEWEST_ECHOES = 2;

const isOnlyInput = (token: Token, { turns }: Golden, inputs: Inputs): boolean =>
  inputs.has(token) &&
  (inputs.values.length === 1 || (turns.length === 2 && turns[1]?.input === token.raw));

/**
 * Whether the reference repeats its only input beside each category, as in "Day 2 is Monday". Each
 * such line may be seen only once, so they are judged together.
 */
export function alwaysEchoesInput(facts: Fact[]): boolean {
  const partsOf = memoize(placeholdersOf);
  const printed = facts.flatMap(({ answer, source: { inputs, golden }, values }) =>
    values
      .filter((_, index) => partsOf(answer)[index] === PLACEHOLDER)
      .flat()
      .map((token) => isOnlyInput(token, golden, inputs)),
  );
  return printed.length >= FEWEST_ECHOES && printed.every(Boolean);
}

const columnOf = (facts: Fact[], index: number) =>
  facts.flatMap(({ source: { inputs, line }, values }) =>
    (values[index] ?? []).map((token) => ({ inputs, turn: line.turn, token })),
  );

const isResult = (column: ReturnType<typeof columnOf>): boolean =>
  column.some(({ inputs, token }) => !inputs.has(token)) &&
  !originOf(column) &&
  !isKeyColumn(column);

/** Whether a field lies within the last typed line, which its own line quotes whole. */
function quotesInput({ source: { golden, line }, values }: Fact, index: number): boolean {
  const own = values[index] ?? [];
  const isWholeLine = own.length === 1 && own[0]?.raw === golden.turns[line.turn]?.input;
  return isWholeLine || (own.length > 0 && own.every(withinTypedLine(line, golden.turns)));
}

function risesUnevenly(column: ReturnType<typeof columnOf>): boolean {
  const steps = [...groupBy(column, ({ inputs }) => inputs).values()].map((own) =>
    own.slice(1).map(({ token }, at) => Number(token.text) - Number(own[at]?.token.text)),
  );
  return (
    steps.flat().every((step) => Number.isInteger(step) && step > 0) &&
    steps.some((own) => new Set(own).size > 1)
  );
}

/** A typed record has at most this many values. */
const LONGEST_RECORD = 6;

/** Whether the rows repeat one value of each typed record, such as each product's price. */
function isTypedColumn(column: ReturnType<typeof columnOf>): boolean {
  const runs = [...groupBy(column, ({ inputs }) => inputs)];
  const fits = (step: number, first: number) =>
    runs.every(
      ([{ values }, own]) =>
        first + step * own.length > values.length - 2 &&
        own.every(({ token }, row) => values[first + step * row]?.text === token.text),
    );
  for (let step = 2; step <= LONGEST_RECORD && runs.length < column.length; step++)
    for (let first = 0; first <= step; first++) if (fits(step, first)) return true;
  return false;
}

/**
 * Finds which of an answer's values are computed, and which only repeat, count or name something.
 */
export function describeFields(answer: ExpectedAnswer, facts: Fact[], echoesInput: boolean): void {
  const parts = placeholdersOf(answer);
  // Typed values are the result, as in a transposed matrix, unless their row has another or a
  // label.
  const mayBeRecord =
    parts.length === 1
      ? answer.content.length > 0
      : parts.some((_, index) => isResult(columnOf(facts, index)));
  const isListed = facts.some(
    ({ source }, at) =>
      source.golden === facts[at - 1]?.source.golden &&
      source.line.turn === facts[at - 1]?.source.line.turn,
  );
  for (const [index, field] of answer.fields.entries()) {
    const column = columnOf(facts, index);
    const origin = originOf(column);
    const isSingle = facts.every(({ values }) => values[index]?.length === 1);
    const words = column.filter(({ token }) => token.kind === "word");
    // "Stone, L." is a text made from the input, while "b, c, d" is only a list of letters.
    const hasWord = words.some(({ token }) => token.text.length > 1);
    field.isText =
      hasWord &&
      words.some(({ inputs, token }) => inputs.words.size > 0 && !inputs.words.has(token.text));
    const hasBothCases = [/\p{Lu}/u, /\p{Ll}/u].every((letters) =>
      words.some(({ token }) => letters.test(token.raw)),
    );
    field.isCased =
      (field.isText && hasBothCases) ||
      areCapitalInitials(facts) ||
      words.some(
        ({ inputs, token }) => inputs.words.has(token.text) && !inputs.spellings.has(token.raw),
      );
    const isTyped = column.every(({ inputs, token }) => inputs.has(token));
    // A code such as "232-2a-5435" is repeated whole, however many values it is read as.
    const isQuoted =
      column.length > facts.length &&
      facts.length > 1 &&
      facts.every((fact) => quotesInput(fact, index));
    // A value that was seen only once counts as an input if it was typed. The last value of a line
    // is usually the result, so it needs more evidence.
    const isEcho =
      column.length === 1
        ? (echoesInput || index < parts.length - 1) && isTyped
        : origin === "echo" || isQuoted || (isSingle && mayBeRecord && isTypedColumn(column));
    // A count that is given once in a run is an answer, and numbers no rows.
    const hasRows = new Set(facts.map(({ source }) => source.golden)).size < facts.length;
    field.isCounter =
      origin === "counter" &&
      isSingle &&
      hasRows &&
      (parts.length > 1 || answer.content.length > 0);
    // A count that goes down from turn to turn, as of the attempts left, is a result too.
    const numbersRows = field.isCounter && (isListed || !isCounter(column, -1));
    const onlyRepeats = isEcho && !field.isCased && !showsTypedPart(facts, index);
    field.isOptional = parts[index] !== PLACEHOLDER || onlyRepeats || numbersRows;
    field.isList = !isSingle;
    // One run cannot show that a word in another case was also chosen among the inputs.
    const mayBeEcho = isEcho || (isTyped && field.isCased && column.length === 1);
    field.source = mayBeEcho ? "echo" : isTyped ? "typed" : "computed";
    const byRun = [...groupBy(column, ({ inputs }) => inputs)];
    const texts = new Set(byRun.map(([, own]) => listed(own.map(({ token }) => token))));
    field.isFixed = byRun.length > 1 && texts.size === 1;
    field.keepsTypedOrder = byRun.every(([inputs, own]) =>
      isSubsequence(
        own.map(({ token }) => token.text),
        inputs.values.map(({ text }) => text),
      ),
    );
    // A list that is made item by item from a typed one has the order of that one.
    const hasOnlyBounds = column.every(({ inputs }) => inputs.values.length <= 2);
    const isComputedPair = !isTyped && facts.every(({ values }) => values[index]?.length === 2);
    field.mayBeSet = (hasOnlyBounds && risesUnevenly(column)) || isComputedPair;
    field.isKey = isSingle && parts.length > 1 && isKeyColumn(column);
  }
}

/**
 * Finds the fields that only number or name the rows of a list, as in "Student 2 passed". That
 * shows only in the whole list, whose rows give different answers.
 */
export function describeRowNames({ fields }: ExpectedAnswer, list: Fact[]): void {
  const origins = fields.map(({ isList }, index) =>
    isList ? undefined : originOf(columnOf(list, index)),
  );
  for (const [index, field] of fields.entries()) {
    if (origins[index] === "echo") field.source = "echo";
    if (origins[index] !== "counter") continue;
    // The number of "3 is odd" is what the row is about, while a typed value says that for itself.
    Object.assign(field, { isCounter: true, isKey: false, isOptional: origins.includes("echo") });
  }
}

/**
 * Finds the fields that only say what a verdict is about, where each turn has one verdict. `all`
 * holds the verdicts of every kind, since those of one kind skip some numbers.
 */
export function describeSubjects({ fields }: ExpectedAnswer, all: Fact[]): void {
  for (const [index, field] of fields.entries()) {
    const origin = field.isList || field.isCased ? undefined : originOf(columnOf(all, index));
    if (origin === "echo") Object.assign(field, { isOptional: true, source: "echo" });
    if (origin === "counter") Object.assign(field, { isOptional: true, isCounter: true });
  }
}

/** The words of a typed phrase. There are none if the input is a single word or has digits. */
function phraseWords(turn?: Turn): ReadonlySet<string> {
  const typed = turn?.input?.match(/\S+/g) ?? [];
  return new Set(typed.length > 1 && !typed.some((word) => /\d/.test(word)) ? typed : []);
}

/** The answers that give one word of a typed phrase, such as a first name. */
function answersThatPickWords(facts: Fact[]): Set<ExpectedAnswer> {
  // One turn can hold thousands of lines of input and as many facts, so each is split only once.
  const wordsOf = memoize(phraseWords);
  const picksWord = ({ values, source: { golden, line } }: Fact) => {
    const [value, other] = values.flat();
    return value?.kind === "word" && !other && wordsOf(golden.turns[line.turn]).has(value.raw);
  };
  return new Set(facts.filter(picksWord).map(({ answer }) => answer));
}

/** A longer input is not searched for every line, which keeps the work linear. */
const MOST_SWAPPED = 10;

const keepsTypedOrder = ({ values, source: { inputs } }: Fact): boolean =>
  inputs.values.length > MOST_SWAPPED ||
  isSubsequence(
    values.flat().map(({ text }) => text),
    inputs.values.map(({ text }) => text),
  );

/**
 * Requires the values that only repeat the input, in a run that has no other answer, as in a swap.
 */
export function requireLoneEchoes(answers: ExpectedAnswer[], facts: Fact[]): void {
  // A word that was picked out of a phrase is computed, and not just repeated.
  const picking = answersThatPickWords(facts);
  const reordering = new Set(facts.flatMap((fact) => (keepsTypedOrder(fact) ? [] : fact.answer)));
  const isEcho = (answer: ExpectedAnswer) => !answer.needsWords && shownFields(answer).length === 0;
  const runs = Array.from(
    groupBy(facts, ({ source }) => source.golden).values(),
    (own) => new Set(own.map(({ answer }) => answer)),
  );
  // "Squares up to 3:" stands alone only because its list is empty.
  const besideValues = new Set(
    runs.flatMap((present) =>
      [...present].some((one) => !one.isDoubtful && shownFields(one).length > 0)
        ? [...present]
        : [],
    ),
  );
  // A typed name outside a heading may be the result of its run, as in a greeting.
  const repeatsWords = new Set(
    facts.flatMap(({ answer, values }) =>
      !isHeading(answer.rule.line) && values.flat().some(({ kind }) => kind === "word")
        ? answer
        : [],
    ),
  );
  const introduces = (answer: ExpectedAnswer) =>
    besideValues.has(answer) && !repeatsWords.has(answer);
  for (const present of runs) {
    const hasOther = [...present].some((answer) => !isEcho(answer) && !answer.isDoubtful);
    for (const answer of answers.filter((one) => present.has(one) && isEcho(one))) {
      const placeholders = placeholdersOf(answer);
      if (!placeholders.includes(PLACEHOLDER)) answer.needsWords = true;
      // "Before: 3 8" only shows the input, where "After: 8 3" is the result.
      const onlyShows =
        !reordering.has(answer) &&
        (introduces(answer) || [...present].some((one) => reordering.has(one)));
      const isNeeded =
        !(hasOther || onlyShows) || answer.rule.says !== undefined || picking.has(answer);
      if (!isNeeded && placeholders.includes(PLACEHOLDER)) continue;
      for (const [index, field] of answer.fields.entries())
        field.isOptional = placeholders[index] !== PLACEHOLDER;
    }
  }
}

/** The words of the heading and of the column's title over a field. */
function wordsOver(field: Field, index: number, [fact]: Fact[]): string[] {
  const [value] = fact?.values[index] ?? [];
  const column = (value && fact?.source.titleOf?.(value)) ?? [];
  return fact?.source.titleOf ? column : titleWords(field.answer.heading ?? "");
}

/** Gives each computed value its names: the words beside it or over it that no other value has. */
export function nameFields(answers: ExpectedAnswer[], byAnswer: Map<ExpectedAnswer, Fact[]>): void {
  for (const answer of answers) {
    const [only, ...more] = shownFields(answer);
    // All the words of a line with one computed value are about that value.
    if (only && more.length === 0) only.names = answer.says.flat();
    for (const [index, field] of answer.fields.entries())
      if (only && field.isOptional && placeholdersOf(answer)[index] === PLACEHOLDER)
        field.names = [];
      else field.names = [...field.names, ...wordsOver(field, index, byAnswer.get(answer) ?? [])];
  }
  const fields = answers.flatMap(shownFields);
  const fieldsWith = groupBy(
    fields.flatMap((field) => [...new Set(field.names)].map((name) => ({ name, field }))),
    ({ name }) => name,
  );
  for (const field of fields) {
    field.words = field.names;
    field.names = field.words.filter((name) => fieldsWith.get(name)?.length === 1);
  }
}
