import { isSubsequence } from "../../support/collections.ts";
import { type Inputs, listed } from "../inputs.ts";
import { type Token, valueCounter } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { holdsItems, shownFields } from "./key/answer.ts";
import { areInOneList } from "./printed-lists.ts";
import type { PrintedValue } from "./statements.ts";

/**
 * Finds the values that only repeat a typed list, such as the list before it is sorted. They count
 * as a repeat only if enough other values are left to give the answers.
 */
function wholeEcho(shown: PrintedValue[], wanted: Pair[], { lists }: Inputs): PrintedValue[] {
  const isCased = wanted.some(({ field }) => field.isCased);
  const spelled = (token: Token): Token =>
    isCased && token.kind === "word" ? { ...token, text: token.raw } : token;
  const fields = [...new Set(wanted.map(({ field }) => field))];
  const listFields = fields.filter(holdsItems);
  const hasList = listFields.length > 0;
  const names = new Set((hasList ? listFields : fields).flatMap((field) => field.names));
  const printed = listed(shown.map(({ token }) => spelled(token)));
  for (const candidate of lists()) {
    if (candidate.length > shown.length) continue;
    const list = candidate.map(spelled);
    const isLong = list.length >= (hasList ? Math.min(2, wanted.length) : 2);
    const text = listed(list);
    if (!isLong || !printed.includes(text)) continue;
    const [early = 0, late = 0] = [printed.indexOf(text), printed.lastIndexOf(text)].map(
      (at) => printed.slice(0, at).split(" ").length - 1,
    );
    // An answer may equal the typed list by chance. The echo is the copy that does so in every run.
    const isEchoAt = (start: number) => shown[start + list.length - 1]?.slot.origin === "echo";
    const first = isEchoAt(late) && !isEchoAt(early) ? late : early;
    const [echo, rest] = [
      shown.slice(first, first + list.length),
      shown.toSpliced(first, list.length),
    ];
    const countLeft = valueCounter(rest.map(({ token }) => spelled(token)));
    const countWanted = valueCounter(wanted.map(({ expected }) => spelled(expected)));
    // "Option 3: 1 vote" is no echo of 3 and 1, since other runs have counts there that nobody
    // typed.
    const isPartOfRow = ({ follows, statement }: PrintedValue, at: number) =>
      statement.content.length > 0 ||
      (statement.values.length > 1 && !follows && !echo[at + 1]?.follows);
    const isComputed = (one: PrintedValue, at: number) =>
      !one.slot.isTyped && !one.slot.origin && (list.length === 1 || isPartOfRow(one, at));
    // A list under an answer's name equals the input only in the runs where every item is picked.
    const isAnswer = ({ slot, label }: PrintedValue) =>
      !slot.origin && label.some((word) => names.has(word));
    // In "Of Ann and Bob, the older is Bob, 30", the answer only happens to be what was typed last.
    const isChosen = echo.some((one) => isAnswer(one) && countWanted(spelled(one.token)) > 0);
    if (echo.some(isComputed) || (hasList ? echo.every(isAnswer) : isChosen)) continue;
    const isApart = hasList
      ? wanted.every(
          ({ expected }) => countLeft(spelled(expected)) >= countWanted(spelled(expected)),
        )
      : echo.slice(1).every(({ follows }) => follows) &&
        rest.filter(({ slot }) => slot.origin !== "constant").length >= wanted.length;
    // A part of a longer list is no echo, even if it equals the input.
    const next = shown[first + list.length];
    const goesOn = next?.follows?.token.kind === "number" && !isEchoAt(first);
    const before = shown[first - 1];
    const goesBack =
      echo[0]?.follows ||
      (before &&
        echo[0] &&
        before.slot === echo[0].slot &&
        !isEchoAt(first) &&
        areInOneList(before, echo[0]));
    if (isApart && !goesBack && !goesOn) return echo;
  }
  return [];
}

const SHORTEST_PART = 3;
/** Only the first lists of a turn are tried, which keeps the work linear. */
const MOST_LISTS = 8;

/**
 * Finds the printed lists that hold a part of the input in its order, such as the ages among ages
 * and heights. They are repeats if the answers' values are still left.
 */
function partialEchoes(shown: PrintedValue[], wanted: Pair[], inputs: Inputs): PrintedValue[] {
  const lists: PrintedValue[][] = [];
  for (const one of shown)
    if (one.follows && lists.length > 0) lists.at(-1)?.push(one);
    else lists.push([one]);
  const textsOf = (tokens: Token[]) => tokens.map(({ text }) => text);
  const echoes = new Set(
    lists
      .filter(({ length }) => length >= SHORTEST_PART)
      .slice(0, MOST_LISTS)
      .filter((list) =>
        isSubsequence(textsOf(list.map(({ token }) => token)), textsOf(inputs.values)),
      )
      .flat(),
  );
  if (echoes.size === 0) return [];
  const left = valueCounter(shown.flatMap((one) => (echoes.has(one) ? [] : one.token)));
  const due = valueCounter(wanted.map(({ expected }) => expected));
  return wanted.every(({ expected }) => left(expected) >= due(expected)) ? [...echoes] : [];
}

/** Finds the lists that only repeat what was typed, so that no answer is sought in them. */
export function echoedLists(
  shown: PrintedValue[],
  pairs: Pair[],
  { inputs, facts }: Exchange,
): PrintedValue[] {
  const wanted = pairs.filter((pair) => !pair.shown);
  // The indexes of "v[0] = 7" stand between the items.
  const items = shown.filter(({ slot }) => slot.origin !== "counter");
  const echoIn = (own: PrintedValue[]) => (wanted.length > 0 ? wholeEcho(own, wanted, inputs) : []);
  const amongItems = echoIn(items);
  const whole = amongItems.length > 0 || items.length === shown.length ? amongItems : echoIn(shown);
  const mayBeAnswer = [...new Set(facts.map(({ answer }) => answer))]
    .flatMap((answer) => [answer, ...answer.rivals].flatMap(shownFields))
    .some(({ keepsTypedOrder }) => keepsTypedOrder);
  return whole.length > 0 || mayBeAnswer ? whole : partialEchoes(shown, wanted, inputs);
}
