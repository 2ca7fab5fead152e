import type { ReportAttachments } from "../../model/class.ts";
import { idInList, scaleOf } from "../../model/parts.ts";
import type {
  CriterionResult,
  Evidence,
  PartResult,
  Replay,
  ResultNote,
  ScenarioCounts,
} from "../../model/result.ts";
import type { Part } from "../../model/spec.ts";
import { sum } from "../../support/numbers.ts";
import type { GradedSubmission } from "../graded-submission.ts";

/** A part's grading, with the ids and the points that it has in the list. */
export interface InList extends Pick<ReportAttachments, "playbacks"> {
  summary: PartResult;
  criteria: CriterionResult[];
  notes: ResultNote[];
  replay?: Replay;
}

/** Renames and scales a part's result. Nothing is rounded, since only the list's grade is. */
export function inList(part: Part, { result, attachments, replay }: GradedSubmission): InList {
  const scale = scaleOf(part);
  const renamed = (id: string) => idInList(part.id, id);
  const ofRun = <Run extends Pick<Evidence, "scenario">>(run: Run): Run => ({
    ...run,
    scenario: renamed(run.scenario),
  });
  const criteria = result.criteria.map((criterion): CriterionResult => {
    const { id, points, earned, pending, blockedBy, evidence, inspection } = criterion;
    return {
      ...criterion,
      id: renamed(id),
      part: part.id,
      points: points * scale,
      earned: earned * scale,
      ...(pending !== undefined && { pending: pending * scale }),
      ...(blockedBy && { blockedBy: blockedBy.map(renamed) }),
      ...(evidence && { evidence: ofRun(evidence) }),
      ...(inspection?.scenario && {
        inspection: { ...inspection, scenario: renamed(inspection.scenario) },
      }),
    };
  });
  const { program, publicScenarios } = result;
  const failure = replay?.failure && {
    ...replay.failure,
    evidence: ofRun(replay.failure.evidence),
  };
  return {
    summary: { id: part.id, title: part.spec.title, program, publicScenarios },
    criteria,
    notes: result.notes.map((note) => ({ ...note, part: part.id })),
    playbacks: attachments.playbacks.map(ofRun),
    replay: replay && { ...ofRun(replay), failure },
  };
}

/** Adds up the public scenarios, if some part cannot be checked in full and every part has counts. */
export function publicScenariosOf(parts: PartResult[]): ScenarioCounts | undefined {
  const counts = parts.flatMap(({ publicScenarios }) => publicScenarios ?? []);
  if (counts.length < parts.length) return undefined;
  const total = (key: keyof ScenarioCounts) => sum(counts.map((one) => one[key]));
  return { total: total("total"), passed: total("passed"), review: total("review") };
}
