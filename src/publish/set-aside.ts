import { join } from "node:path";
import { SET_ASIDE_FOLDER } from "../model/results-folder.ts";
import { isPresent, namesIn } from "../support/files.ts";
import { safeFileName } from "../support/paths.ts";

/** Files that must make way but not be lost go to `set-aside/<assignment>/<number>`. */
const parentFor = (assignment: string): string => join(SET_ASIDE_FOLDER, safeFileName(assignment));

/** The numbers in use, the latest first. */
const numbersIn = (out: string, assignment: string): number[] =>
  namesIn(join(out, parentFor(assignment)))
    .filter((name) => /^\d{1,9}$/.test(name))
    .map(Number)
    .sort((a, b) => b - a);

/** A folder that does not exist yet, relative to `out`. */
export const nextSetAside = (out: string, assignment: string): string =>
  join(parentFor(assignment), String((numbersIn(out, assignment)[0] ?? 0) + 1));

/** The latest folder that holds a file of this name, relative to `out`. */
export const lastSetAsideWith = (
  out: string,
  assignment: string,
  name: string,
): string | undefined =>
  numbersIn(out, assignment)
    .map((number) => join(parentFor(assignment), String(number)))
    .find((folder) => isPresent(join(out, folder, name)));
