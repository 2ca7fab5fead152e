import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ClassEntry } from "../intake/read-class.ts";
import type { ReportAttachments } from "../model/class.ts";
import type { SubmissionResult } from "../model/result.ts";
import { mapConcurrently } from "../support/concurrency.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { required } from "../support/required.ts";
import { removeFolder, temporaryFolder } from "../support/temporary.ts";
import type { Grader } from "./context.ts";
import type { SubmissionOptions } from "./graded-submission.ts";
import { gradeSubmission } from "./submission.ts";

/** A class's results, by the index of their entry. They wait on disk, so that memory stays flat. */
export interface ClassResults extends Disposable {
  result(index: number): SubmissionResult;
  attachments(index: number): ReportAttachments;
}

export interface ClassGradingOptions extends Pick<SubmissionOptions, "seed" | "findCopy"> {
  jobs: number;
  onGraded?(): void;
}

/** A temporary file of JSON values. Writing a value returns a function that reads it back. */
function openSpool() {
  const folder = temporaryFolder();
  const file = openSync(join(folder, "results"), "w+");
  let size = 0;
  return {
    write<Value>(value: Value): () => Value {
      const data = Buffer.from(JSON.stringify(value));
      const [start, length] = [size, data.length];
      try {
        writeFileSync(file, data);
      } catch (error) {
        throw new Fault(`${folder}: ${messageOf(error)}`);
      }
      size += length;
      return readerAt(file, start, length);
    },
    close() {
      closeSync(file);
      removeFolder(folder);
    },
  };
}

// This stands outside `write`, so that the function it returns does not keep the value in memory.
const readerAt = (file: number, start: number, length: number) => () => {
  const data = Buffer.allocUnsafe(length);
  readSync(file, data, 0, length, start);
  return JSON.parse(data.toString());
};

export async function gradeClass(
  grader: Grader,
  entries: ClassEntry[],
  { jobs, seed, findCopy, onGraded }: ClassGradingOptions,
): Promise<ClassResults> {
  const spool = openSpool();
  const options = { concurrency: Math.max(Math.floor(jobs / entries.length), 1), seed, findCopy };
  try {
    const stored = await mapConcurrently(entries, jobs, async (entry) => {
      const { result, attachments } = await gradeSubmission(grader, entry, options);
      onGraded?.();
      return { result: spool.write(result), attachments: spool.write(attachments) };
    });
    const at = (index: number) => required(stored[index], "a graded entry");
    return {
      result: (index) => at(index).result(),
      attachments: (index) => at(index).attachments(),
      [Symbol.dispose]: spool.close,
    };
  } catch (error) {
    spool.close();
    throw error;
  }
}
