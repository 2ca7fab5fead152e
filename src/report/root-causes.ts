import type { CriterionResult, Evidence, Highlight } from "../model/result.ts";

export type Explained = CriterionResult & Required<Pick<CriterionResult, "evidence" | "cause">>;

const markedLine = (text: string, mark: Highlight | undefined): string =>
  (mark && text.split("\n")[mark.line]?.trim()) ?? "";

export const markedLines = ({ expected, expectedMark, actual, actualMark }: Evidence) =>
  [markedLine(expected, expectedMark), markedLine(actual, actualMark)] as const;

/** Two failures that share any of these are taken to have one cause. */
function signaturesOf({ cause, evidence }: Explained): string[] {
  const { finding, cell, ending, args, input } = evidence;
  if (evidence.referee)
    return [JSON.stringify([cause, finding, evidence.referee.message?.replace(/\d+/g, "#")])];
  const sameMoment = ["moment", args, input];
  if (finding?.file)
    return [sameMoment, ["source", finding.file, finding.line]].map((parts) =>
      JSON.stringify(parts),
    );
  // The same kind of wrong cell after the same command, wherever on the board.
  const sameCell = cell && [cell.expected, cell.actual, input.at(-1)].join().replace(/\d+/g, "#");
  const sameSymptom = cause === ending.kind ? [ending] : [cause, sameCell ?? markedLines(evidence)];
  return [[...sameMoment, cause], sameSymptom].map((parts) => JSON.stringify(parts));
}

/** Failed criteria grouped so that each cause is shown once, under the first criterion it costs. */
export function byRootCause(criteria: CriterionResult[]): [Explained, ...Explained[]][] {
  const groups: [Explained, ...Explained[]][] = [];
  const bySignature = new Map<string, Explained[]>();
  for (const criterion of criteria.filter((one): one is Explained =>
    Boolean(one.evidence && one.cause),
  )) {
    const signatures = signaturesOf(criterion);
    const known = signatures.map((signature) => bySignature.get(signature)).find(Boolean);
    if (known) known.push(criterion);
    else groups.push([criterion]);
    for (const signature of signatures) bySignature.set(signature, known ?? groups.at(-1) ?? []);
  }
  return groups;
}
