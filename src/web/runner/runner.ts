import { calling } from "../../execute/calls/calling.ts";
import { assembled } from "../../execute/course-code/assemble.ts";
import { buildAssembled } from "../../execute/course-code/missing.ts";
import { rejectsWarnings } from "../../execute/languages/c-flags.ts";
import type { Language, Program } from "../../execute/languages/language.ts";
import { javascript, typescript } from "../../execute/languages/node.ts";
import { buildWith, warningsWith } from "../../execute/process/build.ts";
import { settingOf } from "../../execute/process/environment.ts";
import { executableOf, installedFiles } from "../../execute/process/executable.ts";
import type { Build, BuildFailure, BuildRequest, Runner } from "../../execute/runner.ts";
import { type Limitation, TOOLCHAIN_OF, type WebToolchain } from "../../model/web-pack.ts";
import { PATHS } from "../protocol.ts";
import { builderOf, type Tools, withBacktrace } from "./commands.ts";
import { limitationsOfRun } from "./limitations.ts";
import { type BrowserRun, openSession } from "./session.ts";
import type { WorkerName } from "./workers.ts";

export const WORKERS_OF: Record<WebToolchain, WorkerName[]> = {
  clang: ["clang", "wasi"],
  python: ["python"],
  node: ["esbuild", "node"],
};

export type Activity = "building" | "running";

export interface BrowserRunnerSetup extends Tools {
  /** The toolchains that the page holds. */
  toolchains: WebToolchain[];
  onActivity(activity: Activity): void;
}

/** Builds and runs programs in the workers of a web pack. */
export interface BrowserRunner extends Runner {
  /** Why the grader may treat a program differently, as far as its builds and runs have shown. */
  limitationsOf(entry: string): Limitation[];
}

const toolsOf = ({ id }: Language) => ({
  compiler: id === "cpp" ? "clang++" : "clang",
  ...{ python: "python", node: "node", esbuild: "esbuild" },
});

/** A worker cannot import a student's modules, so JavaScript is bundled as TypeScript is. */
function runnable(program: Program): Program {
  const whole = calling(program);
  if (whole.language.recipes !== javascript.recipes) return whole;
  const { recipes, explainBuild } = typescript;
  return { ...whole, language: { ...whole.language, recipes, explainBuild } };
}

/** A failure with a finding is not taken for a broken toolchain. */
const UNSUPPORTED: BuildFailure = {
  kind: "build-failed",
  log: "",
  finding: { problem: { kind: "compiler", message: "" } },
};

export function openBrowserRunner(setup: BrowserRunnerSetup): BrowserRunner {
  const { toolchains, pool, onActivity } = setup;
  const found: { entry: string; limitation: Limitation }[] = [];
  /** These builds only explain a failure, so they cast no doubt on it. */
  const sanitized = new WeakSet<object>();
  const noting =
    ({ entry }: Program) =>
    (limitation: Limitation) =>
      void found.push({ entry: entry.path, limitation });

  const builderFor = ({ program, limits, sanitizers }: BuildRequest) =>
    builderOf(
      setup,
      settingOf(PATHS, { tools: toolsOf(program.language) }, limits),
      sanitizers ? () => {} : noting(program),
    );

  async function build(request: BuildRequest): Promise<Build | BuildFailure> {
    const { program } = request;
    const { id, name, fromSpec } = program.language;
    const toolchain = toolchains.find((one) => !fromSpec && one === TOOLCHAIN_OF[id]);
    if (!toolchain) {
      noting(program)({ kind: "language", name });
      return UNSUPPORTED;
    }
    onActivity("building");
    for (const worker of WORKERS_OF[toolchain]) pool.warm(worker);
    const built = await buildAssembled(program, (whole) =>
      buildWith(builderFor(request), { ...request, program: runnable(whole) }),
    );
    if (request.sanitizers) sanitized.add(built);
    return built;
  }

  return {
    kind: "browser",
    protection: "none",
    fingerprint: async () => "browser",
    canSeeWaits: () => true,
    build,
    async warnings(request) {
      const { program } = request;
      const quiet = builderFor({ ...request, sanitizers: true });
      const warnings = await warningsWith(quiet, assembled(program));
      // GCC may not give the warning that Clang gives.
      if (warnings?.length && rejectsWarnings(program.language.flags))
        noting(program)({ kind: "compiler" });
      return warnings;
    },
    async load(program, built, options) {
      const whole = runnable(assembled(program));
      const files = installedFiles(whole, built);
      async function finish(run: BrowserRun) {
        onActivity("running");
        if (sanitized.has(built)) return withBacktrace(setup, run, files);
        limitationsOfRun(run, program).forEach(noting(program));
        return run;
      }
      const installation = {
        runner: "browser" as const,
        tools: toolsOf(program.language),
        canSeeWaits: true,
        openSession: () => openSession({ ...setup, files, finish }),
      };
      return executableOf(installation, whole, built, options);
    },
    limitationsOf: (entry) => found.flatMap((one) => (one.entry === entry ? one.limitation : [])),
  };
}
