import { shownCall, shownEnding, shownValue, valueIn } from "../compare/calls/shown.ts";
import { differenceOf } from "../compare/calls/values.ts";
import {
  ANY_LANGUAGE,
  CALL_LANGUAGES,
  type CallEvidence,
  type CallResult,
  isRefused,
  plainCall,
  sharesSyntax,
} from "../model/call.ts";
import type { Golden } from "../model/golden.ts";
import type { RecordingFault } from "../model/recording.ts";
import { type Run, wholeOutput } from "../model/run.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { findNested, type Literal, literalText } from "../support/literals.ts";
import { looseName } from "../support/names.ts";

const valuesOf = (call: CallResult): string[] =>
  call.kind === "returned" ? [call.value, ...Object.values(call.left ?? {})] : [];

/** A golden keeps the arguments of a call only if it returned nothing and printed nothing. */
export function withCallNoted<Kind extends Pick<Run, "turns" | "call">>(run: Kind): Kind {
  const { call } = run;
  if (call?.kind !== "returned") return run;
  const { left, ...rest } = call;
  const tidy = (value: string) => literalText(valueIn(value));
  const kept = Object.entries(call.value === "null" && wholeOutput(run) === "" ? (left ?? {}) : {});
  const changed = Object.fromEntries(kept.map(([index, value]) => [index, tidy(value)]));
  return {
    ...run,
    call: { ...rest, value: tidy(call.value), ...(kept.length > 0 && { left: changed }) },
  };
}

/** Why the result of a call in two runs of the reference cannot be recorded. */
export function faultInCall(
  { id: scenario, harness }: Scenario,
  runs: [Run, Run],
): RecordingFault | undefined {
  const [first, second] = runs.map((run) => withCallNoted(run).call);
  if (harness?.kind !== "call" || !first || !second) return undefined;
  const call = shownCall(harness, runs[0]);
  const { language } = first;
  if (isRefused(first)) return { kind: "bad-call", scenario, call, why: "refused" };
  if (first.caveat === "unloaded") return { kind: "bad-call", scenario, call, why: "unloaded" };
  const values = valuesOf(first).map(valueIn);
  for (const why of ["cut", "opaque"] as const)
    if (values.some((value) => findNested(value, ({ kind }) => kind === why)))
      return { kind: "bad-call", scenario, call, why };
  const others = valuesOf(second).map(valueIn);
  const [one, other] = [values, others].map((items) => ({ kind: "list", items }) as const);
  const found = one && other && differenceOf(one, other, { languages: [language, language] });
  if (!found && first.kind === second.kind) return undefined;
  const [a = "", b = ""] = [found?.expected, found?.actual].map(
    (value) => value && shownValue(value, language),
  );
  return { kind: "unrepeatable", scenario, turn: 0, first: a, second: b };
}

/** Whether a function with an empty body would pass. */
export const asksNothing = ({ golden }: { golden: Golden }): boolean =>
  golden.call?.kind === "returned" &&
  golden.call.value === "null" &&
  !golden.call.left &&
  !golden.written &&
  wholeOutput(golden).trim() === "";

/** Whether the spec allows a language in which the call may not be possible. */
export function isBoundToLanguage(
  { languages = CALL_LANGUAGES }: Spec,
  { scenario: { harness }, golden: { call } }: { scenario: Scenario; golden: Golden },
): boolean {
  const text = harness?.kind === "call" ? harness.expressions[ANY_LANGUAGE] : undefined;
  if (text === undefined || !call || languages.every((id) => sharesSyntax(call.language, id)))
    return false;
  const plain = plainCall(text);
  const isLibrarys = (part: Literal) =>
    part.kind === "call" && !call.functions.includes(looseName(part.name));
  return !plain || findNested(plain, isLibrarys) !== undefined;
}

/** What `record` shows of the reference's results, for the instructor to check. */
export function requiredCalls(
  { scenarios }: Spec,
  goldens: ReadonlyMap<string, Golden>,
): CallEvidence[] | undefined {
  const calls = scenarios.flatMap(({ id, harness }) => {
    const call = goldens.get(id)?.call;
    if (harness?.kind !== "call" || !call) return [];
    const shown = shownCall(harness, { call });
    const [index, value] = (call.kind === "returned" && Object.entries(call.left ?? {})[0]) || [];
    if (value === undefined) return shown;
    const actual = shownEnding({ kind: "returned", value }, call.language);
    return { ...shown, argument: Number(index) + 1, actual };
  });
  return calls.length > 0 ? calls : undefined;
}
