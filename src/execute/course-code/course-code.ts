import { CALL_LANGUAGES, expressionFor } from "../../model/call.ts";
import type { Harness } from "../../model/harness.ts";
import type { Spec } from "../../model/spec.ts";
import { extensionOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Language } from "../languages/language.ts";
import { textOf } from "../languages/source-text.ts";

/** What a spec adds to every program. */
export interface CourseCode {
  provided: SourceFile[];
  /** The paths of those at which programs start. */
  mains: string[];
  /** The files of every driver. They are the instructor's, even in a submission. */
  drivers: SourceFile[];
  /** The names by which the course's code imports the student's. */
  names: string[];
  /** The source of every harness. */
  harnessTexts: string[];
  /** Whether every run goes through a harness, so that a program needs no main of its own. */
  isAllHarnessed: boolean;
}

export const textsOf = (harness: Harness): string[] =>
  harness.kind === "call"
    ? Object.entries(harness.expressions).map((entry) => entry.join(": "))
    : Object.values(harness.files).map(textOf);

/** JavaScript and TypeScript can import each other. */
const SIBLINGS: Record<string, string> = { javascript: "typescript", typescript: "javascript" };

/** The one of several versions that is for this language. */
export const versionFor = <Value>(versions: Record<string, Value>, id: string): Value | undefined =>
  versions[id] ?? versions[SIBLINGS[id] ?? id];

/** The ids of the languages that a harness can run. */
export function languagesOf(harness: Harness): string[] {
  if (harness.kind === "call") return CALL_LANGUAGES.filter((id) => expressionFor(harness, id));
  return Object.keys(harness.files).flatMap((id) => [id, SIBLINGS[id] ?? id]);
}

/** Whether every scenario can be run on a program in this language. */
export const canRunIn = ({ scenarios }: Pick<Spec, "scenarios">, id: string): boolean =>
  scenarios.every(({ harness }) => !harness || languagesOf(harness).includes(id));

/** Those of the languages in which a student may answer the spec. */
export const acceptedLanguages = (spec: Spec, languages: Language[]): Language[] =>
  languages.filter(({ id }) => (spec.languages?.includes(id) ?? true) && canRunIn(spec, id));

/** Gives nothing for a spec that provides no file and has no harness. */
export function courseCodeOf(spec: Spec): CourseCode | undefined {
  const { provided = [], courseFacts, scenarios, referee } = spec;
  const harnesses = scenarios.flatMap(({ harness }) => harness ?? []);
  if (provided.length === 0 && harnesses.length === 0) return undefined;
  const { names = [], mains = [], folder } = courseFacts ?? {};
  return {
    provided: provided.map((file) =>
      folder && file.path.startsWith(`${folder}/`)
        ? file.at(file.path.slice(folder.length + 1))
        : file,
    ),
    mains,
    drivers: harnesses.flatMap((one) => (one.kind === "driver" ? Object.values(one.files) : [])),
    names,
    harnessTexts: [...new Set(harnesses.flatMap(textsOf))],
    isAllHarnessed: harnesses.length > 0 && harnesses.length === scenarios.length && !referee,
  };
}

const RELATED_EXTENSIONS: Record<string, string[]> = {
  // Students' editors save C as .cpp, and the course's C then has to be built with it.
  cpp: [".c"],
  javascript: [".ts", ".mts", ".cts"],
  typescript: [".js", ".mjs", ".cjs"],
};

/** The provided files that can be built with a program in this language. */
export function providedSources(files: SourceFile[], language: Language): SourceFile[] {
  const among = (extensions: string[]) =>
    files.filter(({ path }) => extensions.includes(extensionOf(path)));
  const own = among(language.extensions);
  return [
    ...(own.length > 0 ? own : among(RELATED_EXTENSIONS[language.id] ?? [])),
    ...among(language.companions),
  ];
}

/** The provided file at which programs in this language start, if there is one. */
export const providedMain = ({ provided, mains }: CourseCode, language: Language) =>
  providedSources(provided, language).find(({ path }) => mains.includes(path));
