import { checkCalculations } from "./calculations.ts";
import { matchCategories } from "./categories.ts";
import { checkEchoLines } from "./echo-lines.ts";
import { backgroundOf, type Exchange, exchangesOf, type Mismatch } from "./exchanges.ts";
import { matchFigures } from "./figures.ts";
import { withHabitsDoubted } from "./habits.ts";
import type { AnswerKey } from "./key/key.ts";
import { checkLetterLists } from "./letter-lists.ts";
import { checkOrder } from "./order.ts";
import { parseRuns } from "./parse-runs.ts";
import { checkJoinedEchoes, checkRepeats, useRepeatedLists } from "./repeats.ts";
import { checkSequences } from "./sequences.ts";
import { checkSpareValues } from "./spare-values.ts";
import { checkSpareWords } from "./spare-words.ts";
import type { ComparedRun } from "./statements.ts";
import { doubtUnreadSymbols } from "./unread-symbols.ts";
import { matchValues } from "./values.ts";

function alignRuns(byRun: Exchange[][], key: AnswerKey): Mismatch[][] {
  const exchanges = byRun.flat();
  const isBackground = backgroundOf(exchanges);
  if (key.requiresFigures) exchanges.forEach(matchFigures);
  const { usage, paired, derived } = matchValues(exchanges, key, isBackground);
  matchCategories(exchanges, key, isBackground, usage.valueWordings);
  checkSequences(exchanges);
  checkOrder(paired);
  checkRepeats(paired);
  useRepeatedLists(paired);
  checkEchoLines(paired);
  checkSpareValues(paired, key, usage, derived);
  const rows = [...paired.values()]
    .flat()
    .flatMap(({ fact, shown }) => (fact.answer.isListed && shown ? shown.statement.wording : []));
  checkSpareWords(paired, new Set(rows));
  checkJoinedEchoes(paired);
  checkCalculations(exchanges);
  doubtUnreadSymbols(exchanges);
  exchanges.forEach(checkLetterLists);
  for (const mismatch of exchanges.flatMap(({ mismatches }) => mismatches))
    if (mismatch.answers.length > 0 && mismatch.answers.every(({ isDoubtful }) => isDoubtful))
      mismatch.doubt ??= "doubtful-line";
  return withHabitsDoubted(byRun);
}

const isMissing = ({ expected, actual }: Mismatch): boolean =>
  expected !== undefined && actual === undefined;
const costOf = (runs: Mismatch[][]): number =>
  runs.reduce(
    (cost, own) => cost + (own.some(({ doubt }) => !doubt) ? 2 : Math.min(own.length, 1)),
    0,
  );

/**
 * Aligns all the runs of one program with their goldens, and returns each run's mismatches. An
 * answer is sought in the turn where the reference gives it, unless the program usually gives it in
 * another.
 */
export function alignAnswers(comparedRuns: ComparedRun[], key: AnswerKey): Mismatch[][] {
  const parsedRuns = parseRuns(comparedRuns, key);
  const split = (isByTurn: boolean) => parsedRuns.map((one) => exchangesOf(one, key, isByTurn));
  const byTurn = alignRuns(split(true), key);
  const isShifted = 2 * byTurn.filter((own) => own.some(isMissing)).length >= comparedRuns.length;
  if (!isShifted) return byTurn;
  const whole = alignRuns(split(false), key);
  const gaps = (runs: Mismatch[][]) => runs.filter((own) => own.some(isMissing)).length;
  return costOf(whole) < costOf(byTurn) ||
    (costOf(whole) === costOf(byTurn) && gaps(whole) < gaps(byTurn))
    ? whole
    : byTurn;
}
