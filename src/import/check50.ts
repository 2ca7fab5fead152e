import * as z from "zod";
import { say } from "../messages/index.ts";
import { Fault } from "../support/fault.ts";
import { admit, type TestOrNote } from "./admit.ts";
import { invocationOf, shellCommand } from "./command-line.ts";
import { containing } from "./expectations.ts";
import { about, type ImportNote, isNote, note, quoted } from "./notes.ts";
import { optional, readSettings } from "./reading.ts";
import type { SourceFormat } from "./suite.ts";

/** How long check50 waits for the output. */
const SECONDS = 3;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t" };

/** check50 pastes the text into Python source, so its escape sequences are interpreted. */
const lines = z.union([z.string(), z.array(z.string())]).transform((value) =>
  [value]
    .flat()
    .join("\n")
    .replace(/\\([nt\\'"])/g, (_, letter: string) => ESCAPES[letter] ?? letter),
);
const stepSchema = z.looseObject({
  run: z.string(),
  stdin: lines.optional(),
  stdout: optional(lines),
  exit: optional(z.string()),
});
/** `check50: true` and `checks: file.py` both mean that the checks are in Python. */
const unlessText = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (typeof value === "string" ? undefined : value), optional(schema));
const fileSchema = z.object({
  check50: unlessText(z.object({ checks: unlessText(z.record(z.string(), z.array(stepSchema))) })),
});

/** Each step that runs the program becomes a test, and all must pass for the check to pass. */
function candidatesOf(check: string, steps: z.infer<typeof stepSchema>[]): TestOrNote[] {
  const goal = { name: check };
  const candidates: TestOrNote[] = [];
  const builds: ImportNote[] = [];
  for (const [index, { run, stdin, stdout = "", exit, ...unknown }] of steps.entries()) {
    const invocation = invocationOf(run);
    // The other steps may depend on what this one does.
    if (isNote(invocation)) return [about(check, invocation)];
    if (!invocation.program && stdout) return [about(check, shellCommand(run))];
    builds.push(...invocation.caveats);
    if (!invocation.program) continue;
    const name = steps.length > 1 ? `${check} ${index + 1}` : check;
    const expectation = containing(stdout);
    if (isNote(expectation)) {
      candidates.push(about(name, expectation));
      continue;
    }
    candidates.push({
      ...invocation,
      ...expectation,
      ...{ name, goal, input: stdin === undefined ? "" : `${stdin}\n`, limits: { cpu: SECONDS } },
      caveats: [
        ...expectation.caveats,
        ...builds,
        ...(exit === undefined ? [] : [note("exit-code")]),
        ...Object.keys(unknown).map((key) => note("ignored-setting", { setting: quoted(key) })),
      ],
    });
  }
  return candidates.length > 0 ? candidates : [about(check, note("no-expected-output"))];
}

export const check50: SourceFormat = {
  find: (paths) => paths.filter((path) => /cs50\.ya?ml$/i.test(path)),
  async read(tree, path) {
    const checks = (await readSettings(tree, path, "YAML", fileSchema)).check50?.checks;
    if (!checks) throw new Fault(say.importing.pythonChecks({ path }));
    return admit(Object.entries(checks).flatMap(([name, steps]) => candidatesOf(name, steps)));
  },
};
