import { join } from "node:path";
import type { RunnerKind } from "../../model/result.ts";
import { isAbnormal, type Run } from "../../model/run.ts";
import { required } from "../../support/required.ts";
import { mayDraw, steeringEnvironment } from "../draws.ts";
import type { Program, RunSetting } from "../languages/language.ts";
import type { Build, Executable, ExecutableOptions, RunRequest } from "../runner.ts";
import { layoutsOf } from "../working-folder.ts";
import { withStackAsNeeded } from "./deep-stack.ts";
import { environmentFor, PINNED_EPOCH, settingOf } from "./environment.ts";
import { startLiveRun } from "./live-run.ts";
import { completeRun, toRun } from "./raw-run.ts";
import { diskBytesFor } from "./run-files.ts";
import { bytesIn, type ProcessRequest, type Session } from "./session.ts";
import { rememberingTimeouts } from "./timeouts.ts";

/** A shift in seconds that changes every field of the date, from the second to the year. */
const UNPINNED_SHIFT = 40_000_271;
/** Small files fit in the megabyte that a sandbox's disk has beyond the limit. */
const SPARE_MEGABYTES = 0.5;

/** Where a runner has put a built program, and how it starts that program's processes. */
export interface Installation {
  runner: RunnerKind;
  tools: RunSetting["tools"];
  canSeeWaits: boolean;
  openSession(diskMegabytes: number): Session;
  /** Throws if the machine may have spoilt the runs that have just ended. */
  assertSound?(): void;
  remove?(): void;
}

function trimmed(run: Run, keep = Number.POSITIVE_INFINITY): Run {
  const last = run.turns.at(-1);
  if (!last || !isAbnormal(run.ending) || last.output.length <= keep) return run;
  // A plain slice would keep the whole of the original string in memory.
  const output = structuredClone(last.output.slice(0, keep));
  return { ...run, turns: run.turns.with(-1, { input: last.input, eof: last.eof, output }) };
}

/** Whether a timeout may only mean that the runner did not see the program wait for input. */
function mayHaveMissedWait({ turns, ending }: Run, runner: RunnerKind): boolean {
  if (ending.kind !== "timeout" || ending.clock !== "wall" || turns.length > 1) return false;
  return runner === "plain" || turns[0]?.sleeps !== undefined;
}

/** The data files also go beside the source, for a program that looks for them there. */
export const installedFiles = ({ data = [] }: Program, { files }: Build) => [...data, ...files];

/** Runs a built program as processes, in sessions that no other program shares. */
export function executableOf(
  installation: Installation,
  program: Program,
  build: Build,
  { concurrency, diskMegabytes }: ExecutableOptions,
): Executable {
  const { language } = program;
  const { runner, tools } = installation;
  const recipe = required(language.recipes(program)[build.recipe], "the build's recipe");
  const layoutFor = layoutsOf(program, build.files);
  const remembering = rememberingTimeouts();
  const sessions: Session[] = [];
  const outgrown: Session[] = [];
  let room = diskMegabytes;
  let hasRun = false;
  let batchInput = !installation.canSeeWaits;

  const pathsFor = (request: RunRequest, { paths }: Session) =>
    layoutFor(request).holdsProgram ? { ...paths, program: paths.scratch } : paths;

  const processFor = (request: RunRequest, session: Session): ProcessRequest => {
    const limits = { ...request.limits, cpu: request.limits.cpu + language.startup };
    const setting = settingOf(
      pathsFor(request, session),
      { tools },
      limits,
      PINNED_EPOCH + (request.unpinned ? UNPINNED_SHIFT : (request.clockShift ?? 0)),
    );
    const { folder, holdsProgram, ...layout } = layoutFor(request);
    return {
      argv: [...recipe.run(setting), ...request.args],
      env: Object.assign(
        environmentFor(setting),
        recipe.env?.(setting),
        request.draws && mayDraw(program) ? steeringEnvironment(request.draws) : {},
      ),
      directory: join(setting.scratch, folder),
      limits,
      feeds: request.feeds,
      atEnd: request.atEnd,
      randomAddresses: request.unpinned,
      followsSystemLineEnds: language.followsSystemLineEnds,
      ...layout,
    };
  };

  async function executeOne(request: RunRequest, session: Session): Promise<Run> {
    async function run(spawn: ProcessRequest): Promise<Run> {
      // Batch input goes in one write, or a program that reads only once could miss part of it.
      const feeds = spawn.batchInput ? [spawn.feeds.join("")] : spawn.feeds;
      return toRun(
        await session.run({ ...spawn, feeds }),
        spawn,
        pathsFor(request, session),
        language,
      );
    }
    const spawn = processFor(request, session);
    const interactiveRun = batchInput ? undefined : await run(spawn);
    if (interactiveRun && !mayHaveMissedWait(interactiveRun, runner)) return interactiveRun;
    const batchRun = await run({ ...spawn, batchInput: true, atEnd: "close" });
    if (interactiveRun && batchRun.ending.kind === "timeout") return interactiveRun;
    batchInput = true;
    return batchRun;
  }

  function openSession(): Session {
    const session = remembering(installation.openSession(room));
    sessions.push(session);
    return session;
  }

  /** A sandbox's disk has a fixed size, so runs whose files need more get new sessions. */
  function makeRoomFor(requests: RunRequest[]): void {
    const needed = requests.reduce(
      (most, request) =>
        Math.max(most, diskBytesFor({ limits: request.limits, ...layoutFor(request) })),
      0,
    );
    if (needed <= bytesIn(room + SPARE_MEGABYTES)) return;
    room = Math.ceil(needed / bytesIn(1));
    outgrown.push(...sessions.splice(0));
  }

  return {
    start(request, codePage) {
      makeRoomFor([request]);
      const session = sessions[0] ?? openSession();
      const spawn = { ...processFor(request, session), feeds: [] };
      return startLiveRun({
        start: (more) => session.run({ ...spawn, more }),
        complete: (raw, turns) =>
          trimmed(
            completeRun(raw, turns, spawn, pathsFor(request, session), language),
            request.keep,
          ),
        codePage,
        byWord: language.readsByWord?.(program.files) ?? false,
      });
    },
    async execute(requests) {
      makeRoomFor(requests);
      const runs: Run[] = [];
      const waiting = requests.entries();
      while (sessions.length < Math.min(concurrency, requests.length)) openSession();
      async function work(session: Session, most = Number.POSITIVE_INFINITY): Promise<void> {
        for (const [index, request] of waiting) {
          const run = await withStackAsNeeded(request, (one) => executeOne(one, session));
          runs[index] = trimmed(run, request.keep);
          if (index + 1 >= most) return;
        }
      }
      // The first run goes alone, so that a program that hangs at once does so in only one session.
      const [first, second] = sessions;
      if (first && second && !hasRun) await work(first, 1);
      hasRun = true;
      // A single supervisor gets every request at once, so that it is never idle between runs.
      const queued = runner === "supervisor" && !second ? requests.length : 1;
      await Promise.all(
        sessions.flatMap((session) => Array.from({ length: queued }, () => work(session))),
      );
      installation.assertSound?.();
      return runs;
    },
    close() {
      for (const session of [...sessions.splice(0), ...outgrown.splice(0)]) session.close();
      installation.remove?.();
    },
  };
}
