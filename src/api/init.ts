import { join, resolve } from "node:path";
import { SCHEMA_FILE, specJsonSchema } from "../assignment/json-schema.ts";
import { SPEC_FILE } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import type { ExampleKind } from "../model/formats.ts";
import { Fault } from "../support/fault.ts";
import { isVacant, readTree, writeTree } from "../support/files.ts";
import { language } from "../support/language.ts";
import { packageRoot } from "../support/package-root.ts";
import type { SourceFile } from "../support/source-file.ts";
import { textFile } from "../support/source-file.ts";
import { removeFolder, temporaryFolder } from "../support/temporary.ts";
import { recordAssignment } from "./record.ts";
import type { Settings } from "./settings.ts";

/** The console example has its reference in each of these languages. */
const REFERENCES = { python: "media.py", c: "media.c", typescript: "media.ts" };

export interface InitSettings extends Settings {
  kind?: ExampleKind;
  reference?: keyof typeof REFERENCES;
}

/** An example's files, with the spec whose comments are in the user's language. */
function exampleFiles({ kind = "console", reference }: InitSettings): SourceFile[] {
  if (reference && kind !== "console") throw new Fault(say.authoring.init.onlyConsole());
  const chosen = REFERENCES[reference ?? "python"];
  const unwanted = Object.values(REFERENCES).filter((name) => name !== chosen);
  return readTree(join(packageRoot, "templates", "init", kind)).flatMap((file) => {
    if (file.path === `spec.${language()}.yaml`)
      return textFile(SPEC_FILE, String(file.content).replace(REFERENCES.python, chosen));
    return file.path.startsWith("spec.") || unwanted.includes(file.path) ? [] : file;
  });
}

/** Writes a small assignment that works, and returns its folder and all of its files. */
export async function initAssignment(path: string, settings: InitSettings) {
  const folder = resolve(path);
  if (!isVacant(folder)) throw new Fault(say.authoring.occupied({ folder: path }));
  const example = [...exampleFiles(settings), textFile(SCHEMA_FILE, specJsonSchema())];
  // The draft is recorded in a temporary folder, so that a missing compiler leaves nothing half
  // made.
  const draft = temporaryFolder();
  writeTree(draft, example);
  await recordAssignment(draft, settings);
  const files = readTree(draft);
  writeTree(folder, files);
  removeFolder(draft);
  return { folder, files: files.map((file) => file.path) };
}
