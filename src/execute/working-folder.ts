import { posix } from "node:path";
import { once } from "../support/collections.ts";
import { HashedFile } from "../support/hashed-file.ts";
import { foldersOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { stringsIn, workingFilesOf } from "./data-files.ts";
import type { Program } from "./languages/language.ts";
import { textOf } from "./languages/source-text.ts";
import type { RunRequest } from "./runner.ts";

/** What a run's scratch folder holds. Every path starts from that folder. */
export interface Layout {
  /** Where the program starts. */
  folder: string;
  folders: string[];
  files: HashedFile[];
  writes?: { name: string; path: string }[];
  /** The program itself is among the files, and runs from there. */
  holdsProgram: boolean;
}

/** How a script asks for its own folder, where its author's files were. */
const OWN_FOLDER = /__file__|sys\.(path|argv)\[0\]|__dirname|import\.meta/;

/** A path as Windows reads it, with either slash and in any case. */
const asOnWindows = (path: string): string =>
  posix.normalize(path.replaceAll("\\", "/")).normalize("NFC").toLowerCase();

const overlap = (one: string, other: string): boolean =>
  `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`);

const hashed = (files: SourceFile[]): HashedFile[] =>
  files.map(({ path, content }) => new HashedFile(path, content));

/**
 * Lays a request's files over the program's own data. A data file gives way to one that the request
 * gives or reads back, so that a student's sample input is not read, and a ready-made output is not
 * taken for one that the program wrote. The course's own data may be updated in place.
 */
export function layoutsOf(program: Program, built: SourceFile[]): (request: RunRequest) => Layout {
  const working = workingFilesOf(program);
  const data = hashed(working.files);
  const provided = new Set(
    program.data?.flatMap(({ path, isProvided }) => (isProvided ? path : [])),
  );
  const spelled = once(() => [...new Set(stringsIn(program))]);
  const script = once(() =>
    program.files.some((file) => OWN_FOLDER.test(textOf(file))) ? hashed(built) : [],
  );

  function layoutOf({
    args,
    feeds,
    files = [],
    writes = [],
    makesFolders,
  }: Pick<RunRequest, "args" | "feeds" | "files" | "writes" | "makesFolders">): Layout {
    const own = files.length + writes.length > 0 ? script() : [];
    const folder = own.length > 0 ? posix.dirname(program.entry.path) : working.folder;
    const inFolder = (name: string) => posix.join(folder, name);
    // The source may write a name in a way that finds the file only on Windows.
    const spellingsOf = (name: string) =>
      spelled().filter((text) => asOnWindows(text) === asOnWindows(name));
    // A written file can have only one path, or a second copy would hide an update.
    const readBack = writes.map((name) => {
      const paths = spellingsOf(name).map(inFolder);
      const isTyped = [args, feeds].some((texts) => texts.some((text) => text.includes(name)));
      const usual = inFolder(name);
      return { name, path: isTyped || paths.includes(usual) ? usual : (paths[0] ?? usual) };
    });
    const pathOf = (name: string) => readBack.find((one) => one.name === name)?.path;
    const given = new Map(files.map((file) => [pathOf(file.path) ?? inFolder(file.path), file]));
    for (const file of files.filter(({ path }) => !writes.includes(path)))
      for (const path of spellingsOf(file.path).map(inFolder))
        if (!given.has(path)) given.set(path, file);

    const writtenPaths = readBack.map(({ path }) => path);
    const taken = [...given.keys(), ...writtenPaths.filter((path) => !provided.has(path))];
    const isFree = ({ path }: HashedFile) =>
      !taken.some((one) => overlap(asOnWindows(one), asOnWindows(path)));
    const folders = [folder, ...(makesFolders ? [] : writtenPaths.flatMap(foldersOf))];
    return {
      folder,
      folders: [...new Set(folders)].filter((one) => one !== "."),
      files: [
        ...[...data, ...own].filter(isFree),
        ...Array.from(given, ([path, file]) => file.at(path)),
      ],
      ...(writes.length > 0 && { writes: readBack }),
      holdsProgram: own.length > 0,
    };
  }

  const withoutFiles = once(() => layoutOf({ args: [], feeds: [] }));
  return (request) => (request.files || request.writes ? layoutOf(request) : withoutFiles());
}
