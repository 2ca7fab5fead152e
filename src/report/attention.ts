import { say } from "../messages/index.ts";
import type { Change, Reason } from "../model/class.ts";
import { points } from "./phrases.ts";
import { type ClassRow, FLAGS } from "./rows.ts";

const NAMES_SHOWN = 40;

const capped = (items: string[], most: number): string[] =>
  items.length > most + 1
    ? [...items.slice(0, most), say.grade.andMore({ count: items.length - most })]
    : items;

/** Lists the students who have each flag. Long lists are cut, since grades.csv has every name. */
export const attentionSentences = (rows: ClassRow[]): string[] =>
  FLAGS.flatMap((flag) => {
    const names = rows.filter(({ flags }) => flags.includes(flag)).map(({ name }) => name);
    return names.length > 0
      ? `${say.grade.flags[flag]()}: ${capped(names, NAMES_SHOWN).join("; ")}`
      : [];
  });

function reasonPhrase(reason: Reason): string {
  if (reason.kind === "late") return say.grade.lateChange(reason);
  if (reason.kind === "penalty") return say.grade.penaltyChange(reason);
  if (reason.kind !== "criterion") return say.grade.reasons[reason.kind]();
  const { id, by, before, after } = reason;
  return by === "mark"
    ? say.grade.markedChange(reason)
    : `${id} ${points(before)} → ${points(after)}`;
}

const REASONS_SHOWN = 4;

export function changePhrase({ before, after, reasons }: Change): string {
  const [from, to] = [before, after].map((grade) => (grade === null ? "-" : points(grade)));
  return `${from} → ${to} (${capped(reasons.map(reasonPhrase), REASONS_SHOWN).join("; ")})`;
}

export const changeSentences = (changes: Change[]): string[] =>
  capped(
    changes.map((change) => `${change.name}: ${changePhrase(change)}`),
    NAMES_SHOWN,
  );
