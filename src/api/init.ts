import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { SCHEMA_FILE, specJsonSchema } from "../assignment/json-schema.ts";
import { SPEC_FILE } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import { Fault } from "../support/fault.ts";
import { isVacant, readTree, writeTree } from "../support/files.ts";
import { language } from "../support/language.ts";
import { packageRoot } from "../support/paths.ts";
import { removeFolder, temporaryFolder } from "../support/temporary.ts";
import { recordAssignment } from "./record.ts";
import type { Settings } from "./settings.ts";

export const INIT_HANDOUT = "enunciado.md";
const REFERENCES = { python: "media.py", c: "media.c", typescript: "media.ts" };

export interface InitSettings extends Settings {
  reference: keyof typeof REFERENCES;
}

const template = (name: string): string =>
  readFileSync(join(packageRoot, "templates", "init", name), "utf8");

/**
 * Writes a small assignment that works, and returns its folder, its reference and all its files.
 */
export async function initAssignment(path: string, settings: InitSettings) {
  const folder = resolve(path);
  if (!isVacant(folder)) throw new Fault(say.authoring.occupied({ folder: path }));
  const reference = REFERENCES[settings.reference];
  const texts = {
    [SPEC_FILE]: template(`spec.${language()}.yaml`).replace(REFERENCES.python, reference),
    [reference]: template(reference),
    [INIT_HANDOUT]: template(INIT_HANDOUT),
    [SCHEMA_FILE]: specJsonSchema(),
  };
  // The draft is recorded in a temporary folder, so that a missing compiler leaves nothing half
  // made.
  const draft = temporaryFolder();
  writeTree(
    draft,
    Object.entries(texts).map(([name, text]) => ({ path: name, content: Buffer.from(text) })),
  );
  await recordAssignment(draft, settings);
  const files = readTree(draft);
  writeTree(folder, files);
  removeFolder(draft);
  return { folder, reference, files: files.map((file) => file.path) };
}
