import { copyScore, type Signature, signatureOf } from "../analysis/copy-score.ts";
import type { Reference } from "../assignment/reference.ts";
import { courseCodeOf } from "../execute/course-code/course-code.ts";
import { findSubmitted } from "../execute/course-code/find.ts";
import { extensionsOf, MOST_PROGRAMS } from "../execute/find-programs.ts";
import type { Program } from "../execute/languages/language.ts";
import { openClass } from "../intake/read-class.ts";
import type { ResultNote } from "../model/result.ts";
import { memoize } from "../support/collections.ts";
import { isFolder } from "../support/files.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { GradingContext } from "./context.ts";
import { sourcesOf } from "./source-rules.ts";

/** In a list of exercises, `part` is the id of the part that the programs answer. */
export type CopyFinder = (programs: Program[], part?: string) => ResultNote | undefined;

/**
 * Returns a function that tells whether a program is a copy of the reference or of a fixture, which
 * may be public.
 */
export async function copyFinder(
  { spec, languages }: GradingContext,
  reference: Reference | undefined,
  starter: SourceFile[],
): Promise<CopyFinder> {
  const originals: { fixture?: string; program: Program }[] = reference ? [reference] : [];
  if (isFolder(spec.fixtures)) {
    const { entries } = await openClass(spec.fixtures, { extensions: extensionsOf(languages) });
    for (const { id, read } of entries)
      for (const program of findSubmitted(
        (await read()).files,
        languages,
        MOST_PROGRAMS,
        courseCodeOf(spec),
      ))
        originals.push({ fixture: id, program });
  }
  const given = signatureOf(sourcesOf({ files: starter }));
  const signature = memoize((program: Program): Signature => signatureOf(sourcesOf(program)));

  return (programs) => {
    const [closest] = programs
      .flatMap((program) => {
        const rivals = originals.filter((one) => one.program.language.id === program.language.id);
        if (rivals.length === 0) return [];
        const suspect = signatureOf(sourcesOf(program));
        return rivals.map(({ fixture, program: original }) => ({
          fixture,
          entry: program.entry.path,
          score: copyScore(suspect, signature(original), given),
        }));
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    return closest && { kind: "copy", entry: closest.entry, fixture: closest.fixture };
  };
}
