import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { goldenText, writeGolden } from "../assignment/goldens.ts";
import { loadSpec } from "../assignment/load.ts";
import { lineCount, MOST_INPUT_LINES } from "../assignment/size-limits.ts";
import { SPEC_FILE } from "../assignment/spec.ts";
import { YAML_MEGABYTES } from "../assignment/yaml-file.ts";
import { say } from "../messages/index.ts";
import { Fault } from "../support/fault.ts";
import { isFolder, writeTree } from "../support/files.ts";
import { hashOf } from "../support/hash.ts";
import { emptyFolder, removeFolder, temporaryFolder } from "../support/temporary.ts";
import { goldenOf } from "./golden.ts";
import type { Plan } from "./plan.ts";
import { inputLines, inputPathOf, specText } from "./spec-text.ts";

export function requireEmpty(path: string): void {
  if (existsSync(path) && (!isFolder(path) || readdirSync(path).length > 0))
    throw new Fault(say.importing.occupied({ path }));
}

function requireFit(bytes: number, { tests }: Plan): void {
  if (bytes <= YAML_MEGABYTES * 2 ** 20) return;
  const { name } = [...tests.values()].reduce((a, b) => (b.input.length > a.input.length ? b : a));
  throw new Fault(say.importing.inputsTooLarge({ megabytes: YAML_MEGABYTES, name }));
}

function requireFewLines({ tests }: Plan): void {
  let lines = 0;
  for (const { name, input } of tests.values()) {
    lines += input ? lineCount(input) : 0;
    if (lines > MOST_INPUT_LINES)
      throw new Fault(say.importing.tooManyLines({ name, most: MOST_INPUT_LINES }));
  }
}

const inputFilesOf = ({ tests }: Plan) =>
  [...tests].flatMap(([id, { input }]) => {
    const path = inputPathOf(id, input);
    return path ? { path, content: Buffer.from(input) } : [];
  });

function copyWhole(from: string, out: string): void {
  requireEmpty(out);
  const created = mkdirSync(out, { recursive: true });
  try {
    for (const name of readdirSync(from))
      cpSync(join(from, name), join(out, name), { recursive: true });
  } catch (error) {
    if (created) removeFolder(created);
    else emptyFolder(out);
    throw error;
  }
}

/** Builds the assignment in a temporary folder first, so that a failure leaves nothing at `out`. */
export async function writeAssignment(
  plan: Plan,
  out: string,
  title: string,
  comments: string[],
): Promise<void> {
  requireFewLines(plan);
  const text = specText(plan, title, comments);
  requireFit(Buffer.byteLength(text), plan);
  const draft = temporaryFolder();
  try {
    writeFileSync(join(draft, SPEC_FILE), text);
    writeTree(draft, [...inputFilesOf(plan), ...(plan.files ?? [])]);
    const { spec } = await loadSpec({ folder: draft, name: draft });
    for (const scenario of spec.scenarios) {
      const test = plan.tests.get(scenario.id);
      if (!test || !isDeepStrictEqual(scenario.stdin, inputLines(test.input)))
        throw new Error(`the input of ${scenario.id} changed on its way through ${SPEC_FILE}`);
      // No reference program has this hash, so adding one correctly makes the goldens stale.
      const golden = goldenText(
        scenario,
        goldenOf(scenario.stdin, test.output),
        hashOf("imported"),
      );
      writeGolden(spec, scenario, golden);
    }
    copyWhole(draft, out);
  } finally {
    removeFolder(draft);
  }
}
