import type { Reference } from "../assignment/reference.ts";
import type { GradingContext } from "../grade/context.ts";
import { type HuntContext, openHuntContext } from "../hunt/context.ts";
import { say } from "../messages/index.ts";
import type { Counterexample } from "../model/hunt.ts";
import type { Assignment } from "../model/spec.ts";
import { memoize } from "../support/collections.ts";
import { type Format, type RunOptions, warn } from "./context.ts";
import type { SaveOptions } from "./save.ts";

/** What `hunt` and `verify --mutate` share. */
export interface HuntOptions extends RunOptions, SaveOptions {
  format: Format;
  time?: number;
  games?: number;
  save?: string;
  showHidden?: boolean;
  class?: boolean;
}

const DEFAULT_SECONDS = 10;

/** A count of games alone has no time limit, so that it is the same on any machine. */
export const budgetOf = ({ time, games }: Pick<HuntOptions, "time" | "games">) => ({
  seconds: time ?? (games === undefined ? DEFAULT_SECONDS : undefined),
  games,
});

export async function withHuntContext<Result>(
  { assignment, reference }: { assignment: Assignment; reference?: Reference },
  context: GradingContext,
  { jobs, showHidden = false }: Pick<HuntOptions, "jobs" | "showHidden">,
  work: (hunt: HuntContext) => Promise<Result>,
): Promise<Result> {
  const onUnknownCriterion = memoize((id: string) =>
    warn(say.authoring.warning({ text: say.hunting.unknownCriterion({ id }) })),
  );
  const hunt = await openHuntContext(assignment, reference, context, {
    concurrency: jobs,
    showHidden,
    onUnknownCriterion,
  });
  return work(hunt).finally(hunt.close);
}

export function counterexampleJson({ origin, evidence, ...facts }: Counterexample) {
  const isNew = "game" in origin;
  return {
    ...facts,
    origin: origin.kind,
    ...("seed" in origin && { seed: origin.seed }),
    evidence: isNew ? { ...evidence, scenario: "" } : evidence,
  };
}
