import type { InitSettings } from "../api/init.ts";
import { INIT_HANDOUT, initAssignment } from "../api/init.ts";
import { GOLDEN_FOLDER } from "../assignment/goldens.ts";
import { assignmentName } from "../assignment/locate.ts";
import { SPEC_FILE } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import { indented, padded } from "../report/terminal.ts";
import { inertLines } from "../support/inert.ts";
import { displayPath } from "../support/paths.ts";
import { shellWord } from "../support/shell.ts";
import type { RunFlags } from "./terminal.ts";
import { print, printJson, settingsFrom } from "./terminal.ts";

const words = say.authoring.init;

export async function init(
  path: string,
  flags: RunFlags & Pick<InitSettings, "reference">,
): Promise<number> {
  const { folder, reference, files } = await initAssignment(path, settingsFrom(flags));
  if (flags.format === "json") {
    printJson({ folder, files });
    return 0;
  }
  const name = shellWord(assignmentName(folder));
  const purposes = {
    [SPEC_FILE]: words.spec,
    [reference]: words.reference,
    [INIT_HANDOUT]: words.handout,
    [`${GOLDEN_FOLDER}/`]: words.goldens,
  };
  const lines = [
    words.created({ folder: displayPath(folder) }),
    ...indented(
      Object.entries(purposes).map(
        ([file, purpose]) => `${padded(file, INIT_HANDOUT.length)}  ${purpose()}`,
      ),
    ),
    words.next({
      record: `gabarito record ${name}`,
      check: `gabarito check ${name} ${words.program()}`,
    }),
  ];
  print(lines.flatMap(inertLines).join("\n"));
  return 0;
}
