import type { ClassifiedRun, Role, TextSpan } from "../../model/golden.ts";
import type { Turn } from "../../model/run.ts";
import { groupBy } from "../../support/collections.ts";
import type { RunWithArgs } from "../inputs.ts";
import type { Segment } from "../segments.ts";
import type { OutputBlock } from "./blocks.ts";

type Spans = Record<"prompts" | "fixed" | "doubtful", TextSpan[]>;

const SPANS_OF = { prompt: "prompts", fixed: "fixed", doubtful: "doubtful" } as const;

/** Returns the runs with the role of each segment recorded in its turn. */
export function withRoles(
  runs: RunWithArgs[],
  blocks: OutputBlock[],
  roleOf: (segment: Segment, block: OutputBlock) => Role,
): ClassifiedRun[] {
  const byRun = groupBy(blocks, ({ scenarioRun }) => scenarioRun);
  return runs.map((scenarioRun) => {
    // V8 takes eight times as long over an object that starts with a spread and then grows.
    const turns = scenarioRun.run.turns.map((turn): Turn & Spans =>
      Object.assign({}, turn, { prompts: [], fixed: [], doubtful: [] }),
    );
    for (const block of byRun.get(scenarioRun) ?? [])
      for (const segment of block.segments) {
        const role = roleOf(segment, block);
        if (role !== "answer")
          turns[block.turn]?.[SPANS_OF[role]].push([segment.start, segment.end]);
      }
    const { ending, unconditional, leaks } = scenarioRun.run;
    return { turns, ending, unconditional, ...(leaks && { leaks }) };
  });
}
