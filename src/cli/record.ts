import { basename, join } from "node:path";
import {
  GOLDEN_FOLDER,
  goldenPath,
  goldenText,
  hasSameRun,
  hasSameStamps,
  orphanedGoldens,
  readGoldens,
  recordCommand,
  removeGolden,
  storedText,
  writeGolden,
} from "../assignment/goldens.ts";
import type { Reference } from "../assignment/reference.ts";
import { summarize } from "../compare/summary.ts";
import type { GradingContext } from "../grade/context.ts";
import { recordGoldens } from "../grade/record-goldens.ts";
import { say } from "../messages/index.ts";
import { endsSilentlyAtEof, sawEof } from "../model/run.ts";
import type { RequirementSummary, Spec } from "../model/spec.ts";
import { goldenDiffLines } from "../report/golden-diff.ts";
import { recordingFaultLines } from "../report/recording.ts";
import { requirementLines } from "../report/requirements.ts";
import { indented, wrapped } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";
import { inert } from "../support/inert.ts";
import { displayPath } from "../support/paths.ts";
import {
  type Format,
  openSpec,
  print,
  printJson,
  type RunOptions,
  requireReference,
  terminalStyle,
  warn,
  withGradingContext,
} from "./context.ts";

const words = say.authoring.record;
const DIFFS_SHOWN = 8;
const LINES_QUOTED = 4;

/** What the reference does today in each scenario, and how that compares with the stored golden. */
export async function freshGoldens(context: GradingContext, reference: Reference, jobs: number) {
  const { spec } = context;
  const goldens = await recordGoldens(context, reference.program, jobs);
  if (!Array.isArray(goldens)) throw new Fault(recordingFaultLines(goldens).join("\n"));
  const body = (text: string) => text.slice(text.indexOf("\n\n") + 2);
  return goldens.flatMap((golden, index) => {
    const scenario = spec.scenarios[index];
    if (!scenario) return [];
    const text = goldenText(scenario, golden, reference.hash);
    const stored = storedText(spec, scenario);
    const difference = stored && hasSameRun(stored, text) ? "restamped" : "changed";
    const isSame =
      stored !== undefined && difference === "restamped" && hasSameStamps(stored, text);
    const change = stored === undefined ? "new" : isSame ? "unchanged" : difference;
    return [
      { scenario, golden, text, stored, change, before: body(stored ?? ""), after: body(text) },
    ];
  });
}

type Fresh = Awaited<ReturnType<typeof freshGoldens>>;

const idsWhere = (fresh: Fresh, test: (one: Fresh[number]) => boolean): string[] =>
  fresh.filter(test).map(({ scenario }) => scenario.id);

function warnOfOddities(fresh: Fresh, summary?: RequirementSummary): void {
  const silent = idsWhere(fresh, ({ golden }) =>
    golden.turns.every(({ output }) => output.trim() === ""),
  );
  const { unanswered = [], undeclared = [], unseenByNumbers = [], neverGiven = [] } = summary ?? {};
  const asksAgain = idsWhere(fresh, ({ scenario }) => scenario.end === "waiting");
  const warnOf = (items: string[], sentence: (items: string[]) => string) => {
    if (items.length > 0) warn(say.authoring.warning({ text: sentence(items) }));
  };
  const quoted = (lines: string[]) =>
    lines.slice(0, LINES_QUOTED).map((line) => `"${line.slice(0, 60)}"`);
  warnOf(silent, (ids) => words.silent({ ids }));
  warnOf(
    unanswered.filter((id) => !silent.includes(id) && !asksAgain.includes(id)),
    (ids) => words.unanswered({ ids }),
  );
  warnOf(unseenByNumbers, (lines) => words.unseenByNumbers({ lines: quoted(lines) }));
  warnOf(undeclared, (lines) => words.undeclared({ lines: quoted(lines) }));
  warnOf(neverGiven, (ids) => words.neverGiven({ ids }));
  const afterEof = idsWhere(
    fresh,
    ({ golden }) =>
      sawEof(golden) &&
      !endsSilentlyAtEof(golden) &&
      golden.turns
        .slice(1, -1)
        .some(({ output, prompts }) => output.trim() !== "" && prompts.length === 0),
  );
  if (afterEof.length > 0) warn(words.afterEof({ ids: afterEof }));
}

function printDifferences(fresh: Fresh): void {
  const changed = fresh.filter(({ change }) => change === "changed");
  for (const { scenario, before, after } of changed.slice(0, DIFFS_SHOWN))
    print(
      ["", ...goldenDiffLines(goldenPath(scenario), before, after, terminalStyle())].join("\n"),
    );
  if (changed.length > DIFFS_SHOWN)
    print(`\n${words.moreChanged({ count: changed.length - DIFFS_SHOWN })}`);
}

/** Runs the reference and, unless only checking, writes what changed. */
export async function recordSpec(spec: Spec, options: RunOptions & { check?: boolean }) {
  const reference = await requireReference(spec);
  // Stored runs could hide that the reference does not repeat itself.
  const fresh = await withGradingContext(spec, { ...options, cache: false }, (context) =>
    freshGoldens(context, reference, options.jobs),
  );
  const orphans = orphanedGoldens(spec);
  if (!options.check) {
    for (const { scenario, text, stored } of fresh)
      if (stored !== text) writeGolden(spec, scenario, text);
    orphans.forEach(removeGolden);
  }
  const summary = summarize(
    spec,
    options.check
      ? new Map(fresh.map(({ scenario, golden }) => [scenario.id, golden]))
      : readGoldens(spec, undefined),
  );
  warnOfOddities(fresh, summary);
  return { fresh, summary, removed: orphans.map((file) => basename(file, ".txt")) };
}

export async function record(
  name: string,
  options: RunOptions & { format: Format; check?: boolean },
): Promise<number> {
  const { spec } = await openSpec(name);
  const { fresh, summary, removed } = await recordSpec(spec, options);
  const having = (wanted: string) => idsWhere(fresh, ({ change }) => change === wanted);
  const changes = {
    new: having("new"),
    changed: having("changed"),
    restamped: having("restamped"),
    removed,
  };
  const kinds = (Object.keys(changes) as (keyof typeof changes)[]).filter(
    (kind) => changes[kind].length > 0,
  );
  const status = options.check && kinds.length > 0 ? 1 : 0;
  if (options.format === "json") {
    printJson({ assignment: spec.id, ...changes, requires: summary });
    return status;
  }
  const facts = {
    count: fresh.length,
    folder: displayPath(join(spec.folder, GOLDEN_FOLDER)),
    command: recordCommand(spec),
  };
  print(
    inert((options.check ? (status ? words.wouldChange : words.current) : words.recorded)(facts)),
  );
  for (const kind of kinds)
    print(
      indented(
        wrapped(`${words.changes[kind]()}: ${changes[kind].join(", ")}`, terminalStyle().width - 2),
      ).join("\n"),
    );
  printDifferences(fresh);
  if (summary && !options.check) print(requirementLines(summary, terminalStyle()).join("\n"));
  return status;
}
