import type { AbsentFile, PresentFile } from "../../model/files.ts";
import type { Failure } from "../../model/outcome.ts";
import { type Evidence, type Highlight, OMISSION } from "../../model/result.ts";
import { sharedStart } from "../../support/collections.ts";
import { excerpt } from "../evidence/excerpt.ts";
import { BYTES_PER_ROW, bytesOf, excerptOfWritten, hexRows } from "./content.ts";

export const EXCERPT_LINES = 10;
const CHARACTERS_PER_BYTE = 3;

/** A failure whose evidence does not yet say which scenario and run it comes from. */
export interface Flaw extends Omit<Failure, "evidence"> {
  evidence: Pick<Evidence, "expected" | "actual"> & Partial<Evidence>;
}

export const absenceOf = (expected: PresentFile, absent: AbsentFile): Flaw => ({
  cause: "wrong-output",
  evidence: {
    expected: excerptOfWritten(expected, EXCERPT_LINES).text,
    actual: "",
    file: { name: expected.name, absent },
  },
});

/** Compares two files byte for byte. */
export function differingBytes(expected: PresentFile, actual: PresentFile): Flaw | undefined {
  if (expected.raw === actual.raw) return undefined;
  const [want, got] = [bytesOf(expected.raw), bytesOf(actual.raw)];
  const at = sharedStart(want, got);
  const line = Math.floor(at / BYTES_PER_ROW);
  const start = (at % BYTES_PER_ROW) * CHARACTERS_PER_BYTE;
  const around = (bytes: string) =>
    excerpt(hexRows(bytes), at < bytes.length ? { line, start, end: start + 2 } : undefined, line);
  const [left, right] = [around(want), around(got)];
  return {
    cause: "wrong-output",
    evidence: {
      expected: left.text,
      actual: right.text,
      expectedMark: left.highlight,
      actualMark: right.highlight,
      difference: at >= got.length ? "missing" : at >= want.length ? "extra" : "different",
      file: { name: expected.name },
      placeInFile: { byte: at + 1 },
    },
  };
}

/** The number that a highlighted line has in the text that an excerpt was cut from. */
function lineNumberOf(text: string, { line }: Highlight): number {
  const omitted = OMISSION.exec(text.split("\n", 1)[0] ?? "")?.[1];
  return line + (omitted === undefined ? 1 : Number(omitted));
}

/** Turns the failure of a file that posed as output into one that names the file and the line. */
export function inFile(name: string, { cause, doubt, items, evidence }: Failure): Flaw {
  const { expected, actual, expectedMark, actualMark } = evidence;
  const line = actualMark
    ? lineNumberOf(actual, actualMark)
    : expectedMark && lineNumberOf(expected, expectedMark);
  const placeInFile = line === undefined ? undefined : { line };
  return { cause, doubt, items, evidence: { ...evidence, file: { name }, placeInFile } };
}
