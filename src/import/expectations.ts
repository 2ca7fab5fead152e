import type { Trim } from "../model/spec.ts";
import { type ImportNote, note, quoted } from "./notes.ts";
import type { Expectation } from "./suite.ts";

export const asLines = (text: string): string =>
  text === "" || text.endsWith("\n") ? text : `${text}\n`;

/** The expectation for a format that compares exactly, apart from white space at the ends. */
export const nearlyExact = (text: string, trim: Trim = "end"): Expectation => ({
  output: asLines(text),
  view: { name: "exact", trim },
  caveats: trim === "end" ? [note("exact-ends")] : [],
});

export const containing = (text: string): Expectation | ImportNote =>
  text.trim() === ""
    ? note("no-expected-output")
    : {
        output: asLines(text),
        view: { name: "text" },
        caveats: [note("substring")],
        isFragment: true,
      };

const LITERAL = /^(?:[^\\^$.|?*+()[\]{}]|\\[^\p{L}\d<>`'])*$/u;

/** Converts a regular expression only if it is plain text, with or without anchors. */
export function matching(pattern: string, flags = ""): Expectation | ImportNote {
  const [, start, body = "", end] =
    /^(\^?(?:\.\*)?)(.*?)((?<!\\)(?:\.\*)?\$?|)$/s.exec(pattern) ?? [];
  if (!LITERAL.test(body)) return note("regex", { pattern: quoted(pattern) });
  const text = body.replace(/\\(.)/gs, "$1");
  const isWhole = start === "^" && end === "$" && !flags.includes("m");
  if (!flags.includes("i")) return isWhole ? nearlyExact(text) : containing(text);
  const cased = isWhole ? { ...nearlyExact(text), caveats: [note("spacing")] } : containing(text);
  return "view" in cased
    ? { ...cased, view: { name: "words" }, caveats: [...cased.caveats, note("ignore-case")] }
    : cased;
}
