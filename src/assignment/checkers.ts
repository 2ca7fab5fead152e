import { join, posix } from "node:path";
import { isNamedIn } from "../execute/data-files.ts";
import { extensionsOf, findPrograms, programAt } from "../execute/find-programs.ts";
import type { Language, Program } from "../execute/languages/language.ts";
import { languageTable } from "../execute/languages/table.ts";
import { sourcesBeside } from "../intake/reference-files.ts";
import { say } from "../messages/index.ts";
import type { CheckerView } from "../model/checker.ts";
import { isCheckerView } from "../model/checker.ts";
import type { Checker, Criterion } from "../model/spec.ts";
import { isFolder } from "../support/files.ts";
import type { HashedFile } from "../support/hashed-file.ts";
import { extensionOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { type NamedFiles, relativePath } from "./named-files.ts";
import type { SpecData } from "./schema.ts";
import type { Path } from "./yaml-file.ts";

const words = say.checker.spec;

type CheckerData = NonNullable<SpecData["checker"]>;

export const checkerViewOf = ({ program, ...options }: CheckerData): CheckerView => ({
  name: "checker",
  program: relativePath(program) ?? program,
  ...options,
});

/** Whether a folder with these files could be named as a checker. */
export const isOneProgram = (files: SourceFile[]): boolean =>
  findPrograms(files, languageTable([]), 2).length === 1;

/** The program that starts at a file, with those beside it that it includes or imports. */
function programBeside(entry: HashedFile, folder: string, languages: Language[]): Program[] {
  const language = languages.find(({ extensions }) => extensions.includes(extensionOf(entry.path)));
  if (!language) return [];
  const siblings = sourcesBeside(join(folder, entry.path), extensionsOf([language]));
  return [{ ...programAt(entry.at(posix.basename(entry.path)), language, siblings), spare: [] }];
}

function readChecker(
  key: Path,
  path: string,
  folder: string,
  named: NamedFiles,
  languages: Language[],
): Checker | undefined {
  const problemsBefore = named.problems.length;
  const found = named.tree(key, path);
  if (named.problems.length > problemsBefore) return undefined;
  const isWhole = isFolder(join(folder, path));
  const home = isWhole ? path : posix.dirname(path);
  const files = found.map((file) => file.at(posix.relative(home, file.path)));
  const [program, another] = isWhole
    ? findPrograms(files, languages, 2)
    : found.flatMap((entry) => programBeside(entry, folder, languages));
  if (!program || another) {
    const known = languages.flatMap(({ extensions }) => extensions.slice(0, 1));
    const entries = [program, another].flatMap((one) => one?.entry.path ?? []);
    const message = another ? words.several({ path, entries }) : words.noProgram({ path, known });
    named.problems.push({ path: key, message });
    return undefined;
  }
  const sources = [...program.files, ...program.spare].flatMap(
    (source) => named.file(key, posix.join(home, source.path))?.at(source.path) ?? [],
  );
  const data = files.filter((file) => !sources.some((source) => source.path === file.path));
  return { path, language: program.language.id, sources, data };
}

/**
 * Reads the checkers that the spec names. Their files are listed under the scenarios that they
 * judge, so a pack gets a checker only if one of its scenarios needs it.
 */
export function checkersIn(
  data: SpecData,
  criteria: Criterion[],
  folder: string,
  named: NamedFiles,
  languages: () => Language[],
): Checker[] {
  const mentions: [Path, CheckerData | undefined][] = [
    [["checker"], data.checker],
    ...Object.entries(data.scenarios).flatMap(([id, { checker }]): [Path, CheckerData][] =>
      checker ? [[["scenarios", id, "checker"], checker]] : [],
    ),
  ];
  const checks = criteria.flatMap((criterion) => criterion.checks);
  const checkers = new Map<string, Checker | undefined>();
  for (const [key, written] of mentions) {
    if (!written) continue;
    const { program } = checkerViewOf(written);
    if (checkers.has(program)) continue;
    const from = named.read.length;
    checkers.set(program, readChecker(key, program, folder, named, languages()));
    const files = new Set(named.read.splice(from).map(({ file }) => file));
    const judged = new Set(
      checks.flatMap(({ scenario, view }) =>
        isCheckerView(view) && view.program === program ? scenario : [],
      ),
    );
    const naming = mentions.flatMap(([[, id], one]) =>
      id !== undefined && one && checkerViewOf(one).program === program ? String(id) : [],
    );
    for (const scenario of new Set([...judged, ...naming]))
      for (const file of files) named.read.push({ file, scenario });
    if (judged.size === 0 && !data.pack)
      named.problems.push({ path: key, message: words.unused({ program }) });
  }
  for (const { scenario, view } of checks) {
    const writes = data.scenarios[scenario]?.writes;
    if (!writes || !isCheckerView(view)) continue;
    const files = checkers.get(view.program)?.sources ?? [];
    view.reads = writes.filter((name) => view.args?.includes(name) || isNamedIn({ files }, name));
  }
  for (const [id, { checker, view }] of Object.entries(data.scenarios))
    if (checker && view)
      named.problems.push({ path: ["scenarios", id, "view"], message: words.alsoView() });
  for (const { id, wording, checks: own } of criteria)
    if (wording && own.length === 0 && checkers.size > 0 && !data.pack)
      named.problems.push({ path: ["rubric", id, "wording"], message: words.noWording() });
  return [...checkers.values()].filter((checker) => checker !== undefined);
}
