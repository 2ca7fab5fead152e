import type { AnswerRule } from "../../../model/answer-rule.ts";
import type { Golden } from "../../../model/golden.ts";
import { groupBy } from "../../../support/collections.ts";
import type { RunWithArgs } from "../../inputs.ts";
import { tokensOf } from "../../tokens.ts";
import { speller, termsOf, undenied } from "../terms.ts";
import { answerFromLine, type ExpectedAnswer, type Fact } from "./answer.ts";
import { describeChoices, describeSays } from "./choices.ts";
import { isNumeral } from "./data-words.ts";
import { factsIn } from "./facts.ts";
import { alwaysEchoesInput, describeFields, nameFields, requireLoneEchoes } from "./fields.ts";
import { inferAnswers } from "./infer.ts";
import { linesWithoutResult } from "./lines-without-result.ts";
import { describeOptions } from "./options.ts";
import { readReference } from "./read-reference.ts";
import type { ReferenceLine, ReferenceLines } from "./reference-lines.ts";
import { divideByHeadings } from "./sections.ts";

/** What the reference requires under `view: answers`. */
export interface AnswerKey {
  answers: ExpectedAnswer[];
  facts: ReadonlyMap<Golden, Fact[]>;
  /** Every line that is not presentation, whether an answer covers it or not. */
  lines: ReadonlyMap<Golden, ReferenceLine[]>;
  /** Drawings are required unless the spec declares its answers. */
  requiresFigures: boolean;
  notation: ReferenceLines["notation"];
  /** The stems of all the words in the answers. */
  words: ReadonlySet<string>;
  /** The words by which some value is known. */
  names: ReadonlySet<string>;
  /** Reads a student's term as the word of the reference that it stands for. */
  spell(term: string): string;
}

export interface KeySource {
  /** The declared answers. If they are absent, they are inferred. */
  rules?: AnswerRule[];
  /** The rules were inferred earlier, from more goldens than a pack has. */
  wereInferred?: boolean;
}

const LONGEST_SHORT_INPUT = 3;

/** Works out the answers of an assignment, and where each golden gives them. */
export function answerKeyOf(
  runs: RunWithArgs<Golden>[],
  { rules, wereInferred }: KeySource,
  prompts: string[],
): AnswerKey {
  const { lines, notation } = readReference(runs);
  const withoutResult = linesWithoutResult(lines);
  const isInferred = !rules || wereInferred === true;
  const worded = lines.filter((line) => !withoutResult.has(line) && !(isInferred && line.figure));
  const withRole = (role: string) => worded.filter(({ line }) => line.role === role);
  const undivided = (rules ?? inferAnswers(withRole("answer"))).map(answerFromLine);
  const doubtful = (isInferred ? inferAnswers(withRole("doubtful")) : []).map(
    (rule): ExpectedAnswer => Object.assign(answerFromLine(rule), { isDoubtful: true }),
  );
  const sureFacts = factsIn(withRole("answer"), undivided);
  const answers = [...divideByHeadings(undivided, sureFacts, lines), ...doubtful];
  const facts = [...sureFacts, ...factsIn(withRole("doubtful"), doubtful)];
  const byAnswer = groupBy(facts, ({ answer }) => answer);
  const echoesInput = alwaysEchoesInput(facts);
  for (const answer of answers) describeFields(answer, byAnswer.get(answer) ?? [], echoesInput);
  describeChoices(answers, facts, runs.length);
  requireLoneEchoes(answers, facts);
  nameFields(answers, byAnswer);
  const asked = new Set(
    prompts.flatMap((text) => termsOf(tokensOf(text)).map((term) => term.text)),
  );
  describeSays(answers, asked);
  describeOptions(answers, facts, asked);

  // A word that was seen only once may have been made from the typed words, unless those are only
  // short inputs such as "yes". It must then be spelled exactly.
  const isFlexible = (answer: ExpectedAnswer) => {
    const own = byAnswer.get(answer) ?? [];
    const typed = own.flatMap(({ source }) => source.inputs.firstWords);
    return (
      !isInferred || own.length > 1 || typed.every(({ length }) => length <= LONGEST_SHORT_INPUT)
    );
  };
  const wordsOf = ({ terms, says }: ExpectedAnswer) => [...terms, ...says.flat()].map(undenied);
  const names = new Set(
    answers.flatMap(({ fields }) =>
      fields.flatMap(({ names, words }) => (names.length > 0 ? names : words).map(undenied)),
    ),
  );
  const words = new Set(answers.flatMap(wordsOf));
  return {
    ...{ answers, notation, words, names },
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
