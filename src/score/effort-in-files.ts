import { bytesOf } from "../compare/files/content.ts";
import type { Outcome } from "../model/outcome.ts";
import { isSurelyWrong } from "../model/outcome.ts";
import type { NoEffort } from "../model/result.ts";
import type { WrittenFile } from "../model/run.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { givesOneAnswer } from "./same-answer.ts";

/** What a run left in a file that was not there before, or nothing if that is blank. */
function workIn(file: WrittenFile, { files = [] }: Scenario): string {
  if (file.kind !== "file") return file.kind === "missing" ? (file.others?.join() ?? "") : "?";
  const before = files.find(({ path }) => path === file.name)?.content.toString("latin1");
  return before !== undefined && before === bytesOf(file.raw) ? "" : file.raw.trim();
}

/**
 * Looks again at a program whose output shows no effort, since its work may be in its files or in
 * its exit status.
 */
export function consideringFiles(
  byOutput: NoEffort | undefined,
  outcomes: Outcome[],
  { scenarios, hasRubric }: Spec,
): NoEffort | undefined {
  if (!byOutput || !scenarios.some(({ writes, alsoJudge }) => writes || alsoJudge)) return byOutput;
  const byId = new Map(outcomes.map((outcome) => [outcome.scenario, outcome]));
  const played = scenarios.flatMap((scenario) => {
    const outcome = byId.get(scenario.id);
    return outcome ? { scenario, outcome } : [];
  });
  const judged = new Set(scenarios.flatMap(({ alsoJudge = [] }) => alsoJudge));
  const statuses = outcomes.flatMap(({ run: { ending, wroteToStderr } }) =>
    ending.kind === "exit"
      ? `${judged.has("exit") && ending.code} ${judged.has("stderr") && wroteToStderr}`
      : [],
  );
  if (new Set(statuses).size > 1) return undefined;

  const given = played.flatMap(({ scenario, outcome }) =>
    (outcome.run.written ?? []).map((file) => ({
      subject: file.name,
      answer: workIn(file, scenario),
      outcome,
      isWrong: isSurelyWrong(outcome.failure),
    })),
  );
  if (given.every(({ answer }) => answer === "")) return byOutput;
  return hasRubric && givesOneAnswer(given) ? "fixed" : undefined;
}
