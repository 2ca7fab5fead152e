import { basename, dirname, resolve } from "node:path";
import { uniqueNames } from "../support/collections.ts";
import { isFolder } from "../support/files.ts";

const LONGEST_SLUG = 60;
/** Windows reserves these names for devices, whatever the extension. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;
const GENERIC_NAME = /^(vpl_evaluate|autograding|\.?cs50|classroom|\.github|tests?|testes?|data)$/i;

/** A name that is valid as an id and as a file name on any system. */
export const slugOf = (name: string): string =>
  [
    ...name
      .normalize("NFC")
      .replace(/[^\p{L}\d_.]+/gu, "-")
      .replace(/^[_.-]+/, ""),
  ]
    .slice(0, LONGEST_SLUG)
    .join("")
    .replace(/[.-]+$/, "")
    .replace(RESERVED, "$&_") || "test";

/** Gives each name an id that differs from the earlier ones in more than case. */
export function idMaker(): (name: string) => string {
  const asId = (numbered: string) => numbered.replace(/ \((\d+)\)$/, "-$1");
  const unique = uniqueNames({ fold: (name) => asId(name).toLowerCase() });
  return (name) => asId(unique(slugOf(name)));
}

/** Names the tests at a path after its last part that is not generic, as `tests` or `data` is. */
export function subjectOf(given: string): string {
  let path = resolve(given);
  let name = isFolder(path) ? basename(path) : basename(path).replace(/(?<=.)\.\w+$/, "");
  while (GENERIC_NAME.test(name) && basename(dirname(path))) {
    path = dirname(path);
    name = basename(path);
  }
  return name;
}
