import * as z from "zod";
import { sum } from "../support/numbers.ts";
import { admit, type TestOrNote } from "./admit.ts";
import { invocationOf, notRun, shellCommand } from "./command-line.ts";
import { containing, matching, nearlyExact } from "./expectations.ts";
import { about, type ImportNote, isNote, note } from "./notes.ts";
import { amount, optional, readSettings } from "./reading.ts";
import type { Expectation, SourceFormat } from "./suite.ts";

const text = optional(z.string().transform((value) => value.replaceAll("\r\n", "\n")));
const testSchema = z.object({
  name: text,
  setup: text,
  run: z.string(),
  input: text,
  output: text,
  comparison: optional(z.enum(["included", "exact", "regex"])),
  timeout: optional(amount),
  points: optional(amount),
});
type Entry = z.infer<typeof testSchema>;

/** JavaScript reads `\n` in a pattern as a line break. */
const withLineBreaks = (pattern: string): string =>
  pattern.replace(/\\./g, (escaped) => (escaped === "\\n" ? "\n" : escaped));

function expectationOf({ input, output = "", comparison }: Entry): Expectation | ImportNote {
  if (!input && !output) return note("no-expected-output");
  if (comparison === "regex") return matching(withLineBreaks(output));
  // The first line keeps its indentation: the original grader trims it, but a correct program still
  // prints it.
  const trimmed = output.trimEnd().replace(/^\s*\n/, "");
  return comparison === "exact" ? nearlyExact(trimmed, "both") : containing(trimmed);
}

function candidateOf(entry: Entry, index: number): TestOrNote {
  const { name = String(index + 1), input = "", setup, run, points } = entry;
  const invocation = invocationOf(run);
  if (isNote(invocation)) return about(name, invocation);
  if (!invocation.program) return about(name, shellCommand(run));
  const expectation = expectationOf(entry);
  if (isNote(expectation)) return about(name, expectation);
  const seconds = 60 * (entry.timeout || 1);
  return {
    ...invocation,
    ...expectation,
    ...{ name, input, goal: { name, points }, limits: { cpu: seconds, wall: seconds } },
    caveats: [...expectation.caveats, ...(setup ? [notRun(setup)] : []), ...invocation.caveats],
  };
}

export const autograding: SourceFormat = {
  find: (paths) => paths.filter((path) => /(^|\/)autograding[^/]*\.json$/i.test(path)),
  async read(tree, path) {
    const file = await readSettings(tree, path, "JSON", z.object({ tests: z.array(testSchema) }));
    const { tests, notes } = admit(file.tests.map(candidateOf));
    return {
      tests,
      notes: [...notes, note("exit-code")],
      sourcePoints: sum(file.tests.map(({ points = 0 }) => points)),
    };
  },
};
