import type { Spec } from "../model/spec.ts";
import type { SourceFile } from "../model/submission.ts";
import type { PackedFile } from "./write.ts";

/** The autograder ZIP's files, given those of the assignment with its hidden scenarios. */
export async function autograderFiles(
  _spec: Spec,
  _assignment: SourceFile[],
): Promise<PackedFile[]> {
  throw new Error("not built yet");
}
