import { basename } from "node:path";
import { recordGoldens } from "../grade/recording.ts";
import type { Reference } from "../grade/reference.ts";
import type { Workshop } from "../grade/workshop.ts";
import { endsSilentlyAtEof, sawEof } from "../model/transcript.ts";
import { recordingFaultLines } from "../report/recording.ts";
import {
  goldenText,
  orphanedGoldens,
  removeGolden,
  storedText,
  writeGolden,
} from "../spec/goldens.ts";
import { Fault } from "../support/fault.ts";
import { displayPath } from "../support/paths.ts";
import { count, listOf } from "../support/wording.ts";
import {
  type Format,
  openSpec,
  print,
  printJson,
  type RunOptions,
  requireReference,
  warn,
  withWorkshop,
} from "./context.ts";

/** What the reference does today in each scenario, and how that compares with the stored golden. */
export async function freshGoldens(workshop: Workshop, reference: Reference, jobs: number) {
  const { spec } = workshop;
  const goldens = await recordGoldens(workshop, reference.program, jobs);
  if (!Array.isArray(goldens)) throw new Fault(recordingFaultLines(goldens).join("\n"));
  const body = (text: string) => text.slice(text.indexOf("\n\n"));
  return goldens.flatMap((golden, index) => {
    const scenario = spec.scenarios[index];
    if (!scenario) return [];
    const text = goldenText(scenario, golden, reference.hash);
    const stored = storedText(spec, scenario);
    const change =
      stored === undefined ? "new" : body(stored) === body(text) ? "unchanged" : "changed";
    return [{ scenario, golden, text, change, isStored: stored === text }];
  });
}

export async function record(
  name: string,
  options: RunOptions & { format: Format },
): Promise<number> {
  const { spec } = await openSpec(name);
  const reference = await requireReference(spec);
  // Stored runs could hide that the reference does not repeat itself.
  const fresh = await withWorkshop(spec, { ...options, cache: false }, (workshop) =>
    freshGoldens(workshop, reference, options.jobs),
  );
  for (const { scenario, text, isStored } of fresh)
    if (!isStored) writeGolden(spec, scenario, text);
  const orphans = orphanedGoldens(spec);
  orphans.forEach(removeGolden);

  const idsWhere = (test: (one: (typeof fresh)[number]) => boolean) =>
    fresh.filter(test).map(({ scenario }) => scenario.id);
  const silent = idsWhere(({ golden }) => golden.turns.every(({ output }) => output.trim() === ""));
  if (silent.length > 0) warn(`Warning: the reference prints nothing in ${listOf(silent)}.`);
  const afterEof = idsWhere(
    ({ golden }) =>
      sawEof(golden) &&
      !endsSilentlyAtEof(golden) &&
      golden.turns
        .slice(1, -1)
        .some(({ output, prompts }) => output.trim() !== "" && prompts.length === 0),
  );
  if (afterEof.length > 0)
    warn(
      `Note: in ${listOf(afterEof)} the reference prints more once its input ends, and students must too. If the handout does not ask for that, set "end: any".`,
    );

  const changes = {
    new: idsWhere(({ change }) => change === "new"),
    changed: idsWhere(({ change }) => change === "changed"),
    removed: orphans.map((file) => basename(file, ".txt")),
  };
  if (options.format === "json") {
    printJson({ assignment: spec.id, ...changes });
    return 0;
  }
  print(`Recorded ${count(fresh.length, "golden")} in ${displayPath(`${spec.folder}/golden`)}.`);
  for (const [change, ids] of Object.entries(changes))
    if (ids.length > 0) print(`  ${change}: ${ids.join(", ")}`);
  return 0;
}
