import { join, posix } from "node:path";
import type { InitSettings } from "../api/init.ts";
import { initAssignment } from "../api/init.ts";
import { assignmentName } from "../assignment/locate.ts";
import { say } from "../messages/index.ts";
import { indented, padded } from "../report/terminal.ts";
import { inertLines } from "../support/inert.ts";
import type { Phrase } from "../support/language.ts";
import { asOperand, displayPath } from "../support/paths.ts";
import { shellWord } from "../support/shell.ts";
import type { RunFlags } from "./terminal.ts";
import { print, printJson, settingsFrom } from "./terminal.ts";

const words = say.authoring.init;
const SAMPLES = "try/";

/** What each of the examples' files and folders is for, in the order in which they are listed. */
const PURPOSES: [name: RegExp, purpose: Phrase][] = [
  [/^spec\.yaml$/, words.spec],
  [/^ex\d\/$/, words.part],
  [/^(media|relatorio|numeros|adivinha|primos)\.|^pilha\.c$/, words.reference],
  [/^(pilha\.h|main\.c)$/, words.provided],
  [/^confere\./, words.checker],
  [/^dados\/$/, words.data],
  [/^enunciado\./, words.handout],
  [/^golden\/$/, words.goldens],
  [/^try\/$/, words.samples],
];

/** The names of the files and folders directly inside `folder`. A folder's name ends in a slash. */
const entriesOf = (paths: string[], folder = ""): string[] => [
  ...new Set(
    paths
      .filter((path) => path.startsWith(folder))
      .map((path) => path.slice(folder.length).replace(/\/.*/, "/")),
  ),
];

export async function init(
  path: string,
  flags: RunFlags & Pick<InitSettings, "kind" | "reference">,
): Promise<number> {
  const { folder, files } = await initAssignment(path, settingsFrom(flags));
  if (flags.format === "json") {
    printJson({ folder, files });
    return 0;
  }
  const name = shellWord(assignmentName(folder));
  const entries = entriesOf(files);
  const rows = PURPOSES.flatMap(([pattern, purpose]) =>
    entries.filter((entry) => pattern.test(entry)).map((entry) => ({ entry, purpose })),
  );
  const width = Math.max(...rows.map(({ entry }) => entry.length));
  const samples = entriesOf(files, SAMPLES).map((entry) =>
    shellWord(asOperand(displayPath(join(folder, SAMPLES, posix.basename(entry))))),
  );
  const lines = [
    words.created({ folder: displayPath(folder) }),
    ...indented(rows.map(({ entry, purpose }) => `${padded(entry, width)}  ${purpose()}`)),
    words.tryThem(),
    ...indented(samples.map((sample) => `gabarito check ${name} ${sample}`)),
    words.next({ record: `gabarito record ${name}` }),
  ];
  print(lines.flatMap(inertLines).join("\n"));
  return 0;
}
