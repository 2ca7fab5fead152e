import { callText } from "../../model/call.ts";
import type { FileExcerpt } from "../../model/files.ts";
import { textOfFile } from "../../model/files.ts";
import type { WrittenFile } from "../../model/run.ts";
import type { Scenario } from "../../model/spec.ts";
import { replaceEscapedBytes } from "../../support/raw-bytes.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { printedLines } from "../evidence/evidence.ts";
import { omitted, shortened } from "../evidence/excerpt.ts";

const SNIFFED = 8000;
/** A file is binary if more than this share of its start is not UTF-8. Latin-1 has far less. */
const MOST_FOREIGN_SHARE = 0.3;
const FEWEST_FOREIGN = 16;
export const BYTES_PER_ROW = 8;
const LINE_CHARACTERS = 200;
const MOST_FILES_SHOWN = 5;
/** How much of a file's text is used to tell what a program repeats from what it computes. */
const DATA_BYTES = 2 ** 15;

/** Whether this is no text. It takes raw text, or text in which U+FFFD stands for a bad byte. */
export function isBinary(text: string): boolean {
  const start = text.slice(0, SNIFFED);
  const foreign = start.match(/[\udc80-\udcff\ufffd]/gu)?.length ?? 0;
  return (
    /[\0-\x06\x0e-\x19\x1c-\x1f]/.test(start) ||
    (foreign >= FEWEST_FOREIGN && foreign > MOST_FOREIGN_SHARE * start.length)
  );
}

export const isBinaryFile = ({ content }: SourceFile): boolean =>
  isBinary(content.toString("utf8", 0, SNIFFED));

/** The bytes of raw text, as a string with one character for each. */
export const bytesOf = (raw: string): string =>
  replaceEscapedBytes(
    raw.replace(/[^\0-\x7f\udc80-\udcff]+/gu, (text) =>
      Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""),
    ),
    (byte) => String.fromCharCode(byte),
  );

export const hexRows = (bytes: string): string[] =>
  Array.from({ length: Math.ceil(bytes.length / BYTES_PER_ROW) }, (_, row) =>
    Array.from(bytes.slice(row * BYTES_PER_ROW, (row + 1) * BYTES_PER_ROW), (byte) =>
      byte.charCodeAt(0).toString(16).padStart(2, "0"),
    ).join(" "),
  );

function opening(lines: string[], total: number, most: number): string {
  const shown = lines.slice(0, most).map((line) => shortened(line, LINE_CHARACTERS));
  return [...shown, ...(total > most ? [omitted(total - most)] : [])].join("\n");
}

const openingBytes = (start: string, length: number, rows: number): string =>
  opening(hexRows(start.slice(0, rows * BYTES_PER_ROW)), Math.ceil(length / BYTES_PER_ROW), rows);

export function excerptOfWritten(file: WrittenFile, lines: number): FileExcerpt {
  const { name } = file;
  if (file.kind !== "file") return { name, text: "", absent: file };
  if (isBinary(file.raw)) {
    const bytes = bytesOf(file.raw);
    return { name, text: openingBytes(bytes, bytes.length, lines) };
  }
  const all = printedLines(textOfFile(file), false);
  return { name, text: opening(all, all.length, lines) };
}

/** A given file's first bytes as text, in UTF-8 or else in Latin-1. */
function startOf({ content }: SourceFile, bytes: number): string {
  const text = content.toString("utf8", 0, bytes);
  return /\ufffd./su.test(text) ? content.toString("latin1", 0, bytes) : text;
}

function lineCountOf({ content }: SourceFile): number {
  let count = Number(content.length > 0 && content.at(-1) !== 10);
  for (let at = content.indexOf(10); at >= 0; at = content.indexOf(10, at + 1)) count++;
  return count;
}

export const excerptsOfGiven = (files: SourceFile[], lines: number): FileExcerpt[] =>
  files.slice(0, MOST_FILES_SHOWN).map((file) => {
    const { path: name, content } = file;
    if (isBinaryFile(file)) {
      const start = content.toString("latin1", 0, lines * BYTES_PER_ROW);
      return { name, text: openingBytes(start, content.length, lines) };
    }
    const start = printedLines(startOf(file, DATA_BYTES).replace(/^\ufeff/, ""), false);
    return { name, text: opening(start, lineCountOf(file), Math.min(lines, start.length)) };
  });

/**
 * What a program has from its start, which the comparison treats as input: its arguments or those of
 * its call, and the text of its files.
 */
export function dataAtStart(scenario: Pick<Scenario, "args" | "files" | "harness">): string[] {
  const { files, harness } = scenario;
  const args =
    harness?.kind === "call" ? [callText(harness).replace(/[()[\]{},"']/g, " ")] : scenario.args;
  if (!files) return args;
  const texts = files.slice(0, MOST_FILES_SHOWN).filter((file) => !isBinaryFile(file));
  return [
    ...args,
    // A comma between digits would otherwise be read as a decimal one.
    ...texts.map((file) => {
      const text = startOf(file, DATA_BYTES);
      return /\.csv$/i.test(file.path) && !text.includes(";") ? text.replaceAll(",", " ") : text;
    }),
    // This tells scenarios apart whose files differ only in what was left out above.
    files.map(({ hash }) => hash.replace(/\d/g, "").slice(0, 12)).join(""),
  ];
}
