import { judgeFor } from "../judge/judge.ts";
import { score } from "../judge/score.ts";
import type { NoEffort } from "../model/result.ts";
import type { Assignment, Scenario } from "../model/spec.ts";
import { type Transcript, type Turn, wholeOutput } from "../model/transcript.ts";

export interface DecoyFinding {
  decoy: NoEffort;
  /** For a fixed decoy, the scenario whose golden it prints. */
  golden?: string;
  /** Criteria from which it earns points. */
  earns: string[];
  /** Criteria whose scenarios it passes, and which it loses only for being recognised as a decoy. */
  passes: string[];
}

const ranAs = (turns: Turn[]): Transcript => ({
  turns,
  ending: { kind: "exit", code: 0 },
  stderr: "",
});

const echo = ({ stdin }: Scenario): Transcript =>
  ranAs([
    { output: "" },
    ...stdin.map((input) => ({ input, output: `${input}\n` })),
    { eof: true, output: "" },
  ]);

/** What programs that make no attempt would earn. Their transcripts are known without running them. */
export function tryDecoys(assignment: Assignment): DecoyFinding[] {
  const { spec, goldens } = assignment;
  const judge = judgeFor(assignment);
  function attempt(
    decoy: NoEffort,
    runOf: (scenario: Scenario) => Transcript,
    golden?: string,
  ): DecoyFinding {
    const judged = judge(new Map(spec.scenarios.map((scenario) => [scenario.id, runOf(scenario)])));
    const earning = (guarded: boolean) =>
      score(spec, judged, { guarded })
        .criteria.filter(({ earned }) => earned > 0)
        .map(({ id }) => id);
    const passes = earning(false);
    const earns = passes.length > 0 ? earning(true) : [];
    return { decoy, golden, earns, passes: passes.filter((id) => !earns.includes(id)) };
  }

  const hasInput = spec.scenarios.some(({ stdin, args }) => stdin.length + args.length > 0);
  // Without a rubric, a fixed golden rightly passes the scenarios that share it.
  const fixed =
    spec.hasRubric && hasInput
      ? new Map([...goldens].map(([id, golden]) => [wholeOutput(golden), id]))
      : [];
  return [
    attempt("silent", () => ranAs([{ output: "" }])),
    attempt("echo", echo),
    ...[...fixed].map(([output, id]) => attempt("fixed", () => ranAs([{ output }]), id)),
  ];
}
