import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { once } from "../../support/collections.ts";
import { isUtf16 } from "../../support/decode.ts";
import { baseName, extensionOf } from "../../support/paths.ts";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { outsideFunctions } from "./c-constants.ts";
import { asUtf8, captures, codeOnly } from "./source-text.ts";

export const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*["<])([^">\n]+)/gm;
const DEFINITION = /\b([A-Za-z_]\w*)\s*\((?:[^;{}()]|\([^;{}()]*\))*\)\s*(?:const\s*)?[{:]/g;
/** These look like the names of functions, since a parenthesis follows them. */
const KEYWORD = /^(?:if|for|while|switch|catch|case|return|sizeof)$/;
/** On Windows these drop the rest of the typed line. On Linux, `fflush` and `rewind` do nothing. */
export const DISCARDS_LINE = /(?:\bstd::)?\b(?:fflush|rewind)\s*\(\s*stdin\s*\)/g;

/** The compiler converts a wide literal, so it must be able to decode it. */
const hasWideText = ({ content }: SourceFile): boolean =>
  /\bL["']/.test(content.toString("latin1"));

/** Visual Studio takes an accented name in any encoding, and GCC only in UTF-8. */
function hasLegacyName({ content }: SourceFile): boolean {
  if (isUtf8(content)) return false;
  // What stands in a directive, or may be under `#if 0`, need not be code.
  const code = codeOnly(content.toString("latin1")).replace(/#\s*if\s+0[\s\S]*|#.*/g, "");
  return /[\xc0-\xff]/.test(code);
}

/** Latin-1 maps bytes to characters and back, so a source keeps its own encoding. */
export const bytesAsText = (file: SourceFile): string =>
  (isUtf16(file.content) || hasWideText(file) || hasLegacyName(file) ? asUtf8(file) : file).content
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "");

export const codeOf = (file: SourceFile): string => codeOnly(bytesAsText(file));

export function definedFunctions(file: SourceFile): string[] {
  const code = codeOf(file);
  const outside = once(() => outsideFunctions(code));
  // A colon starts a constructor's initialisers, unless it is in a body, as in `a ? f(a) : b`.
  return [...code.matchAll(DEFINITION)].flatMap(({ 0: found, 1: name = "", index }) =>
    found.endsWith("{") || outside().startsWith(name, index) ? name : [],
  );
}

export const calledFunctions = (file: SourceFile): string[] =>
  captures(codeOf(file), /\b([A-Za-z_]\w*)\s*\(/g).filter((name) => !KEYWORD.test(name));
export const discardsLines = (file: SourceFile): boolean => codeOf(file).search(DISCARDS_LINE) >= 0;

export const includedNames = (file: SourceFile): string[] =>
  Array.from(bytesAsText(file).matchAll(INCLUDE), (match) =>
    baseName(Buffer.from(required(match[2], "an included name"), "latin1").toString()),
  );

/** Corrects an `#include` that works only on Windows, which ignores case and takes backslashes. */
function fixInclude(written: string, from: SourceFile, files: SourceFile[]): string {
  const name = Buffer.from(written, "latin1").toString();
  const folder = posix.dirname(from.path);
  if (files.some(({ path }) => path === posix.join(folder, name))) return written;
  const own = files.find(({ path }) => baseName(path) === baseName(name));
  if (own) return Buffer.from(posix.basename(own.path)).toString("latin1");
  return /^[\w\\/+.]+$/.test(written) ? written.replaceAll("\\", "/").toLowerCase() : written;
}

export const withFixedIncludes = (file: SourceFile, files: SourceFile[]): string =>
  bytesAsText(file).replace(
    INCLUDE,
    (_, start: string, name: string) => start + fixInclude(name, file, files),
  );

/** The files with nothing changed but what depends on where they were saved. */
export const sourcesAsWritten = (files: SourceFile[]): SourceFile[] =>
  files.map((file) => ({
    path: file.path,
    content: Buffer.from(withFixedIncludes(file, files), "latin1"),
  }));

export const HEADERS = [".h", ".hpp", ".hh"];
export const isHeader = (path: string): boolean => HEADERS.includes(extensionOf(path));

/** The name of `main`, where it is declared or called. */
export const MAIN = /(?<![\w.>:])main(?=\s*\()/g;
