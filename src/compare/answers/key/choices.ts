import { groupBy, memoize } from "../../../support/collections.ts";
import { isChosenByInput } from "../../inputs.ts";
import { isHeading, shapeOf } from "../../presentation/forms.ts";
import { promptOf } from "../../segments.ts";
import { tokensOf } from "../../tokens.ts";
import { isDenied, termsOf, undenied } from "../terms.ts";
import { type ExpectedAnswer, type Fact, shownFields } from "./answer.ts";
import { describeRowNames, describeSubjects } from "./fields.ts";

/** Whether two answers have the same line but for one word, as "passed" and "failed" may. */
export const differInOneWord = (a: ExpectedAnswer, b: ExpectedAnswer): boolean =>
  a.fields.length === b.fields.length &&
  a.terms.length === b.terms.length &&
  a.terms.filter((term, index) => term !== b.terms[index]).length === 1;

const isOtherRow = (a: ExpectedAnswer, b: ExpectedAnswer): boolean =>
  (a.isListed || b.isListed) && differInOneWord(a, b);

const momentOf = ({ answer, source }: Fact) => ({
  answer,
  inputs: source.inputs,
  turn: source.line.turn,
});

/**
 * Finds the verdicts on each item that is typed, such as "Student 2: passed". Unlike other
 * categories, each of them may well be in every run.
 */
function findItemCategories(answers: ExpectedAnswer[], facts: Fact[]): Set<ExpectedAnswer> {
  const onTheWay = facts.filter(
    ({ source: { golden, line } }) => line.turn < golden.turns.length - 1,
  );
  const byAnswer = groupBy(onTheWay, ({ answer }) => answer);
  const questionsOf = memoize((answer: ExpectedAnswer) => [
    ...new Set(
      byAnswer
        .get(answer)
        ?.map(({ source }) => shapeOf(promptOf(source.golden, source.line.turn - 1))),
    ),
  ]);
  const verdicts = new Set<ExpectedAnswer>();
  for (const answer of answers.filter(({ isListed, isDoubtful }) => !isListed && !isDoubtful)) {
    const others = answer.rivals.filter(
      (one) =>
        differInOneWord(answer, one) &&
        questionsOf(one).some((question) => questionsOf(answer).includes(question)),
    );
    if (others.length === 0) continue;
    const all = facts.filter((fact) => fact.answer === answer || others.includes(fact.answer));
    // "Added milk" and "Removed milk" only confirm an option of a menu.
    if (isChosenByInput(all.map(momentOf), ({ answer }) => answer, others.length + 1)) continue;
    verdicts.add(answer);
    describeSubjects(answer, all);
  }
  return verdicts;
}

/** Finds which answers exclude each other, and so which must be said in words. */
export function describeChoices(answers: ExpectedAnswer[], facts: Fact[], goldens: number): void {
  const byAnswer = groupBy(facts, ({ answer }) => answer);
  const turns = [...groupBy(facts, ({ source }) => source.golden).values()].flatMap((own) => [
    ...groupBy(own, ({ source }) => source.line.turn).values(),
  ]);
  const printedWith = new Map(answers.map((answer) => [answer, new Set<ExpectedAnswer>()]));
  for (const turn of turns) {
    const present = groupBy(turn, ({ answer }) => answer);
    for (const [answer, own] of present) {
      answer.isListed ||= own.length > 1;
      for (const other of present.keys()) printedWith.get(answer)?.add(other);
    }
  }
  // "Name: {}" and "Age: {}" come equally often, while "{} passed" and "{} failed" do not.
  const countsOf = memoize((answer: ExpectedAnswer) =>
    turns.map((turn) => turn.filter((fact) => fact.answer === answer).length).join(),
  );
  /** Two lists come one after the other, while the rows of one list come in either order. */
  const comesBefore = (a: ExpectedAnswer, b: ExpectedAnswer) =>
    turns.some((turn) => {
      const first = turn.findIndex(({ answer }) => answer === a);
      return first >= 0 && first < turn.findLastIndex(({ answer }) => answer === b);
    });
  const rows = new Set(
    answers.filter((one) =>
      answers.some(
        (other) =>
          isOtherRow(one, other) &&
          comesBefore(one, other) &&
          comesBefore(other, one) &&
          countsOf(one) !== countsOf(other),
      ),
    ),
  );
  for (const answer of rows) {
    answer.isListed = true;
    const isInList = (fact: Fact) =>
      fact.answer === answer || (rows.has(fact.answer) && isOtherRow(answer, fact.answer));
    describeRowNames(answer, facts.filter(isInList));
  }
  for (const answer of answers)
    answer.rivals = answers.filter(
      (other) =>
        other !== answer &&
        (!other.isDoubtful || (answer.isDoubtful && differInOneWord(answer, other))) &&
        (!printedWith.get(answer)?.has(other) || (answer.isListed && other.isListed)),
    );
  const verdicts = findItemCategories(answers, facts);
  const isEverywhere = (answer: ExpectedAnswer) =>
    !verdicts.has(answer) &&
    new Set(byAnswer.get(answer)?.map(({ source }) => source.golden)).size === goldens;
  /** Whether a heading such as "Factors of 12:" comes exactly when the values under it do. */
  const introducesValues = (answer: ExpectedAnswer) =>
    isHeading(answer.rule.line) &&
    answers.some(
      (other) =>
        shownFields(other).length > 0 &&
        turns.every(
          (turn) =>
            turn.some((fact) => fact.answer === answer) ===
            turn.some((fact) => fact.answer === other),
        ) &&
        other.content.length === 0 &&
        !answer.rivals.some(({ rule }) => isHeading(rule.line)),
    );
  for (const answer of answers) {
    const alike = answer.rivals.filter(
      (rival) => shownFields(rival).length === shownFields(answer).length && !isEverywhere(rival),
    );
    const choices = [answer, ...alike].flatMap((one) => byAnswer.get(one)?.map(momentOf) ?? []);
    const isChosenByData =
      rows.has(answer) ||
      (alike.length > 0 && !isEverywhere(answer) && !isChosenByInput(choices, (one) => one.answer));
    answer.needsWords =
      shownFields(answer).length > 0
        ? isChosenByData && answer.says.length > 0
        : rows.has(answer) ||
          answer.fields.length === 0 ||
          answer.rule.says !== undefined ||
          !(isEverywhere(answer) || introducesValues(answer));
  }
}

/**
 * Chooses the words that name each answer. The words of the prompts, in `asked`, are used only if
 * the others are not enough.
 */
export function describeSays(answers: ExpectedAnswer[], asked: ReadonlySet<string>): void {
  // The loop replaces each answer's `says`, so lookalikes are found by the original words.
  const contentOf = new Map(answers.map((answer) => [answer, answer.says.flat()]));
  for (const answer of answers) {
    const { rule, terms, rivals } = answer;
    if (rule.says) {
      // `says: [prime]` for "Not prime" means the word as that line has it.
      const asInLine = (term: string) =>
        terms.includes(term) ? term : (terms.find((own) => undenied(own) === term) ?? term);
      answer.says = rule.says.map((phrase) => {
        const all = termsOf(tokensOf(phrase));
        const content = all.filter(({ isContent }) => isContent);
        return (content.length > 0 ? content : all).map(({ text }) => asInLine(text));
      });
      continue;
    }
    const content = answer.says.flat();
    const lookalikes = rivals.filter(
      (rival) =>
        content.every((term) => rival.terms.includes(term)) &&
        contentOf.get(rival)?.every((term) => terms.includes(term)),
    );
    const unasked = answer.says.filter(([term = ""]) => !asked.has(term));
    if (content.length > 0 && lookalikes.length === 0) {
      const setsApart = (says: string[][]) =>
        rivals.every((rival) => says.some(([term = ""]) => !rival.terms.includes(term)));
      if (unasked.length > 0 && setsApart(unasked)) answer.says = unasked;
      continue;
    }
    // Only a sign, a small word or the order of the words tells this answer from its lookalikes.
    const apart = terms.filter((term) =>
      lookalikes.every((lookalike) => !lookalike.terms.includes(term)),
    );
    // In a denial such as "The value 6 was not entered", only the denied part says anything.
    const distinctive =
      content.length === 0 && apart.some(isDenied) ? apart.filter(isDenied) : apart;
    answer.says = distinctive.length > 0 ? distinctive.map((term) => [term]) : [terms];
  }
}
