import { posix } from "node:path";

const QUOTED = /(["'`])((?:(?!\1).){1,255})\1/g;

/** The text of each string in a source, with a doubled backslash read as one. */
export const stringsOf = (source: string): string[] =>
  Array.from(source.matchAll(QUOTED), ([, , text = ""]) => text.replaceAll("\\\\", "\\"));

/**
 * Makes a test for the files that these sources may open. A name can be put together as a program
 * runs, so it is enough that they mention a file's extension or one of its folders.
 * Case does not matter, as on Windows.
 */
export function mentionTest(sources: string[]): (path: string) => boolean {
  const texts = sources.map((source) => source.normalize("NFC").toLowerCase());
  const words = new Set(texts.flatMap(stringsOf).flatMap((text) => text.split(/[\\/]/)));
  const endsString = (end: string) =>
    end !== "" && texts.some((text) => ['"', "'", "`"].some((quote) => text.includes(end + quote)));
  return (path) => {
    const { dir, base, name, ext } = posix.parse(path.normalize("NFC").toLowerCase());
    // Java asks for a bundle of texts without its extension.
    const parts = [...dir.split("/"), ext === ".properties" ? name : ""];
    return endsString(ext || base) || parts.some((part) => part !== "" && words.has(part));
  };
}
