import { posix } from "node:path";
import * as z from "zod";
import { say } from "../messages/index.ts";
import { ALSO_JUDGED } from "../model/files.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { decodeFile } from "../support/decode.ts";
import type { HashedFile } from "../support/hashed-file.ts";
import { foldersOf } from "../support/paths.ts";
import { type NamedFiles, relativePath } from "./named-files.ts";
import { MOST_INPUT_LINES } from "./size-limits.ts";
import type { Path } from "./yaml-file.ts";
import { expecting, listOf, mapping, oneOf, oneOrMore, orText, text } from "./yaml-shapes.ts";

const words = say.files.spec;

export const MOST_WRITES = 32;
/** No file system that we run on takes a longer name. */
const NAME_BYTES = 255;
const PATH_BYTES = 1024;

export const inputFile = mapping({ file: text });

/** A scenario's keys for what lies beyond stdin and stdout. */
export const fileKeys = {
  files: orText(
    (one) => [one],
    z.union([listOf(text, say.yaml.shapes.files), z.record(text, text)], expecting(words.files)),
  ),
  writes: oneOrMore(text, say.yaml.shapes.files),
  alsoJudge: oneOrMore(oneOf(ALSO_JUDGED), words.alsoJudge),
};

type FileData = { [Key in keyof typeof fileKeys]?: z.infer<(typeof fileKeys)[Key]> } & {
  stdin?: string[] | z.infer<typeof inputFile>;
};

const linesIn = (text: string): string[] => text.replace(/\n$/, "").split("\n");

/** Returns a function that reads the input and the files of each of a spec's scenarios in turn. */
export function scenarioFilesReader(named: NamedFiles) {
  let inputLines = 0;

  function refuse(path: Path, message: string): [] {
    named.problems.push({ path, message });
    return [];
  }

  /** The path in the working folder, in a list that is empty if it cannot be used. */
  function nameAt(key: Path, name: string): string[] {
    const path = relativePath(name);
    const fits =
      path !== undefined &&
      Buffer.byteLength(path) <= PATH_BYTES &&
      path.split("/").every((part) => Buffer.byteLength(part) <= NAME_BYTES);
    return fits && !/\p{Cc}/u.test(path) ? [path] : refuse(key, words.badName({ name }));
  }

  function givenFiles(key: Path, files: NonNullable<FileData["files"]>): HashedFile[] {
    if (Array.isArray(files))
      return files.flatMap((path, index) => named.tree([...key, index], path));
    return Object.entries(files).flatMap(([name, source]) =>
      nameAt([...key, name], name).flatMap((path) =>
        named
          .tree([...key, name], source)
          .map((file) =>
            file.at(posix.join(path, posix.relative(relativePath(source) ?? "", file.path))),
          ),
      ),
    );
  }

  function inputFrom(key: Path, path: string): string[] {
    const file = named.file(key, path);
    if (!file || inputLines > MOST_INPUT_LINES) return [];
    const input = decodeFile(file.content).replaceAll("\r\n", "\n");
    if (input.includes("\0")) return refuse(key, words.binaryInput({ path }));
    return input === "" ? [] : linesIn(input);
  }

  /** Each path must name one file, so it cannot also be a folder or be listed twice. */
  function requireDistinct(key: Path, paths: string[], others: string[]): void {
    const folders = new Set([".", ...[...paths, ...others].flatMap(foldersOf)]);
    const seen = new Set<string>();
    const name = paths.find((path) => folders.has(path) || seen.size === seen.add(path).size);
    if (name !== undefined) refuse(key, words.clash({ name }));
  }

  return (id: string, data: FileData): Pick<Scenario, "stdin" | keyof typeof fileKeys> => {
    const at = (...key: Path): Path => ["scenarios", id, ...key];
    const { stdin: written = [] } = data;
    const stdin = Array.isArray(written)
      ? written.flatMap(linesIn)
      : inputFrom(at("stdin", "file"), written.file);
    const hadRoom = inputLines <= MOST_INPUT_LINES;
    inputLines += stdin.length;
    if (hadRoom && inputLines > MOST_INPUT_LINES)
      refuse(at("stdin"), say.spec.tooManyLines({ id, most: MOST_INPUT_LINES }));

    const files = givenFiles(at("files"), data.files ?? []);
    const writes = (data.writes ?? []).flatMap((name, index) => nameAt(at("writes", index), name));
    const given = files.map(({ path }) => path);
    requireDistinct(at("files"), given, writes);
    requireDistinct(at("writes"), writes, given);
    if (writes.length > MOST_WRITES)
      refuse(at("writes"), words.tooManyWrites({ most: MOST_WRITES }));
    const alsoJudge = ALSO_JUDGED.filter((what) => data.alsoJudge?.includes(what));
    return {
      stdin,
      ...(files.length > 0 && { files }),
      ...(writes.length > 0 && { writes }),
      ...(alsoJudge.length > 0 && { alsoJudge }),
    };
  };
}

/** The path beside the spec that a scenario's file was read from. A public scenario's comes first. */
export function sourceOf({ namedFiles, scenarios }: Spec, { hash, path }: HashedFile): string {
  const same = namedFiles.filter(({ file }) => file.hash === hash);
  const isHidden = (id?: string) => scenarios.some((one) => one.id === id && one.hidden);
  return (same.find(({ scenario }) => !isHidden(scenario)) ?? same[0])?.file.path ?? path;
}

/** A game's files as a spec lists them. */
export const filesToSave = (spec: Spec, files?: HashedFile[]) =>
  files && Object.fromEntries(files.map((file) => [file.path, sourceOf(spec, file)]));
