import { isProse } from "../../kit/text.ts";
import { groupBy, memoize, once } from "../../support/collections.ts";
import { isChosenByInput } from "../inputs.ts";
import {
  isComplaint,
  isGarbage,
  isNothing,
  mayBeMenuItem,
  shapeOf,
  withNoValueAsNumber,
} from "../presentation/forms.ts";
import { type Line, promptOf } from "../segments.ts";
import { isSameValue } from "../tokens.ts";
import { type Exchange, openingOf, type Pair } from "./exchanges.ts";
import { shownFields } from "./key/answer.ts";
import type { Statement } from "./statements.ts";
import { isDenied, type Term } from "./terms.ts";

/**
 * If more words than this vary between runs, the rest are treated as data without a search for a
 * cause.
 */
const MOST_VARYING_WORDS = 100;

const nextPrompt = ({ parsed }: Exchange, turn: number): string =>
  promptOf(parsed.compared.golden, turn);

/**
 * Whether the reference may be rejecting the input: it complains, denies something, or only asks
 * the same question again.
 */
function mayRefuse(exchange: Exchange): boolean {
  const { sources, facts, turn, parsed } = exchange;
  if (sources.length > 0)
    return (
      sources.some(({ line }) => isComplaint(line.text)) ||
      facts.some(({ answer }) => answer.terms.some(isDenied))
    );
  const { turns, ending } = parsed.compared.golden;
  const readsOn = turn < turns.length - 1 || ending.kind === "waiting";
  return readsOn && (nextPrompt(exchange, turn) === nextPrompt(exchange, turn - 1) || turn === 0);
}

/**
 * A key that is equal for exchanges in which the reference does the same, apart from its values.
 */
function situationOf(exchange: Exchange): string {
  const { sources, facts, turn, isLast } = exchange;
  const covered = new Set(facts.map(({ source }) => source));
  const replies = [
    ...facts.map(
      ({ answer, values }) => `${answer.rule.id} ${values.some(({ length }) => length === 0)}`,
    ),
    ...sources
      .filter((source) => !covered.has(source) && !source.figure)
      .map(({ line }) => shapeOf(line.text)),
  ];
  return [...new Set(replies), shapeOf(nextPrompt(exchange, turn)), isLast].join("\n");
}

/** Names the inputs that equal the answer, since a program may say "the second number". */
function chosenInputs({ facts: [fact], inputs, turn }: Exchange): string {
  const computed = fact?.values.filter((_, index) => !fact.answer.fields[index]?.isOptional) ?? [];
  return [...inputs.sourcesAt(turn)]
    .filter(
      ([name, typed]) =>
        name.startsWith("line") && computed.some(([value]) => value && isSameValue(value, typed)),
    )
    .map(([name]) => name)
    .join();
}

/** A menu is sought no further back than this many turns. */
const MENU_TURNS = 6;

/** The option that was last chosen from one of the reference's menus. */
function chosenOption({ parsed, turn }: Exchange): string | undefined {
  const turns = parsed.compared.golden.turns.slice(Math.max(turn - MENU_TURNS, 0), turn + 1);
  const menu = turns
    .slice(0, -1)
    .findLastIndex(
      ({ output, prompts }) =>
        prompts.filter((span) => mayBeMenuItem(output.slice(...span))).length > 1,
    );
  return menu < 0 ? undefined : turns[menu + 1]?.input;
}

const isDecidedBy = (
  exchanges: Exchange[],
  featureOf: (one: Exchange) => unknown,
  has: (one: Exchange) => boolean,
): boolean =>
  [...groupBy(exchanges, featureOf).values()].every((group) =>
    group.every((one) => has(one) === has(group[0])),
  );

function doubt(exchange: Exchange, { line }: Statement, kind: "extra" | "complaint"): void {
  exchange.mismatches.push({ answers: [], actual: { line }, doubt: kind });
}

/**
 * Raises a doubt where the reference says the same in several exchanges, but the program's words
 * vary with the data.
 */
function checkVariation(
  alike: Exchange[],
  isFree: (statement: Statement, term: Term) => boolean,
): void {
  const said = alike.flatMap((exchange) =>
    exchange.statements.flatMap((statement) =>
      statement.terms
        .filter(({ isContent }) => isContent)
        .map((term) => ({ exchange, statement, term })),
    ),
  );
  const [chosen, option] = [memoize(chosenInputs), memoize(chosenOption)];
  const turnsRecur = 2 * new Set(alike.map(({ turn }) => turn)).size <= alike.length;
  // "The first is larger" has a counterpart for the second, and a line that is only added has none.
  const isEvenHanded = once(() => {
    const untied = alike.filter((one) => !chosen(one).includes(","));
    return new Set(untied.map(({ statements }) => statements.length)).size <= 1;
  });
  let varying = 0;
  for (const own of groupBy(said, ({ term }) => term.text).values()) {
    const bound = own.filter(({ statement, term }) => !isFree(statement, term));
    if (bound.length === 0) continue;
    // A typed word is read as a value, so a run that types this word counts as having it.
    const typed =
      varying > MOST_VARYING_WORDS
        ? []
        : alike.filter(({ inputs }) => inputs.words.has(own[0].term.token.text));
    const having = new Set([...own.map(({ exchange }) => exchange), ...typed]);
    if (having.size === alike.length) continue;
    varying++;
    const has = (exchange: Exchange) => having.has(exchange);
    const isAsked = own.every(({ statement }) => statement.line.role === "prompt");
    const isExplained =
      varying <= MOST_VARYING_WORDS &&
      (isChosenByInput(alike, has) ||
        (isAsked && turnsRecur && isDecidedBy(alike, ({ turn }) => turn, has)) ||
        (alike.every(option) && isDecidedBy(alike, option, has)) ||
        (alike.every(chosen) && isEvenHanded() && isDecidedBy(alike, chosen, has)));
    if (isExplained) continue;
    for (const { exchange, statement } of bound)
      if (exchange.mismatches.length === 0) doubt(exchange, statement, "extra");
  }
}

/** Only this many of a program's sentences are tried, which keeps the work linear. */
const MOST_SENTENCES = 20;

/**
 * Makes a test for the sentences in which a program gives its categories, with any other word in
 * the category's place.
 */
function categorySentences(exchanges: Exchange[]): (line: Line) => boolean {
  const sentences = exchanges
    .flatMap(({ mentions }) => [...mentions.values()])
    .flatMap(({ line: { text }, token }) =>
      token && !isComplaint(text)
        ? { start: text.slice(0, token.start), end: text.slice(token.start + token.raw.length) }
        : [],
    )
    .filter(({ start, end }) => isProse(start + end));
  const distinct = [...groupBy(sentences, ({ start, end }) => `${start}\n${end}`).values()];
  return ({ text }) =>
    distinct
      .slice(0, MOST_SENTENCES)
      .some(
        ([{ start, end }]) =>
          text.startsWith(start) &&
          text.endsWith(end) &&
          /^[\p{L}-]+$/u.test(text.slice(start.length, text.length - end.length)),
      );
}

/**
 * Finds a `None` that is all that a program says where the reference ends in silence, or a
 * `Result: None` or a category where the reference only refuses.
 */
function undueResultIn(
  exchange: Exchange,
  givesCategory: (line: Line) => boolean,
): Statement | undefined {
  const { statements, sources, facts, used, isLast } = exchange;
  if (sources.length === 0)
    return isLast ? statements.find(({ line }) => isNothing(line.text)) : undefined;
  const onlyRefuses =
    facts.every(({ answer }) => shownFields(answer).length === 0) && mayRefuse(exchange);
  const complains = sources.every(({ line }) => isComplaint(line.text));
  const answersAnyway = ({ line }: Statement) =>
    (line.role !== "prompt" && withNoValueAsNumber(line.text) !== line.text) ||
    (complains && line.role === "answer" && givesCategory(line));
  return onlyRefuses ? statements.find((one) => !used.has(one) && answersAnyway(one)) : undefined;
}

/**
 * Raises a doubt where a program prints garbage, complains of good input, or says more than the
 * reference does. `rows` holds the wordings of table rows, which are judged by their values alone.
 */
export function checkSpareWords(paired: Map<Exchange, Pair[]>, rows: ReadonlySet<string>): void {
  const exchanges = [...paired.keys()];
  const isOpening = openingOf(exchanges);
  const sentenceTest = once(() => categorySentences(exchanges));
  const givesCategory = (line: Line) => sentenceTest()(line);
  const complaintsIn = ({ statements }: Exchange) =>
    statements.filter((one) => !isOpening(one) && isComplaint(one.line.text));
  // A complaint that comes with every answer cannot be this program's way to give one of them.
  const answered = exchanges.filter(({ facts }) => facts.length > 0);
  const alwaysComplains =
    answered.every((one) => complaintsIn(one).length > 0) && !answered.every(mayRefuse);
  for (const exchange of exchanges) {
    const garbage =
      exchange.statements.find((one) => !isOpening(one) && isGarbage(one.line.text)) ??
      undueResultIn(exchange, givesCategory);
    const complaint = complaintsIn(exchange).find(
      (one) => alwaysComplains || !exchange.used.has(one),
    );
    if (garbage) doubt(exchange, garbage, "extra");
    else if (complaint && !mayRefuse(exchange)) doubt(exchange, complaint, "complaint");
  }
  const clean = exchanges.filter(
    ({ mismatches, sources, isLast }) => mismatches.length === 0 && (sources.length > 0 || isLast),
  );
  const answerLines = groupBy(
    [...paired.values()]
      .flat()
      .flatMap(({ shown, field }) => (shown && !field.answer.needsWords ? shown : [])),
    ({ statement }) => statement,
  );
  // These lines give a count of zero in words.
  const giveZeros = new Set(
    [...paired].flatMap(([{ used }, pairs]) =>
      pairs.some(({ shown, expected }) => !shown && expected.text === "0") ? [...used] : [],
    ),
  );
  // Each branch of a program may have a sentence of its own to give the same value.
  const isFree = (statement: Statement, { clause }: Term) =>
    rows.has(statement.wording) ||
    isOpening(statement) ||
    giveZeros.has(statement) ||
    answerLines.get(statement)?.some((shown) => shown.clause === clause) === true;
  for (const alike of groupBy(clean, situationOf).values()) checkVariation(alike, isFree);
}
