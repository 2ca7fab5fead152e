import { wroteToStderr } from "../compare/files/status.ts";
import { masked } from "../compare/mask.ts";
import type { RecordedRun } from "../compare/requirements.ts";
import { filesIn, textOfFile } from "../model/files.ts";
import type { RecordingFault } from "../model/recording.ts";
import type { Run } from "../model/run.ts";
import type { Scenario } from "../model/spec.ts";

/** The run with what a golden keeps of its stderr. */
export const withStderrNoted = ({ alsoJudge }: Scenario, run: Run): RecordedRun =>
  alsoJudge?.includes("stderr") ? { ...run, wroteToStderr: wroteToStderr(run) } : run;

/** Why the files, the exit status or the stderr of two runs of the reference cannot be recorded. */
export function faultBeyondOutput(
  { id: scenario, writes, alsoJudge, mask }: Scenario,
  runs: [Run, Run],
): RecordingFault | undefined {
  if (!writes && !alsoJudge) return undefined;
  if (runs.some(({ ending }) => ending.kind !== "exit")) return { kind: "unfinished", scenario };
  for (const { written = [], stderr } of runs)
    for (const file of written)
      if (file.kind !== "file") return { kind: "not-written", scenario, file, stderr };

  const [first = [], second = []] = runs.map((run) => filesIn(masked(run, mask)));
  for (const [index, file] of first.entries()) {
    const other = second[index];
    if (!other || other.raw === file.raw) continue;
    const lines = firstDifferentLine([file, other].map(textOfFile));
    return { kind: "unrepeatable", scenario, turn: 0, file: file.name, ...lines };
  }
  const statuses = runs.map((run) =>
    JSON.stringify(alsoJudge?.map((what) => (what === "exit" ? run.ending : wroteToStderr(run)))),
  );
  return statuses[0] === statuses[1] ? undefined : { kind: "unsteady-status", scenario };
}

/** The first line at which two texts differ, from each of them. */
export function firstDifferentLine(texts: (string | undefined)[]) {
  const [a = [], b = []] = texts.map((text) => text?.split("\n"));
  const line = a.findIndex((text, index) => text !== b[index]);
  const at = line < 0 ? a.length : line;
  return { first: a[at] ?? "", second: b[at] ?? "" };
}
