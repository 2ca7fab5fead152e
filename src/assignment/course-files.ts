import { join } from "node:path";
import { languagesOf } from "../execute/course-code/course-code.ts";
import { BUILT_IN_LANGUAGES } from "../execute/languages/table.ts";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import type { Driver, Harness } from "../model/harness.ts";
import type { HashedFile } from "../support/hashed-file.ts";
import { extensionOf, isWithin } from "../support/paths.ts";
import { type NamedFiles, relativePath } from "./named-files.ts";
import type { NewScenario } from "./new-scenario.ts";
import type { SpecData } from "./schema.ts";

const words = say.providing;
const SECRET = /^(spec\.yaml|golden\/[^/]*\.txt|referee\.ts)$/;

const languageOf = (path: string) =>
  BUILT_IN_LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path)));

/** Reads the files that `provide` names. A folder stands for all the files below it. The scenarios' files must have been read. */
export function providedIn(
  { provide = [], scenarios }: SpecData,
  named: NamedFiles,
  folder: string,
  fixtures: string,
): HashedFile[] {
  const hidden = new Set(named.read.map(({ file }) => file));
  for (const { file, scenario = "" } of named.read)
    if (!scenarios[scenario]?.hidden) hidden.delete(file);
  const files = provide.flatMap((written, index) => {
    const found = named.tree(["provide", index], written);
    const secret = found.find(
      ({ path }) => SECRET.test(path) || isWithin(join(folder, path), fixtures),
    );
    if (secret)
      named.problems.push({ path: ["provide", index], message: words.providesSecret(secret) });
    // Naming a data file on its own is meant, but a folder may hold one by oversight.
    const isMeant = ({ path }: HashedFile) => path === relativePath(written) && !languageOf(path);
    const leaked = found.find((file) => hidden.has(file) && !isMeant(file));
    if (leaked)
      named.problems.push({ path: ["provide", index], message: words.providesHidden(leaked) });
    return found;
  });
  return [...new Set(files)];
}

/** Reads a scenario's drivers. The extension of a single one tells its language. */
export function driverIn(data: SpecData, scenario: string, named: NamedFiles): Driver | undefined {
  const written = data.scenarios[scenario]?.driver;
  if (written === undefined) return undefined;
  const key = ["scenarios", scenario, "driver"];
  const refuse = (message: string, ...rest: string[]) =>
    void named.problems.push({ path: [...key, ...rest], message });
  const ids = BUILT_IN_LANGUAGES.map(({ id }) => id);
  const versions: [string | undefined, string][] =
    typeof written === "string" ? [[undefined, written]] : Object.entries(written);

  const problemsBefore = named.problems.length;
  const driver: Driver = { kind: "driver", files: {} };
  for (const [id, path] of versions) {
    const at = id === undefined ? [] : [id];
    const languages = BUILT_IN_LANGUAGES.filter((one) => (id ?? one.id) === one.id);
    // One file can be the driver of both C and C++.
    const extensions = [
      ...languages.flatMap((one) => one.extensions),
      ...(id === "cpp" ? [".c"] : []),
    ];
    const language = id ?? languageOf(path)?.id;
    if (id !== undefined && languages.length === 0)
      refuse(words.unknownLanguage({ language: id, advice: suggestion(id, ids) }), ...at);
    else if (!language || !extensions.includes(extensionOf(path)))
      refuse(words.notSource({ path, extensions }), ...at);
    else {
      const file = named.file([...key, ...at], path);
      if (file) driver.files[language] = file;
    }
  }
  const lacking = data.languages?.find((id) => !languagesOf(driver).includes(id));
  if (lacking && named.problems.length === problemsBefore)
    refuse(words.lacksLanguage({ language: lacking }));
  return driver;
}

/** A harness as the value of a scenario's `driver`, if it is one. */
export function driverToSave(harness: Harness | undefined): NewScenario["driver"] {
  if (harness?.kind !== "driver") return undefined;
  const paths = Object.entries(harness.files).map(([id, { path }]) => [id, path] as const);
  const [[id, path] = ["", ""], ...others] = paths;
  return others.length === 0 && languageOf(path)?.id === id ? path : Object.fromEntries(paths);
}
