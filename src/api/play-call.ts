import type { Writable } from "node:stream";
import { shownCall } from "../compare/calls/shown.ts";
import type { Program } from "../execute/languages/language.ts";
import { isBuildFailure } from "../execute/runner.ts";
import { withBuiltProgram } from "../grade/build.ts";
import { requestFor } from "../grade/run-requests.ts";
import { ANY_LANGUAGE, type Call, isRefused } from "../model/call.ts";
import { isAbnormal, wholeOutput } from "../model/run.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { callSentences } from "../report/calls.ts";
import { endingPhrase } from "../report/phrases.ts";
import { recordingFaultLines } from "../report/recording.ts";
import { Fault } from "../support/fault.ts";
import { required } from "../support/required.ts";
import { openContext } from "./open-context.ts";
import { criteriaFor, type SaveOptions, saveScenarios } from "./save-scenarios.ts";
import type { Settings } from "./settings.ts";

/** The call that `play` was given, if the spec has calls and the only argument looks like one. */
export const callAmong = ({ scenarios }: Spec, args: string[]): string | undefined =>
  args.length === 1 && scenarios.some(({ harness }) => harness?.kind === "call")
    ? args.find((arg) => /[\p{L}\w]\s*\(.*\)/su.test(arg))
    : undefined;

/** Makes one call to the reference, and with `save` adds it to the spec. Returns whether it ran. */
export async function playCall(
  spec: Spec,
  reference: Program,
  text: string,
  output: Writable,
  settings: Settings & SaveOptions,
): Promise<boolean> {
  const { save: id } = settings;
  const criteria = id === undefined ? [] : criteriaFor(spec, settings.criteria);
  const harness: Call = { kind: "call", expressions: { [ANY_LANGUAGE]: text }, hidden: false };
  const scenario: Scenario = {
    ...{ id: "play", args: [], stdin: [], mask: [], hidden: false },
    ...{ limits: spec.limits, end: "auto", harness },
  };
  // The program is the user's own, so a missing sandbox deserves no warning.
  using context = await openContext({ ...spec, scenarios: [scenario] }, { ...settings, warn() {} });
  const runs = await withBuiltProgram(context, reference, { concurrency: 1 }, (built) =>
    built.executeUncached([requestFor(scenario, "close")]),
  );
  if (isBuildFailure(runs)) throw new Fault(recordingFaultLines(runs).join("\n"));
  const run = required(runs[0], "a run");
  const stopped = isAbnormal(run.ending) ? endingPhrase(run.ending) : undefined;
  const printed = wholeOutput(run).replace(/(?<=[^\n])$/, "\n");
  output.write(`${printed}${callSentences(shownCall(harness, run), stopped).join(" ")}\n`);
  const hasRun = !stopped && run.call !== undefined && !isRefused(run.call);
  if (hasRun && id !== undefined)
    await saveScenarios(spec, [{ id, criteria, args: [], stdin: [], call: text }], settings);
  return hasRun;
}
