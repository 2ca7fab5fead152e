import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import type { ClassEntry } from "../intake/class.ts";
import type { SubmissionResult } from "../model/result.ts";
import { removeFolder, temporaryFolder } from "../support/temporary.ts";
import type { Grader } from "./submission.ts";

/** A class's results in its own order. They wait on disk, since their evidence adds up. */
export interface ClassResults extends Iterable<SubmissionResult> {
  close(): void;
}

export async function gradeClass(
  grader: Grader,
  entries: ClassEntry[],
  { jobs, seed }: { jobs: number; seed: number },
  onGraded: () => void = () => {},
): Promise<ClassResults> {
  const folder = temporaryFolder();
  const spool = openSync(join(folder, "results"), "w+");
  const lanes = Math.max(Math.floor(jobs / entries.length), 1);
  const limit = pLimit(jobs);
  let size = 0;
  const places = await Promise.all(
    entries.map((entry) =>
      limit(async () => {
        const { result } = await grader.grade(entry.id, entry.read, { lanes, seed });
        const data = Buffer.from(JSON.stringify(result));
        writeFileSync(spool, data);
        size += data.length;
        onGraded();
        return { start: size - data.length, length: data.length };
      }),
    ),
  );
  return {
    *[Symbol.iterator]() {
      for (const { start, length } of places) {
        const data = Buffer.allocUnsafe(length);
        readSync(spool, data, 0, length, start);
        yield JSON.parse(data.toString());
      }
    },
    close() {
      closeSync(spool);
      removeFolder(folder);
    },
  };
}
