import { fingerprintOf } from "../execute/find-programs.ts";
import type { Program } from "../execute/languages/language.ts";
import type { Build, BuildFailure, LiveRun, RunRequest } from "../execute/runner.ts";
import { isBuildFailure } from "../execute/runner.ts";
import type { Finding } from "../model/finding.ts";
import type { Harness } from "../model/harness.ts";
import type { Run } from "../model/run.ts";
import type { Spec } from "../model/spec.ts";
import { groupBy, memoize } from "../support/collections.ts";
import { required } from "../support/required.ts";
import type { BuiltProgram } from "./built-program.ts";
import { callRouter } from "./calls.ts";
import { type BuildVariant, variantFor } from "./harnesses.ts";

const NO_BUILD: Build = { recipe: 0, portability: [], files: [] };

function unbuiltRun({ finding, log, limit }: BuildFailure): Run {
  const message = log.trim().split("\n")[0] || limit?.kind;
  const fromLog: Finding | undefined = message
    ? { problem: { kind: "compiler", message } }
    : undefined;
  return {
    turns: [{ output: "" }],
    ending: { kind: "unbuilt", finding: finding ?? fromLog },
    stderr: log,
  };
}

const endedRun = (run: Run): LiveRun => ({ run, isOver: true, async send() {}, async end() {} });

/**
 * Builds a program whose scenarios have harnesses. Each request goes to the variant that its harness
 * asks for, which is built when first needed. A variant that does not build fails only its own runs.
 */
export async function buildWithVariants(
  spec: Spec,
  program: Program,
  key: string,
  buildOne: BuildVariant<BuiltProgram>,
): Promise<BuiltProgram | BuildFailure> {
  const builds = new Map<string, Promise<BuiltProgram | BuildFailure>>();
  /** How many calls are using each variant that has built. */
  const users = new Map<BuiltProgram, number>();

  function build(variant: Program): Promise<BuiltProgram | BuildFailure> {
    const fingerprint = fingerprintOf(variant);
    const built = builds.get(fingerprint) ?? buildOne(variant);
    builds.set(fingerprint, built);
    return built;
  }
  const routeCall = callRouter(spec, program, build);
  const route = memoize((harness: Harness | undefined) => {
    if (!harness) return build(program);
    return harness.kind === "call" ? routeCall(harness) : variantFor(program, harness, build);
  });

  /** Idle variants are closed, so that no run can find another's driver, even with no sandbox. */
  function enter(variant: BuiltProgram): () => void {
    for (const [other, count] of users) if (count === 0 && other !== variant) other.close();
    const add = (change: number) => void users.set(variant, (users.get(variant) ?? 0) + change);
    add(1);
    return () => add(-1);
  }

  function within<Result>(variant: BuiltProgram, work: () => Promise<Result>): Promise<Result> {
    const leave = enter(variant);
    return work().finally(leave);
  }

  const executing = (method: "execute" | "executeUncached") => async (requests: RunRequest[]) => {
    const routed = [];
    for (const [index, request] of requests.entries())
      routed.push({ index, request, variant: await route(request.harness) });
    const runs: Run[] = [];
    for (const [variant, group] of groupBy(routed, (one) => one.variant)) {
      const own = isBuildFailure(variant)
        ? group.map(() => unbuiltRun(variant))
        : await within(variant, () => variant[method](group.map(({ request }) => request)));
      for (const [at, { index }] of group.entries()) runs[index] = required(own[at], "a run");
    }
    return runs;
  };

  // If no variant builds, the program does not build, unless only a hidden scenario can say why.
  let first: BuiltProgram | undefined;
  let failure: BuildFailure | undefined;
  for (const { harness, hidden } of spec.scenarios.toSorted((a, b) => +a.hidden - +b.hidden)) {
    const variant = await route(harness);
    if (!isBuildFailure(variant)) first = variant;
    // A failure never mentions a call, since it comes from a build that has none.
    else if (!hidden || harness?.kind === "call") failure ??= variant;
    if (first) break;
  }
  if (!first && failure) return failure;

  const close = () => {
    for (const variant of users.keys()) variant.close();
  };
  return {
    program,
    key,
    build: first?.build ?? NO_BUILD,
    execute: executing("execute"),
    executeUncached: executing("executeUncached"),
    async start(request, codePage) {
      const variant = await route(request.harness);
      if (isBuildFailure(variant)) return endedRun(unbuiltRun(variant));
      enter(variant);
      return variant.start(request, codePage);
    },
    canSeeWaits: () =>
      [...(first ? [first] : []), ...users.keys()].every((one) => one.canSeeWaits()),
    close,
    [Symbol.dispose]: close,
  };
}
