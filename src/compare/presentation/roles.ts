import type { ClassifiedRun, Role } from "../../model/golden.ts";
import { groupBy } from "../../support/collections.ts";
import type { RunWithArgs } from "../inputs.ts";
import { type Segment, spansOf } from "../segments.ts";
import type { Stretch } from "./stretches.ts";

/** Returns the runs with the role of each segment recorded in its turn. */
export function withRoles(
  runs: RunWithArgs[],
  stretches: Stretch[],
  roleOf: (segment: Segment, stretch: Stretch) => Role,
): ClassifiedRun[] {
  const byRun = groupBy(stretches, ({ played }) => played);
  return runs.map((played) => {
    const byTurn = groupBy(byRun.get(played) ?? [], ({ turn }) => turn);
    const turns = played.run.turns.map((turn, index) => {
      const byRole = groupBy(
        (byTurn.get(index) ?? []).flatMap((stretch) =>
          stretch.segments.map((segment) => ({ segment, role: roleOf(segment, stretch) })),
        ),
        ({ role }) => role,
      );
      const spans = (role: Role) => spansOf(byRole.get(role)?.map(({ segment }) => segment));
      return {
        ...turn,
        prompts: spans("prompt"),
        fixed: spans("fixed"),
        doubtful: spans("doubtful"),
      };
    });
    return { turns, ending: played.run.ending, unconditional: played.run.unconditional };
  });
}
