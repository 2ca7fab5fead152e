import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { say } from "../messages/index.ts";
import { Fault, isSystemError, messageOf } from "../support/fault.ts";
import {
  type Content,
  chunksOf,
  isPresent,
  isTemporaryName,
  namesIn,
  readIfFile,
  readJson,
} from "../support/files.ts";
import { displayPath, isWithin } from "../support/paths.ts";
import { isRunning, removeFolder } from "../support/temporary.ts";

const STAGING_NAME = /^\.gabarito-staging-(\d+)-\w{6}$/;
const MOVES_FILE = "moves.json";

/** Paths are relative to the results folder. A file that will be deleted carries its hash. */
const moveShape = z.object({ from: z.string(), to: z.string(), hash: z.string().optional() });
export type Move = z.infer<typeof moveShape>;

/** A hidden folder in which the new files wait until all of them have been written. */
export interface Staging {
  /** Writes a file that is to become `name`, and returns its hash. */
  write(name: string, content: Content): string;
  /** The move that puts a written file in its place. */
  arrival(name: string): Move;
  /** The move that deletes a file, once every other move has been made. */
  removal(name: string, hash: string): Move;
  /** Makes all of the moves, or none. */
  commit(moves: Move[]): void;
}

export function hashOfFile(path: string): string | undefined {
  const content = readIfFile(path);
  return content && createHash("sha256").update(content).digest("hex");
}

/** Moves a file unless that would replace another. Returns whether it did. */
function move(out: string, from: string, to: string): boolean {
  const [source, target] = [join(out, from), join(out, to)];
  if (!isPresent(source) || isPresent(target)) return false;
  mkdirSync(dirname(target), { recursive: true });
  renameSync(source, target);
  return true;
}

function naming<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new Fault(say.grade.notReplaced({ file: displayPath(path), reason: messageOf(error) }));
  }
}

/**
 * Lets `work` replace several files of `out` together. It is synchronous, so that no signal that
 * can be handled stops it half-way. If the process is killed, `finishKilledRuns` takes over.
 */
export function withStaging<Value>(out: string, work: (staging: Staging) => Value): Value {
  const folder = naming(out, () => mkdtempSync(join(out, `.gabarito-staging-${process.pid}-`)));
  const inside = (part: string, name: string) => join(basename(folder), part, name);
  const movesFile = join(folder, MOVES_FILE);

  function write(name: string, content: Content): string {
    const [path, hash] = [join(out, inside("new", name)), createHash("sha256")];
    mkdirSync(dirname(path), { recursive: true });
    for (const part of chunksOf(content)) {
      appendFileSync(path, part);
      hash.update(part);
    }
    return hash.digest("hex");
  }

  function commit(moves: Move[]): void {
    const made: Move[] = [];
    try {
      naming(out, () => writeFileSync(movesFile, JSON.stringify(moves)));
      for (const one of moves) {
        const shown = join(out, one.from.startsWith(basename(folder)) ? one.to : one.from);
        if (!naming(shown, () => move(out, one.from, one.to)))
          throw new Fault(say.grade.changedMeanwhile({ file: displayPath(shown) }));
        made.push(one);
      }
    } catch (error) {
      for (const { from, to } of made.reverse()) move(out, to, from);
      rmSync(movesFile, { force: true });
      throw error;
    }
    rmSync(movesFile);
  }

  try {
    return work({
      write: (name, content) => naming(join(out, name), () => write(name, content)),
      arrival: (name) => ({ from: inside("new", name), to: name }),
      removal: (name, hash) => ({ from: name, to: inside("old", name), hash }),
      commit,
    });
  } finally {
    // The list remains only if the moves could be neither finished nor undone.
    if (!isPresent(movesFile)) removeFolder(folder);
  }
}

/**
 * Removes what killed runs left in `out`. A run that had listed its moves had written every file,
 * so its moves are finished first.
 */
export function finishKilledRuns(out: string): void {
  for (const name of namesIn(out)) {
    const owner = STAGING_NAME.exec(name)?.[1];
    if (isTemporaryName(name)) removeFolder(join(out, name));
    if (!owner || (Number(owner) !== process.pid && isRunning(Number(owner)))) continue;
    const moves = z.array(moveShape).safeParse(readJson(join(out, name, MOVES_FILE))).data ?? [];
    for (const { from, to, hash } of moves) {
      const isInside = [from, to].every((path) => isWithin(join(out, path), out));
      if (isInside && (!hash || hash === hashOfFile(join(out, from)))) move(out, from, to);
    }
    removeFolder(join(out, name));
  }
}
