import { posix } from "node:path";
import { memoize } from "../support/collections.ts";
import { hashOf } from "../support/hash.ts";
import { extensionOf, stemOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { dataFor } from "./data-files.ts";
import type { CourseSources, Language, Program } from "./languages/language.ts";

/** At most this many of a submission's programs are tried. */
export const MOST_PROGRAMS = 8;

const ENTRY_NAMES = /^(main|principal|index|app|programa|jogo)$/i;

export const extensionsOf = (languages: Language[]): string[] => [
  ...new Set(languages.flatMap(({ extensions, companions }) => [...extensions, ...companions])),
];

const distance = (from: SourceFile, to: SourceFile): number =>
  posix.relative(posix.dirname(from.path), to.path).split("/").length;

/**
 * Makes a program from an entry file. For each name that its files need, it adds the nearest file
 * that provides the name. The files in `linked` are part of it whether or not anything needs them.
 */
export function programAt(
  entry: SourceFile,
  language: Language,
  all: SourceFile[],
  linked: SourceFile[] = [],
): Program {
  const extensions = extensionsOf([language]);
  const pool = all.filter((file) => file !== entry && extensions.includes(extensionOf(file.path)));
  if (pool.length === 0) return { language, entry, files: [entry], spare: [] };
  pool.sort((a, b) => distance(entry, a) - distance(entry, b));
  const linksOf = memoize(language.links);
  const otherEntries = new Set(language.entries(pool));
  const headers = new Set(
    pool.flatMap(({ path }) =>
      language.companions.includes(extensionOf(path)) ? stemOf(path) : [],
    ),
  );
  // `list.c` goes with `list.h`, and a leftover `list - Copy.c` would define everything again.
  const hasHeader = ({ path }: SourceFile) => headers.has(stemOf(path));
  const files = [...new Set([entry, ...linked])];
  const provided = new Set(files.flatMap((file) => linksOf(file).provides));
  for (const file of files) {
    for (const name of new Set(linksOf(file).needs)) {
      if (provided.has(name)) continue;
      const providers = pool.filter((other) => linksOf(other).provides.includes(name));
      const helpers = providers.filter((other) => !otherEntries.has(other));
      const [nearest = providers[0]] = helpers;
      const isBeside = ({ path }: SourceFile) =>
        posix.dirname(path) === posix.dirname(nearest?.path ?? "");
      const provider = helpers.filter(isBeside).find(hasHeader) ?? nearest;
      if (!provider) continue;
      files.push(provider);
      for (const given of linksOf(provider).provides) provided.add(given);
    }
  }
  return { language, entry, files, spare: pool.filter((file) => !files.includes(file)) };
}

const sizeOf = ({ files }: Program): number =>
  files.reduce((sum, file) => sum + file.content.length, 0);
const isNamedAsEntry = ({ entry }: Program): number => Number(ENTRY_NAMES.test(stemOf(entry.path)));

const filesIn = ({ extensions }: Language, files: SourceFile[]): SourceFile[] =>
  files.filter(({ path }) => extensions.includes(extensionOf(path)));

/** Every file at which a program may start. */
export const entriesAmong = (files: SourceFile[], languages: Language[]): SourceFile[] =>
  languages.flatMap((language) => language.entries(filesIn(language, files)));

/** Finds up to `most` programs among the files, the likeliest first. */
export function findPrograms(files: SourceFile[], languages: Language[], most: number): Program[] {
  const own = (language: Language) => filesIn(language, files);
  const startingAt = (entriesOf: (language: Language) => SourceFile[]) =>
    languages.flatMap((language) =>
      entriesOf(language)
        .sort((a, b) => b.content.length - a.content.length)
        // Linking every file of a large folder to every other would take too long.
        .slice(0, most * 4)
        .map((entry) => programAt(entry, language, files)),
    );
  const known = extensionsOf(languages);
  const data = files.filter(({ path }) => !known.includes(extensionOf(path)));
  const programs = startingAt((language) => language.entries(own(language)));
  // If no file is an entry, try them all, since the compiler's error is the best explanation.
  return (programs.length > 0 ? programs : startingAt(own))
    .sort((a, b) => isNamedAsEntry(b) - isNamedAsEntry(a) || sizeOf(b) - sizeOf(a))
    .slice(0, most)
    .map((program) => ({ ...program, data: dataFor(program, data) }));
}

/** A provided file can be large, and brings its hash along. */
const courseToHash = ({ files, replaced, main, names, wanted }: CourseSources): unknown[] => [
  { names, wanted, main: main?.path },
  ...[...files, ...replaced, ...(main ? [main] : [])].flatMap((file) => [
    file.path,
    "hash" in file ? file.hash : file.content,
  ]),
];

export const fingerprintOf = ({
  language,
  entry,
  files,
  spare,
  data = [],
  asOnLinux,
  leavesUnset,
  made,
  unmade,
  course,
  batch,
}: Program): string =>
  hashOf(
    { id: language.id, flags: language.flags, variant: language.variant, made, unmade },
    entry.path,
    asOnLinux,
    leavesUnset,
    batch,
    ...[...files, ...spare, ...data].flatMap(({ path, content }) => [path, content]),
    ...(course ? courseToHash(course) : []),
  );
