import { join } from "node:path";
import { type Draw, isAbnormal, type Limits, type Run } from "../../model/run.ts";
import { mayDraw, steering } from "../draws.ts";
import type { Program, RunSetting } from "../languages/language.ts";
import type { Build } from "./build.ts";
import { environmentAt, PINNED_EPOCH, settingOf } from "./environment.ts";
import type { Host } from "./host.ts";
import { type LiveRun, startLiveRun } from "./live-run.ts";
import { writeFiles } from "./runtime.ts";
import type { AtEnd, ProcessRequest, Session } from "./session.ts";
import { concluded, transcribe } from "./transcribe.ts";

/** Everything about one run that can change its transcript. */
export interface RunRequest {
  args: string[];
  feeds: string[];
  atEnd: AtEnd;
  limits: Limits;
  /** Characters of output to keep from a run that breaks a limit, and so fails whatever it printed. */
  keep?: number;
  /** Use another date, other seeds and other addresses, to expose output that depends on them. */
  unpinned?: true;
  /** Seconds added to the pinned clock, which also changes the default seeds. */
  clockShift?: number;
  /** What the program's first random draws come out as. Even an empty list has them counted. */
  draws?: Draw[];
}

export interface Executable {
  execute(scripts: RunRequest[]): Promise<Run[]>;
  /** Starts a live run, which must end before the next begins. The feeds are not used. */
  start(script: RunRequest): Promise<LiveRun>;
  close(): void;
}

export interface ExecutableOptions {
  /** How many scripts may run at a time. */
  concurrency: number;
  diskMegabytes: number;
}

/** Each turn costs the program some CPU time, which past this many would start to count. */
const MAX_EXACT_TURNS = 2000;
/** Moves every field of the date, from the second to the year. */
const UNPINNED_SHIFT = 40_000_271;

const DATA_FOLDER = ".data";

/** Each run gets its own copy, which it may change. */
const copyingData = ({ program }: RunSetting): string[] =>
  process.platform === "win32"
    ? []
    : ["/bin/sh", "-c", 'cp "$0"/* . && exec "$@"', `${program}/${DATA_FOLDER}`];

export function feedsOf(lines: string[]): string[] {
  const feeds = lines.map((line) => `${line}\n`);
  if (feeds.length <= MAX_EXACT_TURNS) return feeds;
  return [...feeds.slice(0, MAX_EXACT_TURNS), feeds.slice(MAX_EXACT_TURNS).join("")];
}

function trimmed(run: Run, keep = Number.POSITIVE_INFINITY): Run {
  const last = run.turns.at(-1);
  if (!last || !isAbnormal(run.ending) || last.output.length <= keep) return run;
  // A slice would keep the whole flood in memory.
  const output = structuredClone(last.output.slice(0, keep));
  return { ...run, turns: run.turns.with(-1, { input: last.input, eof: last.eof, output }) };
}

/** A timeout that may only mean that the runner could not see the program ask for input. */
function missedTheWait({ turns, ending }: Run, host: Host): boolean {
  if (ending.kind !== "timeout" || ending.clock !== "wall" || turns.length > 1) return false;
  return host.runner === "plain" || turns[0]?.sleeps !== undefined;
}

/** Runs scripts against a built program, in a folder and in sandboxes that are its alone. */
export async function openExecutable(
  host: Host,
  program: Program,
  build: Build,
  { concurrency, diskMegabytes }: ExecutableOptions,
): Promise<Executable> {
  const { language } = program;
  const [toolchain] = await Promise.all([host.toolchain(language), host.equip(language)]);
  const recipe = language.recipes(program)[build.recipe];
  if (!recipe) throw new Error(`${language.id} has no recipe ${build.recipe}`);
  const workspace = host.workspace();
  const { data = [] } = program;
  // Data also lies beside the source, for a program that looks for it there.
  writeFiles(workspace.programFolder, [...data, ...build.files]);
  writeFiles(join(workspace.programFolder, DATA_FOLDER), data);
  const sessions: Session[] = [];
  // The plain runner sees waits only through a shim.
  let batchInput = host.runner === "plain" && !language.shim;

  const requestFor = (script: RunRequest, session: Session): ProcessRequest => {
    const limits = { ...script.limits, cpu: script.limits.cpu + language.startup };
    const place = settingOf(
      session.paths,
      toolchain,
      limits,
      PINNED_EPOCH + (script.unpinned ? UNPINNED_SHIFT : (script.clockShift ?? 0)),
    );
    return {
      argv: [...(data.length > 0 ? copyingData(place) : []), ...recipe.run(place), ...script.args],
      env: {
        ...environmentAt(place),
        ...recipe.env?.(place),
        ...(script.draws && mayDraw(program) && steering(script.draws)),
      },
      directory: place.scratch,
      limits,
      feeds: script.feeds,
      atEnd: script.atEnd,
      randomAddresses: script.unpinned,
    };
  };

  async function playOne(script: RunRequest, session: Session): Promise<Run> {
    async function run(request: ProcessRequest): Promise<Run> {
      // In one write, or a program that reads only once would race with our typing.
      const feeds = request.eager ? [request.feeds.join("")] : request.feeds;
      return transcribe(await session.run({ ...request, feeds }), request, session.paths, language);
    }
    const request = requestFor(script, session);
    const watched = batchInput ? undefined : await run(request);
    if (watched && !missedTheWait(watched, host)) return watched;
    const fedWhole = await run({ ...request, eager: true, atEnd: "close" });
    if (watched && fedWhole.ending.kind === "timeout") return watched;
    batchInput = true;
    return fedWhole;
  }

  function openSession(): Session {
    const session = workspace.open({ building: false, toolchain: toolchain.mounts, diskMegabytes });
    sessions.push(session);
    return session;
  }

  return {
    start(script) {
      const session = sessions[0] ?? openSession();
      const request = { ...requestFor(script, session), feeds: [] };
      return startLiveRun({
        start: (more) => session.run({ ...request, more }),
        conclude: (raw, turns) =>
          trimmed(concluded(raw, turns, request, session.paths, language), script.keep),
        byWord: language.readsByWord?.(program.files) ?? false,
      });
    },
    async execute(scripts) {
      const transcripts: Run[] = [];
      const waiting = scripts.entries();
      while (sessions.length < Math.min(concurrency, scripts.length)) openSession();
      async function work(session: Session): Promise<void> {
        for (const [index, script] of waiting)
          transcripts[index] = trimmed(await playOne(script, session), script.keep);
      }
      // A lone supervisor gets every script at once, so that it never waits for us between two.
      const queued = host.runner === "supervisor" && sessions.length === 1 ? scripts.length : 1;
      await Promise.all(
        sessions.flatMap((session) => Array.from({ length: queued }, () => work(session))),
      );
      return transcripts;
    },
    close() {
      for (const session of sessions.splice(0)) session.close();
      workspace.remove();
    },
  };
}
