import { groupBy } from "../../support/collections.ts";
import { agreementIn } from "./agreement.ts";
import { findWorking } from "./calculations.ts";
import { findDerivedValues } from "./derived-values.ts";
import type { Exchange } from "./exchanges.ts";
import { type ExpectedAnswer, shownFields } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { missingValue } from "./missing-values.ts";
import { findNearValues, pairFinerValues } from "./near-values.ts";
import { pairValues } from "./pairing.ts";
import { findPositions } from "./positions.ts";
import { findRevealedSecrets } from "./revealed-secrets.ts";
import { dropChancePairs, slotUsageOf } from "./slot-usage.ts";
import type { Statement } from "./statements.ts";
import { findUnreadValues } from "./unread-values.ts";
import { flawIn } from "./value-flaws.ts";

/** Finds each value that the reference computed in what the submission printed. */
export function matchValues(
  exchanges: Exchange[],
  key: AnswerKey,
  isBackground: (statement: Statement) => boolean,
) {
  const agreement = agreementIn(exchanges);
  const paired = new Map(exchanges.map((exchange) => [exchange, pairValues(exchange, agreement)]));
  dropChancePairs(paired, agreement);
  pairFinerValues(paired);
  const usage = slotUsageOf([...paired.values()].flat(), agreement);
  const derived = new Set([
    ...findDerivedValues(paired),
    ...findWorking(paired),
    ...findPositions(exchanges, key.names),
    ...findRevealedSecrets(exchanges),
  ]);
  const unread = findUnreadValues(paired, agreement.isGiven);
  const near = findNearValues(paired);
  const fields = key.answers.flatMap(shownFields).filter(({ isKey }) => !isKey);
  for (const [exchange, pairs] of paired) {
    const byAnswer = groupBy(pairs, ({ field }): ExpectedAnswer => field.answer);
    const byField = groupBy(pairs, ({ field }) => field);
    const rivals =
      pairs.length > 0
        ? fields.map((field) => {
            const pair = byField.get(field)?.[0];
            return { field, pair, given: pair?.shown };
          })
        : [];
    const found = Array.from(
      byAnswer.values(),
      (own) =>
        missingValue(own, exchange, usage, isBackground, unread, near) ??
        flawIn(own, exchange, usage, rivals, derived),
    );
    for (const mismatch of found) if (mismatch) exchange.mismatches.push(mismatch);
  }
  return { usage, paired, derived };
}
