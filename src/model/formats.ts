/** The formats for CI services that can hold a whole class. `check` prints these and the rest. */
export const CLASS_CI_FORMATS = ["junit", "tap"] as const;
export const CI_FORMATS = [...CLASS_CI_FORMATS, "github", "gradescope", "classroom50"] as const;
export type CiFormat = (typeof CI_FORMATS)[number];

export const IMPORT_SOURCES = ["pairs", "kattis", "boca", "vpl", "check50", "autograding"] as const;
export type ImportSource = (typeof IMPORT_SOURCES)[number];
