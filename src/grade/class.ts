import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import type { ClassEntry } from "../intake/read-class.ts";
import { removeFolder, temporaryFolder } from "../support/temporary.ts";
import type { Graded, Grader } from "./submission.ts";

/** A class's results by the index of their entry. They wait on disk, since their evidence adds up. */
export interface ClassResults {
  result(index: number): Graded["result"];
  attachments(index: number): Graded["attachments"];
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
  const concurrency = Math.max(Math.floor(jobs / entries.length), 1);
  const limit = pLimit(jobs);
  let size = 0;
  function keep(value: unknown) {
    const data = Buffer.from(JSON.stringify(value));
    writeFileSync(spool, data);
    size += data.length;
    return { start: size - data.length, length: data.length };
  }
  function fetch({ start, length } = { start: 0, length: 0 }) {
    const data = Buffer.allocUnsafe(length);
    readSync(spool, data, 0, length, start);
    return JSON.parse(data.toString());
  }
  const places = await Promise.all(
    entries.map((entry) =>
      limit(async () => {
        const { result, attachments } = await grader.grade(entry.id, entry.read, {
          concurrency,
          seed,
        });
        onGraded();
        return { result: keep(result), attachments: keep(attachments) };
      }),
    ),
  );
  return {
    result: (index) => fetch(places[index]?.result),
    attachments: (index) => fetch(places[index]?.attachments),
    close() {
      closeSync(spool);
      removeFolder(folder);
    },
  };
}
