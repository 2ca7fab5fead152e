import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { GOLDEN_FOLDER } from "../assignment/goldens.ts";
import { SCHEMA_FILE, specJsonSchema } from "../assignment/json-schema.ts";
import { assignmentName } from "../assignment/locate.ts";
import { SPEC_FILE } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import { indented, padded } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";
import { isVacant, readTree, writeTree } from "../support/files.ts";
import { inertLines } from "../support/inert.ts";
import { language } from "../support/language.ts";
import { displayPath, packageRoot } from "../support/paths.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { shellWord } from "../support/wording.ts";
import { type Format, openSpec, print, printJson, type RunOptions } from "./context.ts";
import { recordSpec } from "./record.ts";

const words = say.authoring.init;
const HANDOUT = "enunciado.md";
const REFERENCES = { python: "media.py", c: "media.c", typescript: "media.ts" };

export interface InitOptions extends RunOptions {
  format: Format;
  reference: keyof typeof REFERENCES;
}

const template = (name: string): string =>
  readFileSync(join(packageRoot, "templates", "init", name), "utf8");

export async function init(path: string, options: InitOptions): Promise<number> {
  const folder = resolve(path);
  if (!isVacant(folder)) throw new Fault(say.authoring.occupied({ folder: path }));
  const reference = REFERENCES[options.reference];
  const texts = {
    [SPEC_FILE]: template(`spec.${language()}.yaml`).replace(REFERENCES.python, reference),
    [reference]: template(reference),
    [HANDOUT]: template(HANDOUT),
    [SCHEMA_FILE]: specJsonSchema(),
  };
  // Recorded elsewhere first, so that a missing compiler leaves no half-made assignment.
  const draft = temporaryFolder();
  writeTree(
    draft,
    Object.entries(texts).map(([name, text]) => ({ path: name, content: Buffer.from(text) })),
  );
  await recordSpec((await openSpec(draft)).spec, options);
  const files = readTree(draft);
  writeTree(folder, files);

  if (options.format === "json") {
    printJson({ folder, files: files.map((file) => file.path) });
    return 0;
  }
  const name = shellWord(assignmentName(folder));
  const purposes = {
    [SPEC_FILE]: words.spec,
    [reference]: words.reference,
    [HANDOUT]: words.handout,
    [`${GOLDEN_FOLDER}/`]: words.goldens,
  };
  const lines = [
    words.created({ folder: displayPath(folder) }),
    ...indented(
      Object.entries(purposes).map(
        ([file, purpose]) => `${padded(file, HANDOUT.length)}  ${purpose()}`,
      ),
    ),
    words.next({
      record: `gabarito record ${name}`,
      check: `gabarito check ${name} ${words.program()}`,
    }),
  ];
  print(lines.flatMap(inertLines).join("\n"));
  return 0;
}
