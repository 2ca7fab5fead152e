import { extensionsOf } from "../../execute/find-programs.ts";
import { graderFor } from "../../grade/context.ts";
import { goldenPlaybacks } from "../../grade/replay.ts";
import { gradeSubmission } from "../../grade/submission.ts";
import { collectEntries } from "../../intake/collect.ts";
import type { IntakeRules } from "../../intake/collector.ts";
import { gather, idOf } from "../../intake/read-submission.ts";
import { isWanted } from "../../intake/zip.ts";
import { idInPart } from "../../model/parts.ts";
import type { Playback } from "../../model/result.ts";
import type { Spec } from "../../model/spec.ts";
import type { WebAssignment } from "../../model/web-pack.ts";
import { forStudent, replayForStudent } from "../../report/audience.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { BrowserRunner } from "../runner/runner.ts";
import { assignmentOf, contextOf } from "./context.ts";
import type { Checked, ChosenFile } from "./messages.ts";
import { withLimitations } from "./withhold.ts";

interface Surroundings {
  runner: BrowserRunner;
  signal: AbortSignal;
  /** The files that students receive. */
  given: SourceFile[];
}

function readChosen(id: string, files: ChosenFile[], rules: IntakeRules) {
  const entries = files
    .map(({ path, file }) => ({
      ...{ path: path.normalize("NFC"), size: file.size, isLink: false },
      read: async () => Buffer.from(await file.arrayBuffer()),
    }))
    .filter((entry) => files.length === 1 || isWanted(entry))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  return gather(id, rules, (collector) => collectEntries(entries, "", collector));
}

/** How much students see of a scenario, or else of a referee's game. */
function feedbackOn({ scenarios, parts = [], defaults }: Spec, { scenario }: Playback) {
  const own = scenarios.find(({ id }) => id === scenario);
  return (own ?? idInPart(parts, scenario)?.part.spec.defaults ?? defaults).feedback;
}

/** Grades the chosen files as `check` does against the same pack. */
export async function checkFiles(
  packed: WebAssignment,
  { name, files }: { name: string; files: ChosenFile[] },
  { runner, signal, given }: Surroundings,
): Promise<Checked> {
  const assignment = assignmentOf(packed);
  const { spec } = assignment;
  const context = contextOf(spec, runner, signal);
  const id = idOf(name, files[0]?.path !== name);
  const rules = { extensions: extensionsOf(context.languages), given: () => given };
  const graded = await gradeSubmission(
    graderFor(assignment, context),
    { id, read: () => readChosen(id, files, rules) },
    { concurrency: 1, seed: 0 },
  );
  const limited = withLimitations(packed.spec, graded.result, runner.limitationsOf);
  const result = forStudent(limited.result);
  const { criteria, notes, program } = result;
  const playbacks = graded.attachments.playbacks.flatMap(
    (one) => replayForStudent({ ...one, feedback: feedbackOn(spec, one) }) ?? [],
  );
  const goldens = goldenPlaybacks(
    assignment,
    criteria.flatMap(({ evidence }) => evidence ?? []),
  );
  return {
    result,
    detail: { ...graded.attachments, playbacks, criteria, notes, program },
    goldens: goldens.filter((one) => !feedbackOn(spec, one)),
    limitations: limited.limitations,
  };
}
