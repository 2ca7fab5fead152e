import { judgeFor } from "../compare/compare.ts";
import type { GradingContext } from "../grade/context.ts";
import { diagnose } from "../grade/diagnose.ts";
import { type Built, type Examination, examine } from "../grade/examine.ts";
import { gameRequest } from "../grade/referee-match.ts";
import { requestFor } from "../grade/run-requests.ts";
import type { Counterexample } from "../model/hunt.ts";
import type { Assignment } from "../model/spec.ts";

/** What a hunt needs to judge one built program. */
export interface Target {
  assignment: Assignment;
  context: GradingContext;
  built: Built;
  seed: number;
  /** Its ordinary grading, which shows its prompts and what the referee forgives it. */
  usual: Examination;
}

export const targetOf = async (
  assignment: Assignment,
  context: GradingContext,
  built: Built,
  seed: number,
): Promise<Target> => ({
  ...{ assignment, context, built, seed },
  usual: await examine(assignment, context, judgeFor(assignment), built, { seed }),
});

export const shortest = (found: (Counterexample | undefined)[]): Counterexample | undefined =>
  found
    .filter((one) => one !== undefined)
    .sort(
      (a, b) =>
        Number(a.cause === "formatting") - Number(b.cause === "formatting") ||
        a.stdin.length - b.stdin.length ||
        a.evidence.turn - b.evidence.turn,
    )[0];

/** A failure counts only where it would cost points, and the scenarios' verdict on it would stand. */
export function counts(
  { assignment: { spec }, usual }: Target,
  cause: string,
  criterion = "",
): boolean {
  const isForgiven = cause === "formatting" && spec.formattingCredit === 1;
  return !isForgiven && !usual.match?.report.opinions.get(criterion)?.overruled;
}

/** What ordinary grading already holds against it, in a game that may be shown. */
export function knownFailure(
  { assignment: { spec }, usual, seed }: Target,
  showHidden: boolean,
): Counterexample | undefined {
  const found = usual.criteria.map(
    ({ id, verdict, cause, evidence, hidden }): Counterexample | undefined => {
      if (verdict !== "fail" || !cause || !evidence || (hidden && !showHidden)) return undefined;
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

/** Adds where in the source the failure comes from, as grading does. */
export async function explain(
  { assignment, context, built: [executable], seed }: Target,
  found: Counterexample,
): Promise<void> {
  const { args, stdin, cause, evidence, origin } = found;
  const script = evidence.referee
    ? gameRequest(assignment, "seed" in origin ? origin.seed : seed, { args, input: stdin })
    : requestFor({ ...("game" in origin ? origin.game : assignment.spec), args, stdin }, "stop");
  const [run] = evidence.ending.kind === "crash" ? await executable.executeUncached([script]) : [];
  await diagnose(
    context,
    executable.program,
    [{ verdict: "fail", cause, evidence }],
    () => ({ script, run }),
    1,
  );
}
