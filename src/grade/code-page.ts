import type { Run, Turn } from "../model/run.ts";
import { rawOutput, wholeOutput } from "../model/run.ts";
import type { TestCase } from "../model/test-case.ts";
import type { CodePage } from "../support/decode.ts";
import { decodeOutput, decodeRaw } from "../support/decode.ts";

/**
 * A program written for the Windows console prints its accented letters in CP850. This returns
 * that code page if it makes more of the program's bytes into characters that the goldens have.
 */
export function codePageOf(runs: Iterable<Run>, testCases: TestCase[]): CodePage | undefined {
  const bytes = new Set<string>();
  for (const { turns } of runs)
    for (const { raw } of turns)
      for (const escaped of raw?.match(/\p{Surrogate}/gu) ?? []) bytes.add(escaped);
  if (bytes.size === 0) return undefined;
  const expected = new Set(
    testCases.flatMap(({ golden }) => [...new Set(wholeOutput(golden).normalize().toLowerCase())]),
  );
  const matchesIn = (codePage: CodePage) =>
    [...bytes].filter((byte) => expected.has(decodeRaw(byte, codePage).toLowerCase())).length;
  return matchesIn("cp850") > matchesIn("windows-1252") ? "cp850" : undefined;
}

/** The runs with their output read in that code page. Without one they stay as they are. */
export function inCodePage(
  runs: ReadonlyMap<string, Run>,
  codePage?: CodePage,
): ReadonlyMap<string, Run> {
  if (!codePage) return runs;
  const decoded = (turn: Turn): Turn => ({ ...turn, ...decodeOutput(rawOutput(turn), codePage) });
  return new Map(Array.from(runs, ([id, run]) => [id, { ...run, turns: run.turns.map(decoded) }]));
}
