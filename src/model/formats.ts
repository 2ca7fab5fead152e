/** The formats for CI services that can hold a whole class. `check` prints these and the rest. */
export const CLASS_CI_FORMATS = ["junit", "tap"] as const;
export const CI_FORMATS = [...CLASS_CI_FORMATS, "github", "gradescope", "classroom50"] as const;
export type CiFormat = (typeof CI_FORMATS)[number];

export const IMPORT_SOURCES = ["pairs", "kattis", "boca", "vpl", "check50", "autograding"] as const;
export type ImportSource = (typeof IMPORT_SOURCES)[number];

/** The kinds of assignment that `init` has an example of. Each is a folder of templates/init. */
export const EXAMPLE_KINDS = [
  "console",
  "files",
  "functions",
  "data-structure",
  "random",
  "checker",
  "list",
] as const;
export type ExampleKind = (typeof EXAMPLE_KINDS)[number];

export const DATE_ORDERS = ["dmy", "mdy"] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];
