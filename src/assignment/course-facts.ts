import { dirname, relative } from "node:path";
import { isCourseFile } from "../execute/course-code/copies.ts";
import { type CourseCode, courseCodeOf } from "../execute/course-code/course-code.ts";
import { entriesAmong, extensionsOf, programAt } from "../execute/find-programs.ts";
import { typesIn } from "../execute/languages/java-source.ts";
import type { Language } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import { languageTable } from "../execute/languages/table.ts";
import { type ReferenceSources, readReferenceSources } from "../intake/reference-files.ts";
import { say } from "../messages/index.ts";
import type { Spec } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { looseName } from "../support/names.ts";
import { extensionOf, stemOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { relativePath } from "./named-files.ts";

/** The sources that the reference's author wrote as a student would, apart from the course's. */
export function ownSources(
  { files, entry }: ReferenceSources,
  languages: Language[],
  course: CourseCode,
): SourceFile[] {
  const language = languages.find(
    ({ extensions }) => entry && extensions.includes(extensionOf(entry.path)),
  );
  const known = extensionsOf(languages);
  return (entry && language ? programAt(entry, language, files).files : files).filter(
    (file) => known.includes(extensionOf(file.path)) && !isCourseFile(file, course),
  );
}

const MAIN_NAMES = /^(main|principal|driver)$/i;

/**
 * Whether programs start at this provided file, which could start one. Outside C and C++, a library
 * may have a main for its own tests, and any module can be run.
 */
function isMain(file: SourceFile, language: Language, own: SourceFile[], names: string[]): boolean {
  if (language.companions.length > 0) return true;
  const needs = (one: SourceFile, wanted: string[]) =>
    language.links(one).needs.some((name) => wanted.map(looseName).includes(looseName(name)));
  if (needs(file, names)) return true;
  const alike = own.filter(({ path }) => language.extensions.includes(extensionOf(path)));
  if (language.id === "java") return language.entries(alike).length === 0;
  const stem = stemOf(file.path);
  return MAIN_NAMES.test(stem) && !alike.some((one) => needs(one, [stem]));
}

/** The reference's folder, from the spec's, if provided files lie in it. */
function sharedFolder({ folder, reference, provided = [] }: Spec): string | undefined {
  const home = reference && (isFolder(reference) ? reference : dirname(reference));
  const path = home && relativePath(relative(folder, home));
  return provided.some((file) => file.path.startsWith(`${path}/`)) ? path : undefined;
}

/** Learns from the reference how the course's files fit a program. A pack has been told already. */
export async function withCourseFacts(spec: Spec): Promise<Spec> {
  if (spec.courseFacts) return spec;
  const facts = { names: [], mains: [], folder: sharedFolder(spec) };
  const course = courseCodeOf({ ...spec, courseFacts: facts });
  if (!course) return spec;
  const languages = languageTable(spec.customLanguages);
  const known = extensionsOf(languages);
  const sources = spec.reference ? await readReferenceSources(spec.reference, known) : undefined;
  const own = sources ? ownSources(sources, languages, course) : [];
  if (sources && own.length === 0 && sources.files.some((file) => isCourseFile(file, course)))
    throw new Fault(say.providing.referenceIsProvided());

  const provided = course.provided.filter(({ path }) => known.includes(extensionOf(path)));
  const code = looseName([...provided.map(textOf), ...course.harnessTexts].join("\n"));
  const all = own.flatMap((file) => [
    ...(extensionOf(file.path) === ".java" ? typesIn(file) : []),
    stemOf(file.path),
  ]);
  const names = [...new Set(all)].filter((name) => code.includes(looseName(name)));
  const mains = languages.flatMap((language) =>
    entriesAmong(provided, [language])
      .filter((file) => isMain(file, language, own, names))
      .map(({ path }) => path),
  );
  return { ...spec, courseFacts: { ...facts, names, mains } };
}
