import type { Program } from "../execute/languages/language.ts";
import { type Behaviour, gradeBehaviour } from "../grade/behaviour.ts";
import type { BuiltPrograms } from "../grade/build.ts";
import { buildAll } from "../grade/build.ts";
import type { Grader, GradingOptions } from "../grade/context.ts";
import { diagnose } from "../grade/diagnose.ts";
import { gameRequest } from "../grade/referee-match.ts";
import { requestFor } from "../grade/run-requests.ts";
import { feedbackOn } from "../model/feedback.ts";
import type { Counterexample } from "../model/hunt.ts";
import { required } from "../support/required.ts";

/** A built program that is being hunted. */
export interface Target {
  grader: Grader;
  built: BuiltPrograms;
  seed: number;
  /** Its ordinary grading. That shows its prompts, and which criteria the referee overrules. */
  usual: Behaviour;
}

export async function targetOf(
  grader: Grader,
  built: BuiltPrograms,
  seed: number,
): Promise<Target> {
  return { grader, built, seed, usual: await gradeBehaviour(grader, built, { seed }) };
}

/** Builds the programs and lends them to `use`. It returns nothing if none of them builds. */
export async function withTarget<Result>(
  grader: Grader,
  programs: Program[],
  options: GradingOptions,
  use: (target: Target) => Promise<Result>,
): Promise<Result | undefined> {
  using builds = await buildAll(grader, programs, options);
  return builds.built && (await use(await targetOf(grader, builds.built, options.seed)));
}

export const shortest = (found: (Counterexample | undefined)[]): Counterexample | undefined =>
  found
    .filter((one) => one !== undefined)
    .sort(
      (a, b) =>
        Number(a.cause === "formatting") - Number(b.cause === "formatting") ||
        a.stdin.length - b.stdin.length ||
        a.evidence.turn - b.evidence.turn,
    )[0];

/** A failure costs nothing if formatting is forgiven, or if the referee overrules its criterion. */
export function wouldCostPoints(
  { grader: { spec }, usual }: Target,
  cause: string,
  criterion = "",
): boolean {
  const isForgiven = cause === "formatting" && spec.formattingCredit === 1;
  return !isForgiven && !usual.match?.report.opinions.get(criterion)?.overruled;
}

/** A failure that ordinary grading already found, in a game that may be shown. */
export function knownFailure(
  { grader: { spec }, usual, seed }: Target,
  showHidden: boolean,
): Counterexample | undefined {
  const found = usual.criteria.map(
    ({ id, verdict, cause, evidence, hidden }): Counterexample | undefined => {
      if (verdict !== "fail" || !cause || !evidence) return undefined;
      if (!showHidden && (hidden || feedbackOn(spec, evidence) === "verdict")) return undefined;
      const { args, scenario, turn, referee } = evidence;
      const stdin =
        referee?.input.slice(0, turn) ??
        spec.scenarios.find((one) => one.id === scenario)?.stdin ??
        [];
      return {
        args,
        stdin,
        criterion: id,
        cause,
        evidence,
        origin: { kind: referee ? "referee" : "scenario", seed },
      };
    },
  );
  return found.find((one) => one && one.cause !== "formatting") ?? found.find(Boolean);
}

/** Adds the place in the source that caused the failure, as grading does. */
export async function withFinding(
  { grader, built: [{ program, executeUncached }], seed }: Target,
  found: Counterexample,
): Promise<Counterexample> {
  const { args, stdin, cause, evidence, origin } = found;
  const request = evidence.referee
    ? gameRequest(grader.spec, "seed" in origin ? origin.seed : seed, { args, input: stdin })
    : requestFor({ ...("game" in origin ? origin.game : grader.spec), args, stdin }, "stop");
  const [run] = evidence.ending.kind === "crash" ? await executeUncached([request]) : [];
  const failure = { verdict: "fail", cause, evidence } as const;
  const [diagnosed] = await diagnose(grader, program, [failure], () => ({ request, run }), 1);
  return { ...found, evidence: required(diagnosed, "a diagnosed failure").evidence };
}
