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
import { doubtStatedConstants } from "./stated-constants.ts";
import type { ComparedRun } from "./statements.ts";
import { withBestTiming } from "./timing.ts";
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
  exchanges.forEach(doubtStatedConstants);
  for (const mismatch of exchanges.flatMap(({ mismatches }) => mismatches))
    if (mismatch.answers.length > 0 && mismatch.answers.every(({ isDoubtful }) => isDoubtful))
      mismatch.doubt ??= "doubtful-line";
  return withHabitsDoubted(byRun);
}

/** Aligns all the runs of one program with their goldens, and returns each run's mismatches. */
export function alignAnswers(comparedRuns: ComparedRun[], key: AnswerKey): Mismatch[][] {
  const parsedRuns = parseRuns(comparedRuns, key);
  const align = (isByTurn: boolean) =>
    alignRuns(
      parsedRuns.map((one) => exchangesOf(one, key, isByTurn)),
      key,
    );
  return withBestTiming(parsedRuns, align(true), () => align(false));
}
