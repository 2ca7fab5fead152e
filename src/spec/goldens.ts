import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Golden, Scenario, Spec } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import { decodeFile } from "../support/decoding.ts";
import { Fault } from "../support/fault.ts";
import { isFolder, writeAtomically } from "../support/files.ts";
import { hashOf } from "../support/hash.ts";
import { displayPath } from "../support/paths.ts";
import { count, shellWord } from "../support/wording.ts";
import { goldenFromRows, goldenRows } from "./golden-text.ts";
import { assignmentName } from "./locate.ts";

const GOLDEN_VERSION = 1;
const SIGNATURE = "gabarito golden";

const shortHash = (...parts: unknown[]): string => hashOf(...parts).slice(0, 16);
/** Stored in goldens, so what goes into it can change only with the format's version. */
const scenarioHash = ({ args, stdin, mask, end }: Scenario): string =>
  shortHash(args, stdin, mask, end);
const folderOf = (spec: Spec): string => join(spec.folder, "golden");
const fileOf = (spec: Spec, scenario: Scenario): string =>
  join(folderOf(spec), `${scenario.id}.txt`);

export const recordCommand = (spec: Spec): string =>
  `gabarito record ${shellWord(assignmentName(spec.folder))}`;

export function goldenText(scenario: Scenario, golden: Golden, referenceHash: string): string {
  const rows = goldenRows(golden);
  const header = [
    `${SIGNATURE} ${GOLDEN_VERSION}`,
    `scenario ${scenarioHash(scenario)}, reference ${referenceHash.slice(0, 16)}, content ${shortHash(rows)}`,
    ...(scenario.args.length > 0 ? [`arguments ${JSON.stringify(scenario.args)}`] : []),
  ];
  return `${[...header, "", ...rows].join("\n")}\n`;
}

/** As it would be without the changes that git and editors make to any text file. */
export function storedText(spec: Spec, scenario: Scenario): string | undefined {
  const file = fileOf(spec, scenario);
  return existsSync(file)
    ? `${decodeFile(readFileSync(file)).replace(/\r\n/g, "\n").trimEnd()}\n`
    : undefined;
}

type Flaw =
  "missing" | "damaged or edited by hand" | "older than its scenario" | "older than the reference";

function parse(spec: Spec, scenario: Scenario, referenceHash: string | undefined): Golden | Flaw {
  const text = storedText(spec, scenario);
  if (text === undefined) return "missing";
  const header = new RegExp(
    `^${SIGNATURE} (\\d+)\n(?:scenario (\\w+), reference (\\w+), content (\\w+))?`,
  );
  const [, version, ofScenario, ofReference = "", ofContent] = header.exec(text) ?? [];
  if (Number(version) > GOLDEN_VERSION)
    throw new Fault(
      `${displayPath(fileOf(spec, scenario))} has format ${version}, which needs a newer gabarito.`,
    );
  const rows = text.slice(text.indexOf("\n\n") + 2, -1).split("\n");
  if (ofContent !== shortHash(rows)) return "damaged or edited by hand";
  if (ofScenario !== scenarioHash(scenario)) return "older than its scenario";
  if (referenceHash && !referenceHash.startsWith(ofReference)) return "older than the reference";
  return goldenFromRows(rows);
}

/** Refuses unless every scenario has a current golden. */
export function readGoldens(spec: Spec, referenceHash: string | undefined): Map<string, Golden> {
  const goldens = new Map<string, Golden>();
  const flaws: { flaw: Flaw; scenario: Scenario }[] = [];
  for (const scenario of spec.scenarios) {
    const parsed = parse(spec, scenario, referenceHash);
    if (typeof parsed === "string") flaws.push({ flaw: parsed, scenario });
    else goldens.set(scenario.id, parsed);
  }
  if (flaws.length === 0) return goldens;
  const lines = [...groupBy(flaws, ({ flaw }) => flaw)].map(([flaw, [first, ...rest]]) => {
    const state = flaw.startsWith("older") ? `stale (${flaw})` : flaw;
    const others = rest.length > 0 ? `, like ${count(rest.length, "other")}` : "";
    return `The golden ${displayPath(fileOf(spec, first.scenario))} is ${state}${others}.`;
  });
  throw new Fault([...lines, `To mend it, run: ${recordCommand(spec)}`].join("\n"));
}

export const writeGolden = (spec: Spec, scenario: Scenario, text: string): void =>
  writeAtomically(fileOf(spec, scenario), text);

/** Goldens whose scenario is gone. Any other file in the folder is somebody's own. */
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
