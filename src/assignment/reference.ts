import { posix } from "node:path";
import { isCourseFile } from "../execute/course-code/copies.ts";
import { canRunIn, courseCodeOf } from "../execute/course-code/course-code.ts";
import { findSubmitted, withCourse } from "../execute/course-code/find.ts";
import { isNamedIn, withoutScenarioFiles } from "../execute/data-files.ts";
import { extensionsOf, programAt } from "../execute/find-programs.ts";
import { languagesWithFlags } from "../execute/languages/flags.ts";
import type { Program } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import { languageTable } from "../execute/languages/table.ts";
import { readReferenceSources } from "../intake/reference-files.ts";
import { say } from "../messages/index.ts";
import type { Spec } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { hashOf } from "../support/hash.ts";
import { displayPath, extensionOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { ownSources } from "./course-facts.ts";

export interface Reference {
  program: Program;
  /**
   * This hash is stored in goldens. It ignores line endings and encodings, which git may change.
   */
  hash: string;
}

const portableText = (file: SourceFile): string => textOf(file).replace(/\r\n/g, "\n");

async function programOf(path: string, spec: Spec): Promise<Program | undefined> {
  const languages = languagesWithFlags(spec);
  const { files, entry } = await readReferenceSources(path, extensionsOf(languages));
  const course = courseCodeOf(spec);
  if (!entry) return findSubmitted(files, languages, 1, course)[0];
  // The reference may be named by the provided main that uses it.
  if (course && isCourseFile(entry, course))
    return findSubmitted(ownSources({ files, entry }, languages, course), languages, 1, course)[0];
  const language = languages.find(({ extensions }) => extensions.includes(extensionOf(entry.path)));
  // Unrelated files beside the entry must neither be built nor make the goldens stale.
  const own = course ? files.filter((file) => !isCourseFile(file, course)) : files;
  const program = language && { ...programAt(entry, language, own), spare: [] };
  return program && course ? withCourse(program, course) : program;
}

export async function loadReference(spec: Spec): Promise<Reference | undefined> {
  if (!spec.reference) return undefined;
  const found = await programOf(spec.reference, spec);
  if (!found) {
    const known = languageTable(spec.customLanguages).map(({ extensions }) => extensions[0] ?? "");
    throw new Fault(say.spec.referenceLanguage({ path: displayPath(spec.reference), known }));
  }
  // A scenario's files may lie in the reference's folder, and a pack can hold the reference.
  const ofScenarios = new Set(
    spec.namedFiles.flatMap(({ file, scenario }) => (scenario ? file.hash : [])),
  );
  const own = found.data?.filter(
    ({ content }) => ofScenarios.size === 0 || !ofScenarios.has(hashOf(content)),
  );
  const program = withoutScenarioFiles({ ...found, data: own }, spec);
  const { id, name: language } = program.language;
  const unfit = spec.scenarios.find((one) => !canRunIn({ scenarios: [one] }, id));
  if (unfit?.harness?.kind === "driver")
    throw new Fault(say.providing.referenceLacksDriver({ id: unfit.id, language }));
  // Stored goldens depend on exactly which files are hashed, and in what order.
  const data = (program.data ?? [])
    .filter(({ path }) => isNamedIn(program, path))
    .map((file) => ({ ...file, path: posix.basename(file.path) }));
  const sources = [...program.files, ...program.spare, ...data].sort((a, b) =>
    a.path < b.path ? -1 : 1,
  );
  const given = (spec.provided ?? []).map((file) => [file.path, portableText(file)]);
  return {
    // The goldens must show what the reference prints for its author.
    program: { ...program, leavesUnset: true },
    hash: hashOf(sources.map(portableText), ...given, ...(program.language.flags ?? [])),
  };
}
