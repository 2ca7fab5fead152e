import type { AnswerRule, Golden } from "../../model/spec.ts";
import { groupBy } from "../../support/collections.ts";
import { isChosenByInput, originOf, type PlayedRun } from "../inputs.ts";
import { type Token, tokensOf } from "../tokens.ts";
import { idleLines } from "./idle-lines.ts";
import { inferAnswers, isKeyColumn } from "./infer.ts";
import { fitsIn, patternOf, SLOT } from "./patterns.ts";
import {
  isNumeral,
  type ReferenceLine,
  type ReferenceLines,
  readReference,
} from "./reference-lines.ts";
import { speller, termsOf, undenied } from "./terms.ts";

/** One `{}` of an answer, or a number that its line always has. */
export interface Field {
  answer: Answer;
  /** It only repeats the input, counts the rows or never changes, so a program need not show it. */
  isOptional: boolean;
  /** It may hold any number of values. */
  isList: boolean;
  /** It names a row, as a banknote's value does. */
  isKey: boolean;
  /** Its value is an input in other case, so the case is the point. */
  isCased: boolean;
  /** The words beside it that no other field has. */
  names: string[];
}

export interface Answer {
  rule: AnswerRule;
  fields: Field[];
  /** Everything that its line says. */
  terms: string[];
  /** The phrases that name it. */
  says: string[][];
  /** A program must say it in words, since no value shows that this answer was chosen. */
  needsWords: boolean;
  /** The goldens cannot tell whether it is an answer at all. */
  isDoubtful: boolean;
  /** It comes several times in one turn. */
  isListed: boolean;
  /** The answers that may stand in its place. */
  rivals: Answer[];
}

/** One answer, as the reference gave it once. */
export interface Fact {
  answer: Answer;
  source: ReferenceLine;
  /** The values of each field. */
  values: Token[][];
}

/** What the reference requires under `view: answers`. */
export interface AnswerKey {
  answers: Answer[];
  facts: ReadonlyMap<Golden, Fact[]>;
  /** Every line that is not presentation, whether an answer covers it or not. */
  lines: ReadonlyMap<Golden, ReferenceLine[]>;
  /** Drawings are required unless the spec declares its answers. */
  requiresFigures: boolean;
  notation: ReferenceLines["notation"];
  /** The stems of all the words in the answers. */
  words: ReadonlySet<string>;
  /** Reads a student's term as the word of the reference that it stands for. */
  spell(term: string): string;
}

export interface KeySource {
  /** Absent if they are to be inferred. */
  rules?: AnswerRule[];
  /** The rules were inferred earlier, from more goldens than a pack has. */
  wereInferred?: boolean;
}

function blankAnswer(rule: AnswerRule): Answer {
  const tokens = tokensOf(rule.line.replaceAll(SLOT, " 0 "));
  const terms = termsOf(tokens, () => false);
  const answer: Answer = {
    ...{ rule, fields: [], says: [], rivals: [] },
    ...{ needsWords: false, isDoubtful: false, isListed: false },
    terms: terms.map(({ text }) => text),
  };
  const numbers = tokens.filter(({ kind }) => kind === "number");
  answer.fields = numbers.map((number, index) => {
    const between = (from = -1, to = Number.POSITIVE_INFINITY) =>
      terms
        .filter(({ isContent, token }) => isContent && token.start > from && token.start < to)
        .map(({ text }) => text);
    // A line that starts with its value is taken to name each value after it.
    const namesFollow = between(-1, numbers[0]?.start).length === 0;
    const names = namesFollow
      ? between(number.start, numbers[index + 1]?.start)
      : between(numbers[index - 1]?.start, number.start);
    return {
      answer,
      names: numbers.length === 1 ? between() : names,
      isOptional: false,
      isList: false,
      isKey: false,
      isCased: false,
    };
  });
  answer.says = terms.filter(({ isContent }) => isContent).map(({ text }) => [text]);
  return answer;
}

/** Each part of a line goes to the answer that has the most of its words. */
function factsIn(lines: ReferenceLine[], answers: Answer[]): Fact[] {
  const patterns = answers
    .map((answer) => {
      const pattern = patternOf(answer.rule.line);
      return { answer, pattern, weight: pattern.filter((part) => part !== SLOT).length };
    })
    .sort((a, b) => b.weight - a.weight || b.pattern.length - a.pattern.length);
  return lines.flatMap((source) => {
    const fits = patterns.flatMap(({ answer, pattern, weight }) =>
      fitsIn(source, pattern, weight === 0).map((fit) => ({ answer, pattern, fit })),
    );
    const taken = new Set<number>();
    const whole = fits.find(({ fit }) => fit.isWhole);
    const chosen = (whole ? [whole] : fits).filter(({ fit: { from, to } }) => {
      const indexes = Array.from({ length: to - from }, (_, at) => from + at);
      if (indexes.some((index) => taken.has(index))) return false;
      for (const index of indexes) taken.add(index);
      return true;
    });
    return chosen
      .sort((a, b) => a.fit.from - b.fit.from)
      .map(({ answer, pattern, fit }) => {
        const slots = fit.slots.values();
        const values = pattern.flatMap((part) =>
          part === SLOT ? [slots.next().value ?? []] : part.kind === "number" ? [[part]] : [],
        );
        return { answer, source, values };
      });
  });
}

function describeFields(answer: Answer, facts: Fact[]): void {
  const parts = slotsOf(answer);
  for (const [index, field] of answer.fields.entries()) {
    const column = facts.flatMap(({ source: { inputs, line }, values }) =>
      (values[index] ?? []).map((token) => ({ inputs, turn: line.turn, token })),
    );
    const origin = originOf(column);
    const isSingle = facts.every(({ values }) => values[index]?.length === 1);
    field.isCased = column.some(({ inputs, token }) => {
      const typed =
        token.kind === "word" && inputs.words.has(token.text)
          ? inputs.values.filter(({ text }) => text === token.text)
          : [];
      return typed.length > 0 && typed.every(({ raw }) => raw !== token.raw);
    });
    // With one case to go by, a value is taken for an input only if it was typed and is not the line's last.
    const isEcho =
      column.length === 1
        ? index < parts.length - 1 && column.every(({ inputs, token }) => inputs.has(token))
        : origin === "echo";
    field.isOptional =
      parts[index] !== SLOT ||
      (!field.isCased && isEcho) ||
      (origin === "counter" && isSingle && parts.length > 1);
    field.isList = !isSingle;
    field.isKey = isSingle && parts.length > 1 && isKeyColumn(column);
  }
}

/** What stands for each field in the answer's line: `SLOT`, or the number that is always there. */
const slotsOf = ({ rule }: Answer) =>
  patternOf(rule.line).filter((part) => part === SLOT || part.kind === "number");

const shownFields = ({ fields }: Answer): Field[] => fields.filter(({ isOptional }) => !isOptional);

/** Finds which answers exclude each other, and so which must be said in words. */
function describeChoices(answers: Answer[], byAnswer: Map<Answer, Fact[]>, goldens: number): void {
  const facts = [...byAnswer.values()].flat();
  const turns = [...groupBy(facts, ({ source }) => source.golden).values()].flatMap((own) => [
    ...groupBy(own, ({ source }) => source.line.turn).values(),
  ]);
  const company = new Map(answers.map((answer) => [answer, new Set<Answer>()]));
  for (const turn of turns) {
    const present = groupBy(turn, ({ answer }) => answer);
    for (const [answer, own] of present) {
      answer.isListed ||= own.length > 1;
      for (const other of present.keys()) company.get(answer)?.add(other);
    }
  }
  for (const answer of answers)
    answer.rivals = answers.filter(
      (other) =>
        other !== answer &&
        !other.isDoubtful &&
        (!company.get(answer)?.has(other) || (answer.isListed && other.isListed)),
    );
  const isEverywhere = (answer: Answer) =>
    new Set(byAnswer.get(answer)?.map(({ source }) => source.golden)).size === goldens;
  for (const answer of answers) {
    const alike = answer.rivals.filter(
      (rival) => shownFields(rival).length === shownFields(answer).length && !isEverywhere(rival),
    );
    const choices = [answer, ...alike].flatMap((one) =>
      (byAnswer.get(one) ?? []).map(({ source }) => ({
        inputs: source.inputs,
        turn: source.line.turn,
        one,
      })),
    );
    const isChosenByData =
      alike.length > 0 && !isEverywhere(answer) && !isChosenByInput(choices, ({ one }) => one);
    answer.needsWords =
      shownFields(answer).length > 0
        ? isChosenByData && answer.says.length > 0
        : answer.fields.length === 0 || answer.rule.says !== undefined || !isEverywhere(answer);
  }
}

/** Values that only repeat the input are the answer after all, where nothing else is, as in a swap. */
function requireLoneEchoes(answers: Answer[], facts: Fact[]): void {
  const isEcho = (answer: Answer) => !answer.needsWords && shownFields(answer).length === 0;
  for (const own of groupBy(facts, ({ source }) => source.golden).values()) {
    const present = new Set(own.map(({ answer }) => answer));
    const hasOther = [...present].some((answer) => !isEcho(answer) && !answer.isDoubtful);
    for (const answer of answers.filter((one) => present.has(one) && isEcho(one))) {
      const slots = slotsOf(answer);
      if (!slots.includes(SLOT)) answer.needsWords = true;
      if (hasOther && answer.rule.says === undefined && slots.includes(SLOT)) continue;
      for (const [index, field] of answer.fields.entries())
        field.isOptional = slots[index] !== SLOT;
    }
  }
}

function describeWords(answers: Answer[], asked: ReadonlySet<string>): void {
  for (const answer of answers) {
    const [only, ...more] = shownFields(answer);
    // All the words of a line with one computed value are about that value.
    if (only && more.length === 0) only.names = answer.says.flat();
    for (const [index, field] of answer.fields.entries())
      if (only && field.isOptional && slotsOf(answer)[index] === SLOT) field.names = [];
  }
  const fields = answers.flatMap(shownFields);
  const fieldsWith = groupBy(
    fields.flatMap((field) => [...new Set(field.names)].map((name) => ({ name, field }))),
    ({ name }) => name,
  );
  for (const field of fields)
    field.names = field.names.filter((name) => fieldsWith.get(name)?.length === 1);
  for (const answer of answers) {
    const { rule, terms, rivals } = answer;
    if (rule.says) {
      // `says: [prime]` for "Not prime" means the word as that line has it.
      const asInLine = (term: string) =>
        terms.includes(term) ? term : (terms.find((own) => undenied(own) === term) ?? term);
      answer.says = rule.says.map((phrase) => {
        const all = termsOf(tokensOf(phrase), () => false);
        const content = all.filter(({ isContent }) => isContent);
        return (content.length > 0 ? content : all).map(({ text }) => asInLine(text));
      });
      continue;
    }
    const content = answer.says.flat();
    const twins = rivals.filter(
      (rival) =>
        content.every((term) => rival.terms.includes(term)) &&
        rival.says.flat().every((term) => terms.includes(term)),
    );
    const unasked = answer.says.filter(([term = ""]) => !asked.has(term));
    if (content.length > 0 && twins.length === 0) {
      const setsApart = (says: string[][]) =>
        rivals.every((rival) => says.some(([term = ""]) => !rival.terms.includes(term)));
      if (unasked.length > 0 && setsApart(unasked)) answer.says = unasked;
      continue;
    }
    // Only a sign, a small word or the order of the words tells it from its twins.
    const apart = terms.filter((term) => twins.every((twin) => !twin.terms.includes(term)));
    answer.says = apart.length > 0 ? apart.map((term) => [term]) : [terms];
  }
}

/** The answers of an assignment, and where each golden gives them. */
export function answerKeyOf(
  runs: PlayedRun<Golden>[],
  { rules, wereInferred }: KeySource,
  prompts: string[],
): AnswerKey {
  const { lines, notation } = readReference(runs);
  const idle = idleLines(lines);
  const isInferred = !rules || wereInferred === true;
  const worded = lines.filter((line) => !idle.has(line) && !(isInferred && line.figure));
  const withRole = (role: string) => worded.filter(({ line }) => line.role === role);
  const sure = (rules ?? inferAnswers(withRole("answer"))).map(blankAnswer);
  const doubtful = (isInferred ? inferAnswers(withRole("doubtful")) : []).map(
    (rule): Answer => Object.assign(blankAnswer(rule), { isDoubtful: true }),
  );
  const answers = [...sure, ...doubtful];
  const facts = [...factsIn(withRole("answer"), sure), ...factsIn(withRole("doubtful"), doubtful)];
  const byAnswer = groupBy(facts, ({ answer }) => answer);
  for (const answer of answers) describeFields(answer, byAnswer.get(answer) ?? []);
  describeChoices(answers, byAnswer, runs.length);
  requireLoneEchoes(answers, facts);
  describeWords(
    answers,
    new Set(
      prompts.flatMap((text) => termsOf(tokensOf(text), () => false).map((term) => term.text)),
    ),
  );

  // A word that was seen once, beside typed words, may be data in which every letter counts.
  const isFlexible = (answer: Answer) => {
    const own = byAnswer.get(answer) ?? [];
    return (
      !isInferred || own.length > 1 || own.every(({ source }) => source.inputs.words.size === 0)
    );
  };
  const wordsOf = ({ terms, says }: Answer) => [...terms, ...says.flat()].map(undenied);
  const words = new Set(answers.flatMap(wordsOf));
  return {
    ...{ answers, notation, words },
    facts: groupBy(facts, ({ source }) => source.golden),
    lines: groupBy(lines, ({ golden }) => golden),
    requiresFigures: isInferred,
    spell: speller(
      words,
      [
        ...new Set(answers.filter(isFlexible).flatMap(({ says }) => says.flat().map(undenied))),
      ].filter((word) => !isNumeral(word)),
    ),
  };
}
