import { groupBy, memoize } from "../../support/collections.ts";
import { isComplaint } from "../presentation/forms.ts";
import { Tally } from "./agreement.ts";
import type { Exchange, Mismatch } from "./exchanges.ts";
import { type ExpectedAnswer, type Fact, shownFields } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { contentOf, findMentions, type Mention, textsOf, wordedFactsIn } from "./mentions.ts";
import { areOpposites, hitsIn, isAltered, isDenialOf, names } from "./naming.ts";
import type { Statement } from "./statements.ts";
import { isDenied, opposes, undenied } from "./terms.ts";
import { codeFinder } from "./unread-values.ts";

/** A key for a sentence. Unlike `wording`, it also depends on the small words and the signs. */
function sentenceOf({ wording, terms, values }: Statement): string {
  const typed = new Set(values.map(({ token }) => token));
  const small = terms.filter(
    ({ token }) => !typed.has(token) && (token.kind === "sign" || token.text.length <= 3),
  );
  return `${wording} ${textsOf(small).join(" ")}`;
}

/** Finds each answer that is given in words, such as a category, in what the submission printed. */
export function matchCategories(
  exchanges: Exchange[],
  key: AnswerKey,
  isBackground: (statement: Statement) => boolean,
  valueWordings: ReadonlySet<string>,
): void {
  if (!key.answers.some(({ needsWords }) => needsWords)) return;
  const read = findMentions(exchanges, key, isBackground);
  /**
   * These count how often each sentence gives each answer, and how often it is printed where each
   * answer is expected.
   */
  const [gives, accompanies] = [
    new Tally<string, ExpectedAnswer>(),
    new Tally<string, ExpectedAnswer>(),
  ];
  const given = new Set<ExpectedAnswer>();
  /** The fewest of its words with which the program gives each answer. */
  const fewestWords = new Map<ExpectedAnswer, number>();
  const wordsIn = ({ statement, answer }: Mention) =>
    hitsIn(textsOf(statement.terms), answer).length;
  const isWhole = (mention: Mention) => wordsIn(mention) >= mention.answer.says.flat().length;
  for (const { exchange, paired } of read) {
    for (const mention of paired.values()) {
      const { statement, answer } = mention;
      gives.add(sentenceOf(statement), answer);
      given.add(answer);
      fewestWords.set(answer, Math.min(wordsIn(mention), fewestWords.get(answer) ?? Infinity));
    }
    const due = new Set(wordedFactsIn(exchange).map(({ answer }) => answer));
    for (const sentence of new Set(exchange.statements.map(sentenceOf)))
      for (const answer of due) accompanies.add(sentence, answer);
  }
  const isAlsoFor = (statement: Statement, answer: ExpectedAnswer) =>
    accompanies.get(sentenceOf(statement), answer) > 0;

  const codeIn = codeFinder(exchanges);
  /** These are the answers that the reference gives in some turn that has no computed value. */
  const standAlone = new Set(
    exchanges
      .filter(({ facts }) => facts.every(({ answer }) => shownFields(answer).length === 0))
      .flatMap(({ facts }) => facts.map(({ answer }) => answer)),
  );

  /** A denial in the program's own words counts once it has named every other answer. */
  const isOwnDenial = (said: Statement, fact: Fact): boolean =>
    isDenialOf(said, fact) &&
    !isComplaint(said.line.text) &&
    fact.answer.rivals.every(
      (rival) => !isAlsoFor(said, rival) && (given.has(rival) || !rival.needsWords),
    );

  const printedIn = groupBy(
    exchanges.flatMap((exchange) =>
      Array.from(new Set(exchange.statements.flatMap(({ terms }) => contentOf(terms))), (term) => ({
        term,
        exchange,
      })),
    ),
    ({ term }) => term,
  );
  /** The unknown words that the program prints only where this answer is due. */
  const wordsOnlyFor = memoize((answer: ExpectedAnswer) => {
    const due = new Set(
      exchanges.filter(({ facts }) => facts.some((one) => one.answer === answer)),
    );
    const only = [...printedIn].filter(
      ([term, own]) =>
        !key.words.has(undenied(term)) &&
        own.length === due.size &&
        own.every(({ exchange }) => due.has(exchange)),
    );
    const hasRival = exchanges.some((one) => one.facts.length > 0 && !due.has(one));
    return new Set(hasRival && !given.has(answer) ? only.map(([term]) => term) : []);
  });
  /** A line that gives another answer may give this one too, in words that are not known. */
  const mayAlsoSay = ({ terms }: Statement, answer: ExpectedAnswer): boolean =>
    contentOf(terms).some((term) => wordsOnlyFor(answer).has(term));

  function missing(fact: Fact, exchange: Exchange, spare: Mention[]): Mismatch | undefined {
    const { answer, source } = fact;
    const mismatch = { answers: [answer], expected: { line: source.line } };
    const own = exchange.statements.filter((one) => !isBackground(one) && !exchange.used.has(one));
    const alone = wordedFactsIn(exchange).filter((other) => other.answer === answer).length === 1;
    // The reference's one line may be spread over several.
    if (
      alone &&
      !spare.some((one) => one.answer === answer) &&
      own.length > 1 &&
      names(
        own.flatMap(({ terms }) => textsOf(terms)),
        answer,
      )
    )
      return undefined;
    if (answer.isDoubtful) return { ...mismatch, doubt: "doubtful-line" };
    const rival =
      spare.find((one) => answer.rivals.includes(one.answer) && !isBackground(one.statement)) ??
      spare.find((one) => answer.rivals.includes(one.answer) && own.length === 0);
    if (rival) {
      spare.splice(spare.indexOf(rival), 1);
      // "Above the ideal weight" contains a word of "Ideal weight". It may not mean that, if this
      // program has another sentence for "Ideal weight".
      const isOwnWording =
        given.has(rival.answer) && !isAlsoFor(rival.statement, rival.answer) && !isBare(rival);
      return {
        ...mismatch,
        answers: [answer, rival.answer],
        actual: { line: rival.statement.line },
        doubt: isOwnWording ? "meaning" : undefined,
      };
    }
    const rivalry = (statement: Statement) =>
      Math.max(0, ...answer.rivals.map((one) => accompanies.get(sentenceOf(statement), one)));
    const inWords = own
      .filter((one) => !(one.values.some((value) => exchange.used.has(value)) && rivalry(one) > 0))
      .filter((one) => one.line.role !== "prompt" || rivalry(one) === 0)
      .filter(
        ({ terms, values }) =>
          terms.some(({ token }) => token.kind === "word") ||
          values.some((value) => !exchange.used.has(value)) ||
          (terms.length === 0 && values.length === 0),
      )
      .sort(
        (a, b) =>
          rivalry(a) - rivalry(b) ||
          Number(valueWordings.has(a.wording)) - Number(valueWordings.has(b.wording)) ||
          Number(a.line.role === "prompt") - Number(b.line.role === "prompt"),
      )[0];
    const code = given.size === 0 ? codeIn(exchange) : undefined;
    const said = inWords ?? code ?? exchange.statements.find((one) => mayAlsoSay(one, answer));
    // If the values are right and no words name the answer, a person must say whether that is
    // enough.
    const hasValues = answer.fields.some(({ isOptional }) => !isOptional);
    // The same holds for printing nothing, where the reference only says that there is no value, or
    // says "again" as part of a prompt.
    const isPartOfPrompt =
      source.line.unfinished &&
      source.golden.turns[source.line.turn]?.prompts.some(([start]) => start === source.line.end);
    const bringsValues = (rival: ExpectedAnswer) =>
      shownFields(rival).length > 0 || (standAlone.has(answer) && !standAlone.has(rival));
    const mayBeLeftOut =
      (isPartOfPrompt || (answer.rivals.length > 0 && answer.rivals.every(bringsValues))) &&
      !given.has(answer) &&
      !answer.terms.some(isDenied) &&
      !isComplaint(source.line.text);
    if (!said && (hasValues || mayBeLeftOut) && !answer.rule.optional)
      return { ...mismatch, doubt: "omitted" };
    if (!said) return answer.rule.optional ? undefined : mismatch;
    exchange.used.add(said);
    if (isOwnDenial(said, fact)) return undefined;
    for (const value of said.values) exchange.used.add(value);
    // If the program uses this sentence elsewhere to give a value, it has given that other answer.
    // The sentence is not a new wording of this one.
    const isOtherAnswer =
      said !== code &&
      !hasValues &&
      exchange.facts.every((one) => shownFields(one.answer).length === 0) &&
      said.wording !== "#" &&
      valueWordings.has(said.wording);
    return {
      ...mismatch,
      actual: { line: said.line },
      ...(isOtherAnswer ? { isLearnt: true } : { doubt: "meaning" }),
    };
  }

  /** Whether the line names that answer and says nothing else. */
  const isBare = ({ statement, answer }: Mention) =>
    contentOf(statement.terms).every((term) => answer.terms.includes(term));

  function extra(
    mention: Mention,
    paired: Mention[],
    own: Map<ExpectedAnswer, Mention[]>,
  ): Mismatch | undefined {
    const { answer, statement, order } = mention;
    const isUsualSentence = gives.get(sentenceOf(statement), answer) > 0;
    if (
      answer.isDoubtful ||
      (!isUsualSentence && (isBackground(statement) || statement.line.role !== "answer"))
    )
      return undefined;
    // "Made a loss" gives the loss, and has only a part of what the program says for "Made a profit".
    const givesAnother = paired.some((one) => one.statement === statement && one.answer !== answer);
    if (givesAnother && wordsIn(mention) < (fewestWords.get(answer) ?? 0)) return undefined;
    const mismatch = {
      answers: [answer, ...paired.slice(0, 1).map((one) => one.answer)],
      actual: { line: statement.line },
    };
    const same = own.get(answer)?.[0];
    if (same) {
      const isRepeat =
        sentenceOf(same.statement) === sentenceOf(statement) ||
        (answer.isListed && isUsualSentence);
      // In a list, a repeat is one item too many. `checkRepeats` handles repeats of a single
      // answer.
      return isRepeat && (answer.isListed || (own.get(answer)?.length ?? 0) > 1)
        ? mismatch
        : undefined;
    }
    // "Have a good trip" may close every run, although the reference says it only where there is no
    // fine.
    const mayBeFarewell =
      isBackground(statement) &&
      !paired.some((one) => isBackground(one.statement) || areOpposites(one.answer, answer));
    if (mayBeFarewell) return { ...mismatch, doubt: "extra" };
    const says = answer.says.flat();
    const hasFewOfItsWords =
      2 * says.filter((term) => statement.terms.some(({ text }) => text === term)).length <
      says.length;
    if (hasFewOfItsWords && !isUsualSentence && !isBare(mention) && answer.rule.says === undefined)
      return undefined;
    if (isUsualSentence || isBare(mention))
      return isBare(mention) ? mismatch : { ...mismatch, isLearnt: true };
    // An explanation may use a rival's word, as in "Overweight. Try to reach your ideal weight".
    const [first] = paired;
    const explains =
      first !== undefined &&
      first.order < order &&
      (first.statement !== statement ||
        first.term.clause !== mention.term.clause ||
        isWhole(first)) &&
      !areOpposites(first.answer, answer) &&
      !isAlsoFor(statement, answer);
    return explains ? undefined : { ...mismatch, doubt: "extra" };
  }

  for (const { exchange, mentions, paired } of read) {
    const taken = new Set(paired.values());
    const spare = mentions.filter((mention) => !taken.has(mention) && !mention.isBorrowed);
    const reported = new Set<ExpectedAnswer>();
    for (const [fact, { statement, term }] of paired) {
      exchange.used.add(statement);
      exchange.mentions.set(fact, { line: statement.line, token: term.token });
    }
    for (const fact of wordedFactsIn(exchange)) {
      if (reported.has(fact.answer)) continue;
      const mention = paired.get(fact);
      const terms = mention && textsOf(mention.statement.terms);
      const isChanged =
        terms &&
        (opposes(terms, fact.answer.terms) ||
          isAltered(terms, fact) ||
          (mention.isBorrowed && !isWhole(mention)));
      const mismatch: Mismatch | undefined = !mention
        ? missing(fact, exchange, spare)
        : isChanged && !fact.answer.isDoubtful
          ? {
              answers: [fact.answer],
              expected: { line: fact.source.line },
              actual: { line: mention.statement.line },
              doubt: "meaning",
            }
          : undefined;
      if (!mismatch) continue;
      reported.add(fact.answer);
      exchange.mismatches.push(mismatch);
    }
    const sure = [...taken].filter(({ answer }) => !answer.isDoubtful);
    const own = groupBy(sure, ({ answer }) => answer);
    for (const mention of spare) {
      const mismatch = reported.has(mention.answer) ? undefined : extra(mention, sure, own);
      if (!mismatch) continue;
      reported.add(mention.answer);
      exchange.mismatches.push(mismatch);
    }
  }
}
