import { say } from "../../messages/index.ts";
import type { Protection, RunnerKind } from "../../model/result.ts";
import type { Store } from "../../support/cache.ts";
import { messageOf } from "../../support/fault.ts";
import type { Phrase } from "../../support/language.ts";
import { C_COMPILER } from "../languages/c.ts";
import type { Session, SessionNeeds } from "../process/session.ts";
import type { BuildPool } from "./build-pool.ts";
import { installAdvice } from "./install-advice.ts";
import { openPlain } from "./plain-session.ts";
import { compileTogether, filesOfPart } from "./runtime.ts";
import { type Launch, sandboxed, uncontained } from "./sandbox.ts";
import { openSupervised } from "./supervisor-session.ts";
import { findOnPath, findTool } from "./tools.ts";
import { writeFiles } from "./write-files.ts";

/** One way to run programs: a runner, a protection, and whether to switch to another user. */
export interface Mode {
  protection: Protection;
  runner: RunnerKind;
  dropsPrivileges: boolean;
  open(needs: SessionNeeds, secrets: string[]): Session;
}

interface ModeOptions {
  sandbox: boolean;
  runtime: string;
  store: Store;
  buildMegabytes: number;
  openPool(mode: Mode): BuildPool;
}

interface Choice {
  mode: Mode;
  buildPool: BuildPool;
  /** Why there is no sandbox, when one was wanted. */
  obstacle?: Phrase;
}

const SUPERVISOR = { folder: "supervisor", compile: compileTogether(["-O0"], "supervisor") };
const PROBE_LIMITS = { cpu: 5, wall: 2, memory: 512, processes: 8, disk: 1, output: 1 };

/**
 * The values of `dropsPrivileges` to try. Root first tries to run programs as another user, which
 * fails in a user namespace where no other uid is mapped.
 */
const privilegeChoices = (): boolean[] => (process.getuid?.() === 0 ? [true, false] : [false]);

const supervised = (
  protection: Protection,
  dropsPrivileges: boolean,
  launch: (needs: SessionNeeds, secrets: string[]) => Launch,
): Mode => ({
  protection,
  dropsPrivileges,
  runner: "supervisor",
  open(needs, secrets) {
    const { command, paths } = launch(needs, secrets);
    return openSupervised(command, paths, needs.signal);
  },
});

const sandboxModes = (bubblewrap: string): Mode[] =>
  privilegeChoices().flatMap((drops) =>
    [true, false].map((sizesScratch) =>
      supervised("bubblewrap", drops, (needs, secrets) =>
        sandboxed({ bubblewrap, sizesScratch }, needs, secrets),
      ),
    ),
  );

const uncontainedModes = (): Mode[] =>
  privilegeChoices().flatMap((drops) => [
    supervised("landlock", drops, uncontained),
    supervised(drops ? "unprivileged" : "none", drops, (needs) => uncontained(needs)),
  ]);

const plainMode = (dropsPrivileges: boolean): Mode => ({
  protection: dropsPrivileges ? "unprivileged" : "none",
  runner: "plain",
  dropsPrivileges,
  open: openPlain,
});

/** Runs a small program in the mode, as a build would. Returns what went wrong, if anything did. */
async function probe(
  mode: Mode,
  pool: BuildPool,
  diskMegabytes: number,
): Promise<Phrase | undefined> {
  try {
    const run = await pool.use({ mounts: [], diskMegabytes }, ({ session }) =>
      session.run({
        argv: ["/bin/sh", "-c", "read line"],
        env: {},
        directory: session.paths.scratch,
        limits: PROBE_LIMITS,
        feeds: ["\n"],
        atEnd: "close",
        batchInput: mode.runner === "plain",
      }),
    );
    return run.reason === "exit" ? undefined : () => say.machine.probeEnded(run);
  } catch (error) {
    return () => messageOf(error);
  }
}

/** Why the supervisor is not even tried, if it is not. */
function reasonForPlain(): Phrase | undefined {
  if (process.env.GABARITO_RUNNER === "plain") return say.machine.plainChosen;
  return process.platform === "linux" ? undefined : say.machine.needsLinux;
}

/** Installs the supervisor, or returns the reason why it cannot be used. */
async function installSupervisor({ runtime, store }: ModeOptions): Promise<Phrase | undefined> {
  const reason = reasonForPlain();
  if (reason) return reason;
  for await (const compiler of findTool(C_COMPILER))
    return filesOfPart(SUPERVISOR, store, compiler)
      .then((files) => void writeFiles(runtime, files))
      .catch((error) => () => messageOf(error));
  return () => say.machine.needsCompiler({ advice: C_COMPILER.install() });
}

/** Chooses the strongest mode that works here. */
export async function chooseMode(options: ModeOptions): Promise<Choice> {
  const noSupervisor = await installSupervisor(options);
  const [bubblewrap] = findOnPath("bwrap");
  const noBubblewrap = () => say.machine.noBubblewrap({ advice: installAdvice("bubblewrap") });
  let obstacle = noSupervisor ?? (bubblewrap ? undefined : noBubblewrap);
  const modes = [
    ...(options.sandbox && bubblewrap && !noSupervisor ? sandboxModes(bubblewrap) : []),
    ...(noSupervisor ? [] : uncontainedModes()),
    ...privilegeChoices().filter(Boolean).map(plainMode),
  ];
  const choice = (mode: Mode, buildPool: BuildPool): Choice =>
    options.sandbox && mode.protection !== "bubblewrap"
      ? { mode, buildPool, obstacle }
      : { mode, buildPool };
  for (const mode of modes) {
    const pool = options.openPool(mode);
    const problem = await probe(mode, pool, options.buildMegabytes);
    if (problem === undefined) return choice(mode, pool);
    pool.close();
    // The last sandbox asks the least of bubblewrap and of the host, so its problem is the real one.
    if (mode.protection === "bubblewrap") obstacle = problem;
    else obstacle ??= problem;
  }
  const last = plainMode(false);
  return choice(last, options.openPool(last));
}
