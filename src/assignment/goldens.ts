import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dataAtStart } from "../compare/files/content.ts";
import type { RunWithArgs } from "../compare/inputs.ts";
import { classifyGoldens } from "../compare/requirements.ts";
import { textsOf } from "../execute/course-code/course-code.ts";
import { captures } from "../execute/languages/source-text.ts";
import { say } from "../messages/index.ts";
import type { Golden } from "../model/golden.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import { decodeFile } from "../support/decode.ts";
import { Fault } from "../support/fault.ts";
import { isFolder, writeAtomically } from "../support/files.ts";
import { hashOf } from "../support/hash.ts";
import { displayPath } from "../support/paths.ts";
import { required } from "../support/required.ts";
import { shellWord } from "../support/shell.ts";
import { goldenFromRows, goldenRows } from "./golden-text.ts";

const GOLDEN_VERSION = 1;
const SIGNATURE = "gabarito golden";
const UNCONDITIONAL = "always printed: ";
const LEAKS = "leaks: ";

const shortHash = (...parts: unknown[]): string => hashOf(...parts).slice(0, 16);
/** This hash is stored in goldens, so its inputs can change only with the format's version. */
function scenarioHash(scenario: Scenario): string {
  const { args, stdin, mask, end, finalNewline, draws, harness, files, writes, alsoJudge } =
    scenario;
  // Newer keys are hashed only when they are used, so that no old golden goes stale.
  const isPlain = finalNewline === undefined && draws === undefined;
  const code = harness ? textsOf(harness).map((text) => text.replace(/\r\n/g, "\n")) : [];
  const beyond = files || writes || alsoJudge ? [{ files, writes, alsoJudge }] : [];
  const newer = [...(isPlain ? [] : [{ finalNewline, draws }]), ...code, ...beyond];
  return shortHash(args, stdin, mask, end, ...newer);
}
export const GOLDEN_FOLDER = "golden";
export const goldenPath = ({ id }: Pick<Scenario, "id">): string => `${GOLDEN_FOLDER}/${id}.txt`;
const folderOf = (spec: Spec): string => join(spec.folder, GOLDEN_FOLDER);
const fileOf = (spec: Spec, scenario: Scenario): string => join(spec.folder, goldenPath(scenario));

export const recordCommand = (spec: Spec): string => `gabarito record ${shellWord(spec.name)}`;

export function goldenText(scenario: Scenario, golden: Golden, referenceHash: string): string {
  const rows = goldenRows(golden);
  const header = [
    `${SIGNATURE} ${GOLDEN_VERSION}`,
    `scenario ${scenarioHash(scenario)}, reference ${referenceHash.slice(0, 16)}, content ${shortHash(rows)}`,
    ...(scenario.args.length > 0 ? [`arguments ${JSON.stringify(scenario.args)}`] : []),
    ...(golden.unconditional ?? []).map((line) => `${UNCONDITIONAL}${line}`),
    ...(golden.leaks ? [`${LEAKS}${JSON.stringify(golden.leaks)}`] : []),
  ];
  return `${[...header, "", ...rows].join("\n")}\n`;
}

/** Reads a golden file, undoing the changes that git and editors make to any text file. */
export function storedText(spec: Spec, scenario: Scenario): string | undefined {
  const file = fileOf(spec, scenario);
  return existsSync(file)
    ? `${decodeFile(readFileSync(file)).replace(/\r\n/g, "\n").trimEnd()}\n`
    : undefined;
}

/** The text of a golden file after its header. */
export const goldenBody = (text: string): string => text.slice(text.indexOf("\n\n") + 2);

const rowsIn = (text: string): string[] => goldenBody(text).slice(0, -1).split("\n");

export const storedRun = (text: string) => goldenFromRows(rowsIn(text));

/**
 * Whether two golden files hold the same run. Which text they label as a prompt is ignored, since
 * prompts are classified again whenever goldens are read.
 */
export function hasSameRun(a: string, b: string): boolean {
  const runIn = (text: string) => {
    const { turns, ...rest } = storedRun(text);
    return JSON.stringify([turns.map(({ asks, ...turn }) => turn), rest]);
  };
  return runIn(a) === runIn(b);
}

/** Whether a stored golden is intact, and from the same scenario and reference as a fresh one. */
export function hasSameStamps(stored: string, fresh: string): boolean {
  const header = fresh.split("\n", 2).join("\n");
  return stored.startsWith(header.replace(/content \w+/, `content ${shortHash(rowsIn(stored))}`));
}

type Flaw = keyof typeof say.spec.flaws;

function parse(
  spec: Spec,
  scenario: Scenario,
  referenceHash: string | undefined,
): RunWithArgs["run"] | Flaw {
  const text = storedText(spec, scenario);
  if (text === undefined) return "missing";
  const header = new RegExp(
    `^${SIGNATURE} (\\d+)\n(?:scenario (\\w+), reference (\\w+), content (\\w+))?`,
  );
  const [, version, ofScenario, ofReference = "", ofContent] = header.exec(text) ?? [];
  if (Number(version) > GOLDEN_VERSION)
    throw new Fault(
      say.spec.laterFormat({ file: displayPath(fileOf(spec, scenario)), version: Number(version) }),
    );
  const rows = rowsIn(text);
  if (ofContent !== shortHash(rows)) return "damaged";
  if (ofScenario !== scenarioHash(scenario)) return "scenario";
  if (referenceHash && !referenceHash.startsWith(ofReference)) return "reference";
  const headerLines = text.slice(0, text.indexOf("\n\n")).split("\n");
  const after = (start: string) =>
    headerLines.flatMap((line) => (line.startsWith(start) ? line.slice(start.length) : []));
  const unconditional = after(UNCONDITIONAL);
  const [leaks] = after(LEAKS).map((list) => captures(list, /"([^"]*)"/g));
  return { ...goldenFromRows(rows), unconditional, ...(leaks && { leaks }) };
}

/**
 * Reads the goldens, and throws unless every scenario has a current one. Prompts are classified
 * again here, so the result does not depend on the version that recorded them.
 */
export function readGoldens(spec: Spec, referenceHash: string | undefined): Map<string, Golden> {
  const runs: RunWithArgs[] = [];
  const flaws: { flaw: Flaw; scenario: Scenario }[] = [];
  for (const scenario of spec.scenarios) {
    const parsed = parse(spec, scenario, referenceHash);
    if (typeof parsed === "string") flaws.push({ flaw: parsed, scenario });
    else runs.push({ args: dataAtStart(scenario), run: parsed });
  }
  if (flaws.length === 0) {
    const classified = classifyGoldens(spec, runs);
    return new Map(
      spec.scenarios.map(({ id }, index) => [id, required(classified[index], `the golden ${id}`)]),
    );
  }
  const lines = [...groupBy(flaws, ({ flaw }) => flaw)].map(([flaw, [first, ...rest]]) =>
    say.spec.golden({
      file: displayPath(fileOf(spec, first.scenario)),
      flaw: say.spec.flaws[flaw](),
      others: rest.length > 0 ? say.spec.likeOthers({ count: rest.length }) : "",
    }),
  );
  const mend = spec.pack
    ? say.spec.mendPack
    : spec.reference
      ? say.spec.mend
      : say.spec.mendWithoutReference;
  throw new Fault([...lines, mend({ command: recordCommand(spec) })].join("\n"));
}

export const writeGolden = (spec: Spec, scenario: Scenario, text: string): void =>
  writeAtomically(fileOf(spec, scenario), text);

/** Lists the goldens whose scenario is gone. Files that we did not write are never listed. */
export function orphanedGoldens(spec: Spec): string[] {
  const folder = folderOf(spec);
  const current = new Set(
    spec.scenarios.map((scenario) => fileOf(spec, scenario).normalize("NFC").toLowerCase()),
  );
  return (isFolder(folder) ? readdirSync(folder) : [])
    .map((name) => join(folder, name))
    .filter((file) => file.endsWith(".txt") && !current.has(file.normalize("NFC").toLowerCase()))
    .filter((file) => !isFolder(file) && readFileSync(file, "utf8").startsWith(SIGNATURE));
}

export const removeGolden = (file: string): void => rmSync(file);
